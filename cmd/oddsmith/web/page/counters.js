// What a scene keeps count of: its counters, the endings that they bring about, and the points that the party may spend.

import {h} from './dom.js';
import {act, addButton, among, fieldAt, keysIn, nth, otherKeys, pathTo, setting, signButton, textAt} from './entries.js';
import {contentOf, faultsAt, inBrief, isYes, lookUp, menuField, numberField, sameKey, textField, tickField} from './forms.js';
import {idOf, spoken, unusedName} from './names.js';
import {allBranches, allConditions, allFormulas, changingWins, checkName, isWin, leadingTo, nameAt, pathsIn, removing, renamingEnding, titleAt} from './scene-file.js';

export const countersOf = (content) => keysIn(lookUp(content, ['counters']));

/** How formulas spell a name. */
export const formulaName = (name) => idOf(name).replaceAll('-', '_');

const mentions = (counter) => new RegExp(`(?<![\\p{L}\\p{N}_])${formulaName(counter)}(?![\\p{L}\\p{N}_]|\\s*\\()`, 'giu');

/** Returns the edits that put some text in place of a counter, wherever a formula has it. */
function replacing(content, counter, text) {
  const inFormula = (formula) => formula.replace(mentions(counter), () => text);
  const edited = (paths, change) => paths.map((path) => ({path, set: change(lookUp(content, path))})).filter(({path, set}) => set !== lookUp(content, path));
  return [...edited(allFormulas(content), inFormula), ...edited(allConditions(content), (given) => given.replace(/=[^,]*/g, inFormula))];
}

const changesTo = (content, counter) =>
  allBranches(content).flatMap((branch) => ['add', 'set'].flatMap((key) => pathsIn(content, [...branch, key]))).filter((path) => sameKey(path.at(-1), counter));

const endingsBy = (content, counter) => pathsIn(content, ['ends']).filter((end) => mentions(counter).test(inBrief(lookUp(content, end))));

/** The faults of a counter. One that starts at a plain number can only take too many values, and an ending is the usual cure. */
export function faultsOfCounter(file, content, key) {
  const isEndless = /^-?\d+$/.test(lookUp(content, ['counters', key])) && changesTo(content, key).length > 0 && endingsBy(content, key).length === 0;
  const message = `Nothing sets a limit to ${spoken(key)}, so it takes too many values. Give it one with “+ Ending”.`;
  return faultsAt(file, ['counters', key]).map((fault) => (isEndless ? {...fault, message} : fault));
}

function renamingCounter(typed, path, content) {
  const old = path.at(-1), name = formulaName(typed);
  checkName(content, path, name, 'counter');
  if (/^(\d|d\d)/.test(name) || among('level', 'members', 'and', 'or', 'not', 'yes', 'no', 'd', ...keysIn(lookUp(content, ['settings'])))(name)) {
    throw new Error(`In a formula, “${typed}” means something else. Choose another name.`);
  }
  return [...replacing(content, old, name), ...[...changesTo(content, old), path].map((at) => ({path: at, rename: name}))];
}

/** A counter takes its endings with it. Other formulas keep the value that it started at. */
function removingCounter(content, path) {
  const counter = path.at(-1), start = inBrief(lookUp(content, path));
  const endings = endingsBy(content, counter);
  return [
    ...replacing(content, counter, /^\w+$/.test(start) ? start : `(${start})`),
    ...changesTo(content, counter).map((change) => removing(content, change)),
    ...removingEndings(content, endings), {path, remove: true, prune: true},
  ];
}

/** An ending that a way leads to lives on, and stays a win if it was one. */
function removingEndings(content, paths) {
  const gone = paths.map((path) => path.at(-1)).filter((name) => leadingTo(content, 'end', name).length === 0);
  return [...changingWins(content, gone, ''), ...paths.map((path) => ({path, remove: true, prune: true}))];
}

export const section = (id, title, rows, help, adder) => h('section.part-of-scene', {id, 'aria-label': title},
  h('header', null, h('h2', null, title), adder), rows.length ? rows : h('p.help', {id: `${id}-help`}, help));

const remover = (file, place, name, edits) => signButton(`remove-${place[0]}-${place[1].index}`, '×', `Remove ${name}`,
  () => act(file, `removing ${name}`, (content) => edits(content, pathTo(content, place)), {focus: `#add-${place[0]}`}));

const newCounter = (content) => unusedName(countersOf(content).length ? 'counter' : 'alarm', countersOf(content), '_');

export function countersPart(file, content) {
  const rows = countersOf(content).map((key, i) => {
    const place = ['counters', nth(i)];
    return h('div.line', {id: `counter-${i}`},
      fieldAt(textField, file, place, {aspect: 'name', bare: true, lazy: true, label: `Name of counter ${i + 1}`, shown: spoken(key), write: renamingCounter}),
      'starts at', fieldAt(numberField, file, place, {
        bare: true, label: `Start of ${spoken(key)}`, faults: faultsOfCounter(file, content, key), write: (value, path) => [setting(path, value || '0')],
      }),
      remover(file, place, spoken(key), removingCounter));
  });
  const add = () => act(file, 'adding a counter', (now) => [{path: ['counters', newCounter(now)], set: 0}], {focus: '#counters .line > :first-child input'});
  return section('counters', 'Counters', rows, 'A counter is something that rises or falls, such as an alarm, a lead or food.', addButton('add-counters', 'Counter', add));
}

const comparisons = [['>=', 'is at least'], ['<=', 'is at most'], ['>', 'is over'], ['<', 'is under'], ['==', 'is exactly']];

/** Splits a formula that holds a counter against a number into its three parts. */
function comparisonIn(content, formula) {
  const parts = /^([\p{L}\p{N}_]+) *(>=|<=|==|>|<) *(-?\d+)$/u.exec(formula)?.slice(1);
  return countersOf(content).some((key) => sameKey(key, parts?.[0])) && parts;
}

/** A plain comparison gets menus, and any other formula a box. */
function condition(file, content, place, name) {
  const parts = !document.activeElement.matches(`#ending-${place[1].index} .code`) && comparisonIn(content, textAt(content, place));
  if (!parts) return fieldAt(textField, file, place, {bare: true, code: true, label: `When the scene ends as ${name}`, write: (formula, path) => (formula ? [setting(path, formula)] : [])});
  const part = (draw, i, label, options) => fieldAt(draw, file, place, {
    aspect: i, bare: true, label: `${name}: ${label}`, shown: parts[i], ...options,
    write: (value, path, now) => {
      if (i === 2 && !/^[-+−]?\d+$/.test(value)) throw new Error('Type a whole number.');
      return [setting(path, comparisonIn(now, lookUp(now, path)).with(i, i === 2 ? Number(value.replace('−', '-')) : value).join(' '))];
    },
  });
  return [
    part(menuField, 0, 'the counter', {choices: countersOf(content).map((key) => [formulaName(key), spoken(key)])}),
    part(menuField, 1, 'how it compares', {choices: comparisons}), part(numberField, 2, 'the number'),
  ];
}

/** Says whether an ending is a win. nameIn finds its name at the time of the edit. */
export const winMenu = (file, content, id, name, nameIn) => menuField(file, ['wins', id], {
  bare: true, label: `Whether ${name} is a win`, choices: [['loss', 'a loss'], ['win', 'a win']], shown: isWin(content, name) ? 'win' : 'loss', faults: [],
  write: (value, now) => changingWins(now, [nameIn(now)], value === 'win' ? nameIn(now) : ''),
});

export function endingsPart(file, content) {
  const rename = (name, path, now) => {
    checkName(now, path, name, 'ending');
    return [...renamingEnding(now, path.at(-1), name), {path, rename: name}];
  };
  const rows = keysIn(lookUp(content, ['ends'])).map((key, i) => {
    const place = ['ends', nth(i)];
    return h('div.line', {id: `ending-${i}`},
      fieldAt(textField, file, place, {aspect: 'name', bare: true, lazy: true, label: `Name of ending ${i + 1}`, shown: spoken(key), write: rename}),
      winMenu(file, content, `ending-${i}`, key, (now) => pathTo(now, place).at(-1)),
      remover(file, place, spoken(key), (now, path) => removingEndings(now, [path])),
      h('div.line.rest', null, 'when', condition(file, content, place, spoken(key))));
  });
  const add = () => act(file, 'adding an ending', (now) => {
    const counter = countersOf(now).find((key) => endingsBy(now, key).length === 0) ?? countersOf(now).at(-1) ?? newCounter(now);
    const start = Number(lookUp(now, ['counters', counter])) || 0, falls = changesTo(now, counter).some((path) => lookUp(now, path) < 0);
    const ending = {path: ['ends', unusedName('caught', keysIn(lookUp(now, ['ends'])))], set: `${formulaName(counter)} ${falls ? `<= ${start > 0 ? 0 : start - 3}` : `>= ${start + 3}`}`};
    return countersOf(now).length ? [ending] : [{path: ['counters', counter], set: 0}, ending];
  }, {focus: '#endings > .line > :first-child input'});
  return section('endings', 'Endings', rows, 'An ending stops the scene as soon as a counter comes to some number.', addButton('add-ends', 'Ending', add));
}

function resourceRows(file, content, i) {
  const place = ['resources', nth(i)], path = pathTo(content, place), name = titleAt(content, path);
  const field = (draw, inner, label, options) => fieldAt(draw, file, [...place, inner], {bare: true, label: `${name}: ${label}`, ...options});
  const keepingAUse = (value, at, now) => {
    const other = (use) => (use === at.at(-1) ? '' : inBrief(lookUp(now, at.with(-1, use))));
    if (value === '' && !other('before') && !other('after') && !isYes(other('reroll'))) throw new Error('A point needs at least one use. Give it another first.');
    return [setting(at, value)];
  };
  return h('div.line', {id: `resource-${i}`},
    nameField(file, place, 'resource', `Name of resource ${i + 1}`),
    field(numberField, 'have', 'points', {min: 0, write: (value, at) => [setting(at, value || '0')]}),
    field(menuField, 'each', 'whose', {choices: [['', 'shared'], ['yes', 'each']], shown: isYes(textAt(content, [...place, 'each'])) ? 'yes' : ''}),
    remover(file, place, name, (_, at) => [{path: at, remove: true, prune: true}]),
    h('div.line.rest', null,
      'A point adds', field(numberField, 'before', 'added before a roll', {placeholder: '–', write: keepingAUse}),
      'before a roll,', field(numberField, 'after', 'added after a roll', {placeholder: '–', write: keepingAUse}), 'after one, or',
      h('label.check', null, field(tickField, 'reroll', 'rerolls', {write: keepingAUse}), 'rerolls')),
    otherKeys(file, place, among('name', 'have', 'each', 'before', 'after', 'reroll')));
}

/** A box for the name of an entry. That is its key, unless it has a name of its own. following gives the edits that a new key needs elsewhere. */
export function nameField(file, place, noun, label, following = () => []) {
  const write = (name, path, content) => {
    if (nameAt(content, path) && name) return [{path: [...path, 'name'], set: name}];
    checkName(content, path, name, noun);
    return [...following(content, path.at(-1), name), {path, rename: name}];
  };
  const content = contentOf(file), path = pathTo(content, place);
  return fieldAt(textField, file, place, {aspect: 'name', bare: true, label, shown: titleAt(content, path), write});
}

export function resourcesPart(file, content) {
  const add = () => act(file, 'adding a resource', (now) =>
    [{path: ['resources', unusedName('Hero points', keysIn(lookUp(now, ['resources'])))], set: {have: 1, reroll: true}}], {focus: '#resources > .line > :first-child input'});
  return section('resources', 'Resources', keysIn(lookUp(content, ['resources'])).map((_, i) => resourceRows(file, content, i)),
    'A resource is points to spend on checks, such as hero points or luck.', addButton('add-resources', 'Resource', add));
}
