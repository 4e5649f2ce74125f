// Forms for the user's YAML files: reading what a file says, editing it, and fields that do both.
// A value is a text, null, an array, or {entries: [[key, value], ...]}. A path is keys, and numbers for the items of lists.

import {faultsIn} from './answers.js';
import {menu} from './controls.js';
import {h, notify} from './dom.js';
import {fileNamed, rewrite} from './drafts.js';
import {post} from './server.js';
import {refresh} from './state.js';

/** Letter case, and the choice among hyphen, underscore and space, do not matter in a key. */
export const sameKey = (a, b) => fold(a) === fold(b);
const fold = (key) => String(key).toLowerCase().replace(/[- ]/g, '_');

export const entriesOf = (value) => (Array.isArray(value) ? [] : value?.entries ?? []);

/** Returns the value at a path below a file's content or below another value, or undefined. */
export function lookUp(from, path) {
  const inner = (value, step) => (Array.isArray(value) ? value[step] : entriesOf(value).find(([key]) => sameKey(key, step))?.[1]);
  return path.reduce(inner, from?.places ? from.value : from);
}

/** Writes a value on one line. */
export function inBrief(value) {
  if (Array.isArray(value)) return `[${value.map(inBrief).join(', ')}]`;
  return value?.entries ? `{${value.entries.map(([key, inner]) => `${key}: ${inBrief(inner)}`).join(', ')}}` : value ?? '';
}

export const isYes = (value) => /^(yes|true|on|1)$/i.test(value);

const ask = async (route, {name, text}, more) => (await post(route, JSON.stringify({files: {[name]: text}, ...more}))).json();

/** An error that is no fault of a file may pass, as when the server is back. A later drawing then asks again. */
export const allowRetry = ({faults}, forget) => faults || setTimeout(forget, 2000);

const readings = new Map(); // by file name: {text, content, arriving}

function reading(file) {
  const known = readings.get(file.name);
  if (known?.text === file.text) return known;
  const next = {text: file.text, content: known?.content};
  next.arriving = ask('read', file).catch((error) => ({error})).then((content) => {
    Object.assign(next, {content, arriving: undefined});
    if (readings.get(file.name) === next) refresh();
    if (content.error) allowRetry(content.error, () => { next.text = undefined; });
    return content;
  });
  readings.set(file.name, next);
  return next;
}

/** Returns {value, places}, or {error} for a text that is not YAML. Until it arrives, that is the file's last content, or undefined. */
export const contentOf = (file) => reading(file).content;

export const isBeingRead = (file) => Boolean(reading(file).arriving);

/** Resolves to the content of a file's present text. */
export const newestContent = async (file) => reading(file).arriving ?? contentOf(file);

/** Draws a form from a file's content, or says why there is none. */
export function withContent(file, draw) {
  const content = contentOf(file);
  if (content?.value) return draw(content);
  const why = content?.error.faults ? `The form waits until ${file.name} is mended.` : content?.error.message;
  return h('p.help', {id: 'form-waits', 'aria-busy': !content}, why);
}

let queue = Promise.resolve();

/**
 * Edits a file, after all the edits asked for before. edits is a list, or a function that makes one from the newest content.
 * label and by are those of a step of undo. It resolves to whether the edits were made; if not, onRefusal is told why.
 */
export function edit(name, edits, {label, by, onRefusal = notify} = {}) {
  const done = queue.then(() => applyEdits(name, edits, {label, by})).then(() => true, (error) => {
    onRefusal(error.message);
    return false;
  });
  queue = done;
  return done;
}

async function applyEdits(name, edits, step) {
  const file = fileNamed(name);
  if (!file) throw new Error(`${name} is no longer among your files.`);
  const current = typeof edits === 'function' && await newestContent(file);
  if (current?.error) throw current.error;
  const list = current ? await edits(current) : edits;
  if (list.length === 0) return;
  const {text, ...content} = await ask('edit', file, {edits: list});
  if (fileNamed(name)?.text !== file.text) return applyEdits(name, edits, step); // it was typed in, or undone, meanwhile
  readings.set(name, {text, content});
  rewrite(name, text, step);
}

/** Returns the faults that the answers found at a path of a file, or below it. */
export function faultsAt(file, path) {
  const places = contentOf(file)?.places ?? [];
  const pathOf = (fault) => places.findLast(({line, column}) => line === fault.line && column <= (fault.column ?? Infinity))?.path
    ?? places.findLast(({line}) => line <= fault.line)?.path ?? [];
  return faultsIn(file.name).filter((fault) => path.every((step, i) => sameKey(step, pathOf(fault)[i])));
}

const unwritten = new Map(); // by field: {value, text, refusal}, for what was entered and is not in the file

export const fieldId = ({slot}, path) => `field-${[slot, ...path].map((step) => encodeURIComponent(step)).join('/')}`;

/**
 * Binds a control to a path. It gives the control's id, what to show in it, how to write to it, and what is wrong with it.
 * Below a key that may be renamed, steadyPath makes the id, so that the control keeps the focus. editor stands in for edit, and faults for the path's own.
 */
export function bind(file, path, {label, shown, write, prune = false, undo = label ?? path.at(-1), steadyPath = path, editor = edit, faults: found = faultsAt(file, path)}) {
  const id = fieldId(file, steadyPath);
  if (unwritten.get(id)?.refusal && unwritten.get(id).text !== file.text) unwritten.delete(id);
  const edits = write ?? ((value) => [value === '' ? {path, remove: true, prune} : {path, set: value}]);
  const set = async (value) => {
    const entered = {value}, isLatest = () => unwritten.get(id) === entered;
    unwritten.set(id, entered);
    const onRefusal = (refusal) => Object.assign(entered, {refusal, text: fileNamed(file.name)?.text});
    // On a slow engine, the keys typed while one request is under way go together in the next.
    const written = await editor(file.name, (content) => (isLatest() ? edits(value, content) : []), {label: `the change to ${undo}`, by: id, onRefusal});
    if (!isLatest()) return;
    if (written) unwritten.delete(id);
    refresh();
  };
  const faults = [unwritten.get(id)?.refusal, ...found.map(({message}) => message)].filter(Boolean);
  return {
    id, set, value: unwritten.get(id)?.value ?? shown ?? inBrief(lookUp(contentOf(file), path)),
    attributes: {id, 'aria-label': label, 'aria-invalid': faults.length > 0 || null, 'aria-describedby': faults.length > 0 ? `${id}-fault` : null},
    fault: faults.length > 0 && h('small.fault', {id: `${id}-fault`, role: 'alert'}, faults[0]),
  };
}

function framed({id, fault}, control, {label, bare, help, aside}) {
  return h(bare ? 'div.field.bare' : 'div.field', {id: `${id}-frame`},
    !bare && h('label', {for: id}, label), control, aside, fault, help && h('small.note', {id: `${id}-note`}, help));
}

/** An emptied box is written only when it is left, so that typing over a value keeps its place and its comment. */
function box(field, {placeholder, list, lazy, code, events}, isPartial, attributes) {
  const waits = (text) => lazy || isPartial(text.trim());
  return h(code ? 'input.code' : 'input', {
    type: 'text', value: field.value, placeholder, list, autocomplete: 'off', ...code && {spellcheck: 'false', autocapitalize: 'off'},
    ...field.attributes, ...attributes, ...events,
    oninput: ({target}) => waits(target.value) || field.set(target.value.trim()),
    onchange: ({target}) => waits(target.value) && field.set(target.value.trim()),
  });
}

export function textField(file, path, options) {
  const field = bind(file, path, options);
  return framed(field, box(field, options, (text) => text === ''), options);
}

/** A box for a number, which the arrow keys change. As in the file, a formula may stand in its place. */
export function numberField(file, path, options) {
  const field = bind(file, path, options), {min = -Infinity, max = Infinity, placeholder = ''} = options;
  const onkeydown = (event) => {
    const from = Number(event.target.value || placeholder), by = {ArrowUp: 1, ArrowDown: -1}[event.key];
    if (!by || isNaN(from)) return;
    event.preventDefault();
    event.target.value = Math.min(max, Math.max(min, from + by));
    field.set(event.target.value);
  };
  return framed(field, box(field, options, (text) => /^[-+−]?$/.test(text), {'data-number': true, inputmode: min >= 0 && 'numeric', onkeydown}), options);
}

/** Choices are those of a menu; the choice '' removes the key. What the file has is always among them. */
export function menuField(file, path, {choices, ...options}) {
  const field = bind(file, path, options), ids = choices.flatMap(([id, group]) => (Array.isArray(group) ? group.map(([inner]) => inner) : [id]));
  const chosen = ids.find((id) => sameKey(id, field.value));
  return framed(field, menu(null, chosen ?? field.value, [...choices, ...chosen === undefined ? [[field.value, field.value]] : []], field.set, field.attributes), options);
}

/** usual is what holds where the file says nothing; ticking back to it removes the key. */
export function tickField(file, path, {usual = false, ...options}) {
  const field = bind(file, path, options);
  const onchange = ({target: {checked}}) => field.set(checked === usual ? '' : {true: 'yes', false: 'no'}[checked]);
  return framed(field, h('input', {type: 'checkbox', checked: field.value === '' ? usual : isYes(field.value), onchange, ...field.attributes}), options);
}
