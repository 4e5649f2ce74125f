// What follows the success, the failure or any other outcome of a way.

import {countersOf, formulaName, winMenu} from './counters.js';
import {h} from './dom.js';
import {act, addMenu, among, fieldAt, keysIn, nth, otherKeys, pathTo, setting, signButton, textAt, valueAt} from './entries.js';
import {entriesOf, inBrief, lookUp, menuField, numberField, textField} from './forms.js';
import {idOf, spoken, titleOf, unusedName} from './names.js';
import {allBranches, checkName, isBranch, isListed, leadingTo, leavingEndings, listedEndings, pathsIn, removing, renamingEnding, titleAt} from './scene-file.js';

/** A way that does not mention failure ends the scene with it. Once the file has that branch, it must say so. */
const unwritten = (outcome) => (idOf(outcome) === 'failure' ? {entries: [['end', 'failure']]} : {entries: []});
const branchAt = (content, path) => (lookUp(content, path)?.entries ? lookUp(content, path) : unwritten(path.at(-1)));
const writingOut = (content, path) => ({path, set: branchAt(content, path)});

/** Where a branch leads is a choice such as "next 2" for the third obstacle, "end caught", "own" for an ending of its own, or "on". */
function destinationMenu({file, content}, place, i, label) {
  const obstacles = pathsIn(content, ['obstacles']), names = obstacles.map((path) => titleAt(content, path));
  const branch = branchAt(content, pathTo(content, place)), [next, end] = ['next', 'end'].map((key) => inBrief(lookUp(branch, [key])));
  const to = obstacles.findIndex((path) => idOf(path[1]) === idOf(next)), endingName = {success: 'the party gets through', failure: 'the party fails'};
  const choices = [
    ['on', names[i + 1] ? `Go on to ${names[i + 1]}` : 'Get through the scene'], [`next ${i}`, 'Try this obstacle again'],
    ['Jump', names.map((name, n) => [`next ${n}`, `${n < i ? 'Go back' : 'Jump'} to ${name}`]).filter((_, n) => n !== i && (n !== i + 1 || n === to))],
    ['End the scene', [...new Map(listedEndings(content).map((name) => [`end ${idOf(name)}`, `End: ${endingName[name] ?? spoken(name)}`])), ['own', 'End under another name']]],
  ];
  const write = (choice, path, now) => {
    const [kind, id] = choice.split(' '), target = {on: '', own: unusedName('turned back', allBranches(now).map((at) => inBrief(lookUp(now, [...at, 'end'])))), end: id};
    return [
      ...leavingEndings(now, path), writingOut(now, path),
      setting([...path, 'next'], kind === 'next' ? keysIn(lookUp(now, ['obstacles']))[id] : ''), setting([...path, 'end'], target[kind] ?? ''),
    ];
  };
  const shown = next ? (to < 0 ? next : `next ${to}`) : end ? (isListed(content, end) ? `end ${idOf(end)}` : 'own') : 'on';
  return {
    menu: fieldAt(menuField, file, place, {aspect: 'then', bare: true, label, choices, shown, write}),
    ending: shown === 'own' && endingLine(file, content, place, end, label),
  };
}

function endingLine(file, content, place, ending, label) {
  const rename = (name, path, now) => {
    const old = lookUp(now, path);
    if (!idOf(name)) throw new Error('Give the ending a name.');
    if (isListed(now, name) || leadingTo(now, 'end', name).length > 0 && idOf(name) !== idOf(old)) return [...leavingEndings(now, path.slice(0, -1)), {path, set: name}];
    return renamingEnding(now, old, name);
  };
  return h('div.line', {id: `ending-of-${idOf(place.at(-1))}`}, h('span.label'),
    fieldAt(textField, file, [...place, 'end'], {bare: true, lazy: true, label: `${label}: name of the ending`, write: rename}),
    winMenu(file, content, `of-${idOf(place.at(-1))}`, ending, (now) => textAt(now, [...place, 'end'])));
}

function changeLine({file}, branch, kind, key, n, label) {
  const place = [...branch, kind, nth(n)], id = `${idOf(branch.at(-1))}-${kind}-${n}`, name = spoken(key);
  const remove = () => act(file, `removing the change to ${name}`, (now) => [removing(now, pathTo(now, place))], {focus: `#add-to-${idOf(branch.at(-1))}`});
  const switching = (to, path, now) => [{path: path.with(-2, to), set: lookUp(now, path)}, removing(now, path)];
  const rename = (typed, path, now) => {
    checkName(now, path, typed, 'tally');
    return [{path, rename: formulaName(typed)}];
  };
  return h('div.line.change', {id: `change-${id}`}, h('span.label'),
    kind === 'tally'
      ? ['Tally', fieldAt(textField, file, place, {aspect: 'name', bare: true, lazy: true, label: `${label}: what is tallied`, shown: name, write: rename})]
      : [h('span.counter', null, titleOf(name)), fieldAt(menuField, file, place, {
        aspect: 'how', bare: true, label: `${label}: how ${name} changes`, shown: kind, choices: [['add', 'changes by'], ['set', 'becomes']], write: switching,
      })],
    fieldAt(numberField, file, place, {bare: true, label: `${label}: ${name}`, write: (value, path) => [setting(path, value || '0')]}),
    signButton(`remove-${id}`, '×', `${label}: leave ${name} alone`, remove));
}

function effectMenu({file, content}, place, label) {
  const has = (kind) => among(...keysIn(valueAt(content, [...place, kind])));
  const tallies = [...new Set(allBranches(content).flatMap((branch) => keysIn(lookUp(content, [...branch, 'tally']))))];
  const options = [
    ...countersOf(content).filter((key) => !has('add')(key) && !has('set')(key)).map((key) => [`add ${key}`, `Change ${spoken(key)}`]),
    ...tallies.filter((key) => !has('tally')(key)).map((key) => [`tally ${key}`, `Tally ${spoken(key)}`]),
    [`tally ${unusedName('days', tallies, '_')}`, 'Tally a cost, such as days'],
  ];
  const add = (choice) => {
    const [, kind, key] = /(\S+) (.*)/.exec(choice);
    act(file, `the change to ${spoken(key)}`, (now) => [writingOut(now, pathTo(now, place)), {path: pathTo(now, [...place, kind, key]), set: 1}],
      {focus: `[id^=change-${idOf(place.at(-1))}-${kind}] [data-number]`});
  };
  return addMenu(`add-to-${idOf(place.at(-1))}`, 'Effect', options, add, `${label}: add an effect`);
}

function branchForm(scene, way, i, outcome) {
  const {file, content} = scene, place = [...way, outcome], id = idOf(outcome), label = `On ${spoken(id)}`;
  const {menu, ending} = destinationMenu(scene, place, i, label);
  const remove = () => act(file, `removing ${spoken(id)}`, (now) => [...leavingEndings(now, pathTo(now, place)), {path: pathTo(now, place), remove: true}], {focus: '#add-outcome'});
  return h('div.branch', {id: `branch-${id}`},
    h('div.line', null, h('span.label', null, label), menu, effectMenu(scene, place, label),
      !['success', 'failure'].includes(id) && signButton(`remove-branch-${id}`, '×', `Treat ${spoken(id)} like the rest`, remove)),
    ending,
    ['add', 'set', 'tally'].map((kind) => keysIn(valueAt(content, [...place, kind])).map((key, n) => changeLine(scene, place, kind, key, n, label))),
    otherKeys(file, place, among('next', 'end', 'add', 'set', 'tally')));
}

/** Draws success, failure, and the outcomes that the way tells apart. A new one starts like the success or failure that it was. */
export function branchForms(scene, way, i, {outcomes, isGroup}) {
  const {file, content} = scene, written = entriesOf(valueAt(content, way)).filter(([key, value]) => isBranch(key, value)).map(([key]) => key);
  const shown = ['success', 'failure', ...written.filter((key) => !among('success', 'failure')(key))];
  const others = outcomes.filter(({id, wins}) => outcomes.length > 2 && !shown.some((key) => idOf(key) === idOf(id)) && !(wins && isGroup));
  const add = (id) => act(file, `adding ${spoken(id)}`, (now) => {
    const path = pathTo(now, way), like = outcomes.find((outcome) => outcome.id === id).wins ? 'success' : 'failure';
    return [{path: [...path, id], set: branchAt(now, [...path, like])}];
  }, {focus: `#branch-${idOf(id)} > :first-child .field select`});
  return [
    shown.map((outcome) => branchForm(scene, way, i, outcome)),
    others.length > 0 && h('div.line', {id: 'other-outcomes'}, h('span.label'), addMenu('add-outcome', 'On another outcome', others.map(({id}) => [id, titleOf(id)]), add)),
  ];
}
