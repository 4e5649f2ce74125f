// The tasks of one skill in a house ruleset: each with its DC, the original's, and its chance.

import {menu} from './controls.js';
import {byId, h, notify} from './dom.js';
import {entriesOf, fieldId, inBrief, numberField, sameKey, textField} from './forms.js';
import {idOf, titleOf} from './names.js';
import {lastAnswer} from './overlay.js';
import {characterKeys, leavingTask, level} from './question.js';
import {bodyOf} from './server.js';
import {amend, change, get, refresh} from './state.js';

const nameAt = (rules, path) => inBrief(rules.own([...path, 'name']) ?? rules.was([...path, 'name'])) || titleOf(path.at(-1));

/** The key under a path that has an id. */
export const keyFor = (rules, path, id) => rules.keys(path).find((key) => idOf(key) === id);

/** The keys of the address for a skill and a task, each given by its key. They outweigh any task that was waiting for its ruleset. */
const goingTo = (book, skill, task) => ({...leavingTask(book), kept: '', skill: skill && idOf(skill), task: task && idOf(task)});

/** Goes to the first task of a skill, passing over one that has just been removed. */
function goToSkill(book, rules, skill, removed) {
  const tasks = skill ? rules.keys(['skills', skill, 'tasks']) : [];
  change(goingTo(book, skill, tasks.find((task) => task !== removed && rules.own(['skills', skill, 'tasks', task]) !== null)));
}

/** A task has one of these, and the file's own takes the place of any other. */
const obstacleKeys = ['dc', 'tiers', 'opposed'];

function obstacleOf(valueAt, path) {
  const key = obstacleKeys.find((one) => valueAt([...path, one]) != null);
  return key && {key, value: valueAt([...path, key])};
}

const ownObstacle = (rules, path) => obstacleOf((at) => rules.own(at), path);
const originalObstacle = (rules, path) => obstacleOf((at) => rules.was(at), path);

function obstacleText({key, value}) {
  if (key === 'opposed') return `vs ${inBrief(value)}`;
  return value?.entries ? value.entries.filter(([row]) => !sameKey(row, 'by')).map(([, dc]) => inBrief(dc)).join('/') : inBrief(value);
}

/** A field for each tier, or for each row of a DC that is a table. They are written all together. */
function stepFields(rules, path, {key, value}, name, options) {
  const by = key === 'dc' && titleOf(inBrief(value.entries.find(([row]) => sameKey(row, 'by'))?.[1]) || 'level');
  return h('div.steps', {id: fieldId(rules.file, [...path, 'steps'])}, value.entries.filter(([row]) => !sameKey(row, 'by')).map(([row, dc]) => {
    const write = (newest, typed) => newest.put([...path, key], {entries: entriesOf(newest.now([...path, key])).map(([other, old]) => [other, other === row && typed || old])});
    return rules.field(numberField, [...path, key, row], {...options, label: by ? `${by} ${row}` : titleOf(row), undo: `the DC of ${name}`, shown: inBrief(dc), write});
  }));
}

/** The controls for the DC of the task at a path: {field, was}, and whether they need a line of their own. listed is the task as the engine describes it. */
export function dcControls(rules, path, listed, options) {
  const name = nameAt(rules, path), own = ownObstacle(rules, path), original = originalObstacle(rules, path), obstacle = own ?? original ?? {key: 'dc', value: String(listed?.dc ?? '')};
  const isNew = rules.was(path) === undefined, before = original ? obstacleText(original) : inBrief(rules.was([...path, 'inherited_dc'])) || 'none';
  const editsFor = (newest) => newest.reset(...obstacleKeys.map((key) => [...path, key]));
  const was = own && !isNew && rules.button('button.reset', [...path, 'reset'], {label: `Resetting the DC of ${name}`, title: `Reset the DC of ${name} to ${before}`, editsFor}, before);
  if (obstacle.key === 'opposed') return {was, wide: true, field: h('small.against', {id: fieldId(rules.file, [...path, 'opposed'])}, obstacleText(obstacle))};
  if (obstacle.value?.entries) return {was, wide: true, field: stepFields(rules, path, obstacle, name, options)};
  const shown = inBrief(obstacle.value), isFormula = isNaN(shown.replace('−', '-'));
  const defaults = (listed?.settings ?? []).filter((setting) => setting.default && shown.split(/\W+/).includes(setting.id)).map((setting) => `${setting.id} is ${setting.default}`);
  const field = rules.field(numberField, [...path, 'dc'], {
    ...options, label: `DC of ${name}`, undo: `the DC of ${name}`, bare: true, code: isFormula, shown, placeholder: '–', help: defaults.length > 0 && `Usually ${defaults.join(', ')}`,
  });
  return {was, field, wide: isFormula || Boolean(was) && before.length > 4};
}

let renaming; // the id of the field that stands in place of a task's name

function nameCell(rules, path, choose) {
  const name = nameAt(rules, path), id = fieldId(rules.file, [...path, 'name']), original = rules.was([...path, 'name']);
  if (renaming !== id) return h('button.name', {id: `${id}-choose`, title: original && original !== name && `Was ${original}`, onclick: choose}, name);
  // Both wait a moment: the one until the focus has moved on, the other until the key has had its effect here.
  const onblur = () => setTimeout(() => {
    if (renaming === id) renaming = undefined;
    refresh();
  });
  const onkeydown = ({key}) => { if (key === 'Enter' || key === 'Escape') setTimeout(() => byId(`${id}-rename`).focus()); };
  return rules.field(textField, [...path, 'name'], {label: `Name of ${name}`, undo: 'the name of a task', bare: true, shown: name, events: {onblur, onkeydown}});
}

function renameButton(rules, path) {
  const id = fieldId(rules.file, [...path, 'name']), label = `Rename ${nameAt(rules, path)}`;
  const onclick = () => {
    renaming = id;
    refresh();
    byId(id).focus();
    byId(id).select();
  };
  return h('button.remove.rename', {id: `${id}-rename`, title: label, 'aria-label': label, onclick}, '✎');
}

/** The edits that remove a skill or a task. The file's own tables may not name a task that is gone. */
function removal(rules, path) {
  const tables = path.length > 2 ? entriesOf(rules.own([...path.slice(0, 2), 'tables'])) : [];
  return [
    ...tables.flatMap(([table, tasks]) => [tasks].flat().flatMap((task, i) =>
      (Array.isArray(tasks) && idOf(inBrief(task)) === idOf(path.at(-1)) ? [{path: [...path.slice(0, 2), 'tables', table, i], remove: true}] : []))),
    ...rules.was(path) === undefined ? rules.reset(path) : [{path, set: null}],
  ];
}

function removeButton(selector, rules, path, text, then) {
  const name = nameAt(rules, path);
  return rules.button(selector, [...path, 'remove'], {label: `Removing ${name}`, title: `Remove ${name}`, editsFor: (newest) => removal(newest, path), then}, text);
}

const bringingBack = (rules, path) => [...rules.unfold(path), ...rules.reset(path)];

function taskRow({book, skill: shownSkill, task: shownTask}, rules, path, chances) {
  const [, skill, , task] = path.map(idOf), name = nameAt(rules, path), id = fieldId(rules.file, [...path, 'row']);
  if (rules.removes(path)) {
    return h('li.gone', {id}, h('s', {id: `${id}-gone`}, name),
      rules.button('button.plain', [...path, 'back'], {label: `Bringing back ${name}`, title: `Bring back ${name}`, editsFor: (newest) => bringingBack(newest, path)}, 'Bring back'));
  }
  const isShown = shownSkill?.id === skill && shownTask?.id === task, keys = goingTo(book, skill, task);
  // The odds beside the form follow the DC that is being changed.
  const onfocus = () => {
    if (isShown && !get('dc') && !get('vs')) return;
    amend(keys);
    refresh();
  };
  const {field, was, wide} = dcControls(rules, path, book.skills.find((one) => one.id === skill)?.tasks?.find((one) => one.id === task), {events: {onfocus}});
  return h('li', {id, 'data-task': task, 'data-wide': wide, 'aria-current': isShown || null},
    h('div.title', null, nameCell(rules, path, () => change({...keys, scope: '', tasks: ''})), rules.was(path) === undefined && rules.own(['extends']) && h('small.new', {id: `${id}-new`}, 'new')),
    h('div.dc', null, field), h('div.before', null, was), h('span.chance', null, chances?.[task]?.join(', ')),
    h('div.tools', null, renameButton(rules, path),
      removeButton('button.remove', rules, path, '×', () => isShown && goToSkill(book, rules, path[1], path[3]))));
}

/** Boxes for a new skill or task. valueOf makes what the file says of it, and then is given its id. */
function adder(rules, path, noun, {dc, valueOf, then}) {
  const add = async () => {
    const box = byId(`new-${noun}`), name = box.value.trim(), stem = idOf(name) || noun, value = valueOf(name);
    if (!name) return box.focus();
    if (rules.present(path).some((key) => idOf(nameAt(rules, [...path, key])) === stem)) return notify(`There is already a ${noun} called ${name}.`);
    let id = stem;
    for (const one of box.parentNode.querySelectorAll('input')) one.value = '';
    box.focus();
    const added = await rules.change(`adding ${name}`, (newest) => {
      for (let n = 2; keyFor(newest, path, id); n++) id = `${stem}-${n}`;
      return newest.put([...path, id], value);
    });
    if (added) then(id);
  };
  const onkeydown = ({key}) => { if (key === 'Enter') add(); };
  return h('div.field.adder', {id: `add-${noun}`},
    h('input', {id: `new-${noun}`, type: 'text', placeholder: `A new ${noun}`, 'aria-label': `Name of a new ${noun}`, autocomplete: 'off', onkeydown}),
    dc && h('input', {id: 'new-dc', type: 'text', 'data-number': true, placeholder: 'DC', 'aria-label': 'DC of the new task', autocomplete: 'off', onkeydown}),
    h('button.small', {id: `add-${noun}-now`, onclick: add}, `Add ${noun}`));
}

function skillMenu({book}, rules, key) {
  const entries = (removed) => rules.keys(['skills']).filter((one) => rules.removes(['skills', one]) === removed)
    .map((one) => [one, nameAt(rules, ['skills', one]) + (!removed && rules.own(['skills', one]) && rules.was(['skills', one]) ? ' · changed' : '')]);
  const choose = async (one) => {
    if (rules.removes(['skills', one])) await rules.change(`bringing back ${nameAt(rules, ['skills', one])}`, (newest) => bringingBack(newest, ['skills', one]));
    goToSkill(book, rules, one);
  };
  return h('div.field', {id: 'skill-choice'}, h('label', {for: 'skill-menu'}, 'Skill'),
    menu(null, key ?? '', [...entries(false), ['Removed: choose one to bring it back', entries(true)]], choose, {id: 'skill-menu'}));
}

function skillDetails({book}, rules, path) {
  const name = nameAt(rules, path), isOwn = rules.was(path) === undefined;
  const field = (key, label, options) => rules.field(textField, [...path, key], {label, aside: !isOwn && rules.wasNote([...path, key], label), ...options});
  return h('details.folded', {id: 'this-skill'}, h('summary', null, 'Rename or remove this skill'),
    field('name', 'Name', {undo: 'the name of a skill'}), field('ability', 'Key ability', {placeholder: 'Str'}),
    h('div.buttons', {id: 'skill-buttons'}, removeButton('button.small', rules, path, `Remove ${name}`, () => goToSkill(book, rules, rules.present(['skills']).find((other) => other !== path[1])))));
}

/** Says whose chances the table shows. A level is set here, as the answer beside the table spans them all. */
function whose(subject, {build, bonus, party}) {
  const {first, last} = subject.book.levels ?? {first: 1, last: 20}, who = subject.book.builds.find(({id}) => id === build)?.name ?? 'Custom';
  const levels = Array.from({length: last - first + 1}, (_, i) => [String(first + i), String(first + i)]);
  return h('p.help', {id: 'whose'}, party || bonus ? `Chances are for ${party ? `each member of ${party}` : `a bonus of ${bonus}`}.`
    : [`Chances are for ${who} at level `, menu(null, level(subject), levels, (chosen) => change({level: chosen}), {id: 'whose-level', 'aria-label': 'Level'})]);
}

function tasksOf(subject, rules, key) {
  const path = ['skills', key, 'tasks'], character = characterKeys(subject), skill = idOf(key), tasks = rules.keys(path);
  const {answer: chances, outdated} = tasks.length > 0 ? lastAnswer('chances', skill, bodyOf({rules: rules.file.name, skill, ...character, method: 'exact'})) : {};
  return [
    tasks.length > 0 && whose(subject, character),
    tasks.length > 0 && h('ul.tasks', {id: `tasks-${skill}`, 'aria-busy': Boolean(outdated), 'aria-label': `Tasks of ${nameAt(rules, ['skills', key])}`},
      h('li.headings', {id: 'task-headings', 'aria-hidden': true}, h('span.title', null, 'Task'), h('span.dc', null, 'DC'), h('span.before', null, rules.own(['extends']) && 'Was'), h('span.chance', null, 'Chance')),
      tasks.map((task) => taskRow(subject, rules, [...path, task], chances))),
    adder(rules, path, 'task', {
      dc: true, valueOf: (name) => ({name, ...byId('new-dc').value.trim() && {dc: byId('new-dc').value}}), then: (task) => change(goingTo(subject.book, skill, task)),
    }),
    skillDetails(subject, rules, ['skills', key]),
  ];
}

export function taskTable(subject, rules) {
  const present = rules.present(['skills']), key = present.find((one) => idOf(one) === get('skill')) ?? present[0];
  const addSkill = adder(rules, ['skills'], 'skill', {
    valueOf: (name) => ({name, tasks: {}}),
    then: (skill) => {
      change(goingTo(subject.book, skill));
      byId('new-task')?.focus();
    },
  });
  return [
    rules.keys(['skills']).length > 0 && skillMenu(subject, rules, key),
    key ? [tasksOf(subject, rules, key), h('details.folded', {id: 'another-skill'}, h('summary', null, 'Add a skill'), addSkill)]
      : [h('p.help', {id: 'no-skills'}, 'These rules have no skills yet. Add one, and then its tasks.'), addSkill],
  ];
}
