// Fields and buttons for the entries of a file that can be renamed and moved.
// A place is a path in which nth(i) stands for an entry of a mapping, so it holds while an edit before it renames that entry.

import {h} from './dom.js';
import {contentOf, edit, entriesOf, inBrief, lookUp, sameKey} from './forms.js';
import {capital} from './names.js';

export const nth = (index) => ({index});

export const pathTo = (content, place) => place.reduce((path, step) =>
  [...path, step.index === undefined ? step : entriesOf(lookUp(content, path))[step.index]?.[0]], []);

export const valueAt = (content, place) => lookUp(content, pathTo(content, place));
export const textAt = (content, place) => inBrief(valueAt(content, place));

export const keysIn = (value) => entriesOf(value).map(([key]) => key);

/** Sets a value, or removes it if it is empty. */
export const setting = (path, value) => (value === '' ? {path, remove: true} : {path, set: value});

/**
 * Draws one of the kit's fields at a place. write(value, path, content) makes its edits, if they are not the plain ones.
 * One that shows only an aspect of the entry, such as its name, leaves the entry's faults to the others.
 */
export function fieldAt(draw, file, place, {write = (value, path) => [setting(path, value)], ...options}) {
  return draw(file, pathTo(contentOf(file), place), {
    ...options.aspect !== undefined && {faults: []}, ...options, steadyPath: [...place.map((step) => step.index ?? step), options.aspect ?? ''],
    write: (value, content) => write(value, pathTo(content, place), content),
  });
}

/**
 * Edits a file as one step of undo. Then the keyboard goes to the element that focus selects, as a button may be gone or have moved,
 * unless the user has gone elsewhere. meanwhile is called when the edit's turn comes, before the page is drawn.
 */
export async function act(file, label, edits, {focus, by, meanwhile} = {}) {
  const from = document.activeElement;
  const done = await edit(file.name, async (content) => {
    const list = await edits(content);
    meanwhile?.(content);
    return list;
  }, {label, by});
  const next = done && focus && [from, document.body].includes(document.activeElement) && [...document.querySelectorAll(focus)].at(-1);
  if (!next) return;
  next.focus();
  next.select?.();
}

export const addButton = (id, label, onclick) => h('button.small', {id, onclick}, `+ ${label}`);

/** A button that shows only a sign. The second half of a double click would fall on the next entry. */
export const signButton = (id, sign, label, onclick, disabled) =>
  h('button.sign', {id, title: label, 'aria-label': label, 'aria-disabled': Boolean(disabled), onclick: ({detail: clicks}) => !disabled && clicks < 2 && onclick()}, sign);

/** A menu that does something with what is picked, and then shows its label again. */
export function addMenu(id, label, options, add, spokenLabel = `Add: ${label}`) {
  const onchange = ({target}) => {
    const picked = target.value;
    target.value = '';
    add(picked);
  };
  const onkeydown = (event) => { // on a closed menu, these keys would pick an entry at once
    if (!/^(Arrow.*|\p{L})$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey || !event.target.showPicker) return;
    event.preventDefault();
    event.target.showPicker();
  };
  return options.length > 0 && h('select.add', {id, 'aria-label': spokenLabel, value: '', onchange, onkeydown},
    h('option', {value: ''}, `+ ${label}`), options.map(([value, name]) => h('option', {value}, name)));
}

/** Names the keys at a place that the form has no field for. They stay as they are, unless they are removed here. */
export function otherKeys(file, place, isOffered) {
  const others = entriesOf(valueAt(contentOf(file), place)).filter(([key, value]) => !isOffered(key, value));
  const id = `others-${place.map((step) => step.index ?? step).join('-')}`;
  const remove = (key) => act(file, `removing ${key}`, (content) => [{path: pathTo(content, [...place, key]), remove: true}]);
  return others.length > 0 && h('p.help.others', {id}, 'Also in force, and edited in the YAML tab: ',
    others.map(([key, value], i) => h('span', null, h('code', null, `${key}: ${inBrief(value)}`), signButton(`${id}-${i}`, '×', `Remove ${key}`, () => remove(key)))));
}

export const among = (...keys) => (key) => keys.some((known) => sameKey(known, key));

/** Tells a file's faults without their places, which the form marks. */
export const explainIn = (file) => ({faults}) => faults?.every((fault) => fault.file === file.name)
  && [...new Set(faults.map(({message}) => capital(message)))].join('\n');
