// The rules that are lists of pairs: natural rolls, outcomes, the ladder, and formulas that are tables.
// A house ruleset replaces such a list whole, so its first change copies the original's.

import {menu} from './controls.js';
import {byId, h} from './dom.js';
import {bind, entriesOf, fieldId, inBrief, menuField, numberField, sameKey, textField} from './forms.js';
import {capital, idOf, spoken, titleOf} from './names.js';

const copied = (rules, path) => (rules.own(path) === undefined && rules.now(path) !== undefined ? [{path, set: rules.now(path)}] : []);

/**
 * Draws the pairs at a path. Rows go by their place, so that one keeps the focus when its key changes.
 * usual is what holds where no file has a list. along gives the further edits for a key that is renamed or removed.
 */
function pairs(rules, path, {noun, usual = [], key, value, more, along = () => [], skip = () => false}) {
  const entriesIn = (newest) => (newest.now(path) ? entriesOf(newest.now(path)) : usual);
  const editing = (i, editsFor) => (newest, entered) => {
    const [old] = entriesIn(newest)[i] ?? [], whole = newest.own(path)?.entries ? [] : [{path, set: {entries: entriesIn(newest)}}];
    return old === undefined ? [] : [...whole, ...editsFor(newest, old, entered)];
  };
  return entriesIn(rules).map(([name, shown], i) => {
    const what = `${noun} ${name}`;
    const rename = (newest, old, typed) => {
      const to = key.spell?.(typed) ?? typed;
      return to ? [{path: [...path, old], rename: to}, ...along(newest, old, to)] : [];
    };
    return !skip(name) && h('div.pair-row', {id: fieldId(rules.file, [...path, i, 'row'])},
      rules.field(textField, [...path, name, 'key'], {
        steadyPath: [...path, i, 'key'], label: `${key.label} of ${what}`, undo: what, bare: true, lazy: true, shown: key.show?.(name) ?? name, write: editing(i, rename),
      }),
      rules.field(value.draw, [...path, name], {
        steadyPath: [...path, i, 'value'], label: capital(spoken(what)), undo: what, bare: true, shown: inBrief(shown), ...value,
        write: editing(i, (newest, old, typed) => (typed === '' ? [] : [{path: [...path, old], set: typed}, ...along(newest, old, old)])),
      }),
      more?.(name, i, editing),
      rules.button('button.remove', [...path, i, 'remove'], {
        label: `Removing ${what}`, title: `Remove ${what}`, editsFor: editing(i, (newest, old) => [{path: [...path, old], remove: true}, ...along(newest, old)]),
      }, '×'));
  });
}

/** A button that adds the pair which a function makes of those that are there, and puts the cursor on it. */
function addPair(rules, path, noun, next) {
  const editsFor = (newest) => {
    const [key, value] = next(entriesOf(newest.now(path)));
    return [...copied(newest, path), {path: [...path, String(key)], set: value}];
  };
  const then = () => byId(fieldId(rules.file, [...path, entriesOf(rules.now(path)).length, 'key']))?.select();
  return rules.button('button.small', [...path, 'add'], {label: `Adding a ${noun}`, title: `Add a ${noun}`, editsFor, then}, `+ ${capital(noun)}`);
}

/** The first of some keys that no pair has. */
const freeKey = (entries, keyAt) => Array.from({length: entries.length + 1}, (_, n) => keyAt(n)).find((key) => !entries.some(([other]) => sameKey(key, other)));

const list = (rules, path, ...children) => h('div.pairs', {id: fieldId(rules.file, [...path, 'list']), 'data-list': path.at(-1)}, children);

/** A formula that is a table: the last row that is reached gives its value. */
export function formulaTable(rules, path, label) {
  const by = inBrief(rules.now([...path, 'by'])) || 'level', isBy = (key) => sameKey(key, 'by');
  const first = entriesOf(rules.now(path)).find(([key]) => !isBy(key))?.[1] ?? '';
  return list(rules, path, h('h3', null, `${label}, by ${by.replaceAll('_', ' ')}`),
    pairs(rules, path, {noun: `${label}: row`, key: {label: 'Start'}, value: {draw: textField, code: true}, skip: isBy}),
    h('div.buttons', {id: fieldId(rules.file, [...path, 'buttons'])},
      addPair(rules, path, 'row', (entries) => [Math.max(0, ...entries.map(([key]) => Number(key) || 0)) + 1, entries.at(-1)?.[1] ?? 0]),
      rules.button('button.small', [...path, 'flatten'], {label: `One formula for ${label}`, editsFor: (newest) => newest.put(path, first)}, 'One formula for all')),
    rules.wasNote(path, label));
}

export function ladder(rules) {
  const path = ['ladder'], next = (entries) => [freeKey(entries, (n) => `rung-${entries.length + n + 1}`), (Number(entries.at(-1)?.[1]) || 0) + 5];
  return list(rules, path,
    pairs(rules, path, {noun: 'named DC', key: {label: 'Name', spell: idOf, show: titleOf}, value: {draw: numberField}}),
    h('div.buttons', {id: 'add-rung'}, addPair(rules, path, 'named DC', next)),
    rules.wasNote(path, 'the ladder', {was: entriesOf(rules.was(path)).map(([name, dc]) => `${name.replaceAll('-', ' ')} ${dc}`).join(', ')}));
}

/** One rung of the ladder, by itself. */
export function rungField(rules, name) {
  const write = (newest, dc) => (dc === '' ? [] : [...copied(newest, ['ladder']), {path: ['ladder', name], set: dc}]);
  return rules.field(numberField, ['ladder', name], {label: `DC of ${titleOf(name)}`, bare: true, write});
}

const plainOutcomes = [['success', '0..'], ['failure', '..-1']];

const outcomesOf = (rules) => (rules.now(['outcomes']) ? entriesOf(rules.now(['outcomes'])) : plainOutcomes);
const isOutcome = ([key]) => !sameKey(key, 'by');

export function naturals(rules) {
  const path = ['natural'], [, count, sides = 20] = /^(\d*)d(\d+)$/i.exec(inBrief(rules.now(['dice']))) ?? [], least = Number(count || 1);
  const usual = [[least * sides, 'success'], [least, 'failure']];
  const next = (entries) => usual.find(([roll]) => !entries.some(([key]) => sameKey(key, roll))) ?? [freeKey(entries, (n) => least * sides - n), 'success'];
  const named = outcomesOf(rules).filter(isOutcome).filter(([id]) => id !== 'success' && id !== 'failure').map(([id]) => [id, `is ${id.replaceAll('-', ' ')}`]);
  const choices = [['success', 'always succeeds'], ['failure', 'always fails'], ['better', 'is one step better'], ['worse', 'is one step worse'], ...named];
  return list(rules, path,
    pairs(rules, path, {noun: 'natural roll', key: {label: 'Total'}, value: {draw: menuField, choices}}),
    h('div.buttons', {id: 'add-natural'}, addPair(rules, path, 'natural roll', next)),
    rules.wasNote(path, 'natural rolls', {was: entriesOf(rules.was(path)).map(([roll, effect]) => `${roll}: ${effect}`).join(', ')}));
}

const outcomeSets = {
  'Success or failure': {outcomes: plainOutcomes, wins: ['success']},
  'Four degrees, 10 apart': {
    outcomes: [['critical-success', '10..'], ['success', '0..9'], ['failure', '-9..-1'], ['critical-failure', '..-10']], wins: ['critical-success', 'success'],
  },
  'A near miss, by up to 4': {outcomes: [['success', '0..'], ['near-miss', '-4..-1'], ['failure', '..-5']], wins: ['success']},
  'Full, partial or miss, by the total': {
    outcomes: [['by', 'total'], ['full-success', '10..'], ['partial-success', '7..9'], ['miss', '..6']], wins: ['full-success', 'partial-success'],
  },
};

/** New outcomes drop the original's wins and meanings, so these are written with them. usualWins are those that hold where no file lists any. */
export function outcomes(rules, usualWins) {
  const path = ['outcomes'], beside = (newest, key) => (newest.own(path) === undefined ? newest.now([key]) : newest.own([key]));
  const winsIn = (newest) => [beside(newest, 'wins') ?? usualWins].flat().flatMap((text) => inBrief(text).split(',')).map(idOf);
  const along = (newest, old, to, wins = winsIn(newest)) => {
    const renamed = (id) => (idOf(id) === idOf(old) ? [to].filter(Boolean) : [id]), meanings = entriesOf(beside(newest, 'meanings'));
    const naming = entriesOf(newest.now(['natural'])).filter(([, effect]) => to && to !== old && sameKey(effect, old) && !/^(success|failure)$/.test(effect));
    return [
      {path: ['wins'], set: wins.flatMap(renamed).map(idOf)},
      ...meanings.length > 0 ? [{path: ['meanings'], set: {entries: meanings.flatMap(([id, text]) => renamed(id).map((name) => [name, text]))}}] : [],
      ...naming.length > 0 ? copied(newest, ['natural']) : [], ...naming.map(([roll]) => ({path: ['natural', roll], set: to})),
    ];
  };
  const more = (name, i, editing) => {
    const write = editing(i, (newest, old, wins) => along(newest, old, old, [...winsIn(newest).filter((id) => id !== idOf(old)), ...wins ? [old] : []]));
    const wins = rules.field(bind, [...path, name, 'wins'], {
      steadyPath: [...path, i, 'wins'], label: `${titleOf(name)} counts as success`, shown: winsIn(rules).includes(idOf(name)), write,
    });
    const above = outcomesOf(rules).slice(0, i).findLastIndex(isOutcome);
    const raise = rules.button('button.remove', [...path, i, 'up'], {
      label: `Moving ${name} up`, title: `Move ${name} up`, editsFor: editing(i, (newest, old) => [{path: [...path, old], move: above}, ...along(newest, old, old)]),
      then: () => byId(fieldId(rules.file, [...path, above, 'up']))?.focus(),
    }, '↑');
    return [h('input', {type: 'checkbox', checked: wins.value, onchange: ({target}) => wins.set(target.checked), ...wins.attributes}), above >= 0 ? raise : h('span')];
  };
  // A formula is tried before the ranges, so a new outcome can overlap none of them.
  const add = (newest) => {
    const entries = outcomesOf(newest), name = freeKey(entries, (n) => ['critical-success', 'critical-failure'][n] ?? `outcome-${n - 1}`), best = name === 'critical-success';
    const rule = [name, {'critical-success': 'margin >= 10', 'critical-failure': 'margin <= -10'}[name] ?? 'no'];
    return [{path, set: {entries: best ? [rule, ...entries] : [...entries, rule]}}, ...along(newest, name, name, [...best ? [name] : [], ...winsIn(newest)])];
  };
  const start = (title) => title && rules.change('the change of outcomes', (newest) => [
    {path, set: {entries: outcomeSets[title].outcomes}}, {path: ['wins'], set: outcomeSets[title].wins}, ...newest.reset(['meanings']),
  ]);
  const by = inBrief(outcomesOf(rules).find((entry) => !isOutcome(entry))?.[1]) || 'margin';
  return list(rules, path,
    h('div.pair-row.headings', {id: 'outcome-headings', 'aria-hidden': true}, h('span', null, 'Best to worst'), h('span', null, 'When'), h('span', null, 'Success?')),
    pairs(rules, path, {
      noun: 'outcome', usual: plainOutcomes, key: {label: 'Name', spell: idOf, show: titleOf}, value: {draw: textField, code: true}, more, along, skip: (key) => sameKey(key, 'by'),
    }),
    h('p.help', {id: 'outcomes-help'},
      `Write a range of the ${by === 'margin' ? 'margin, which is the total less the DC' : by}: “0..4”, “5..” for 5 or more, or “..-1” for −1 or less. A formula or “otherwise” will do too.`),
    h('div.buttons', {id: 'outcome-buttons'},
      rules.button('button.small', [...path, 'add'], {label: 'Adding an outcome', title: 'Add an outcome', editsFor: add}, '+ Outcome'),
      menu(null, '', [['', 'Start from…'], ...Object.keys(outcomeSets).map((title) => [title, title])], start, {id: 'outcome-sets', 'aria-label': 'Start from other outcomes'})),
    rules.wasNote(path, 'the outcomes', {
      was: (rules.was(path) ? entriesOf(rules.was(path)) : plainOutcomes).filter(isOutcome).map(([id]) => id.replaceAll('-', ' ')).join(', '),
      editsFor: (newest) => newest.reset(path, ['wins'], ['meanings']),
    }));
}
