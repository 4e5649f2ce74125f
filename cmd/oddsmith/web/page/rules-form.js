// The form of a house ruleset: its dice and core rules, and a way to its tasks.

import {chips, group} from './controls.js';
import {byId, h, notify} from './dom.js';
import {addFile, filesOf, freeName} from './drafts.js';
import {entriesOf, fieldId, inBrief, isYes, menuField, numberField, textField, tickField, withContent} from './forms.js';
import {nameToExtend} from './house-file.js';
import {idOf, titleOf} from './names.js';
import {Overlay} from './overlay.js';
import {formulaTable, ladder, naturals, outcomes} from './rules-lists.js';
import {bodyOf, offered, post} from './server.js';
import {change, get} from './state.js';
import {taskTable} from './task-table.js';

/** A field for a rule, with the original's value under it once the file has its own. */
const rule = (rules, draw, path, label, {note, ...options} = {}) => rules.field(draw, path, {label, aside: rules.wasNote(path, label, note), ...options});

const formula = (rules, path, label, options) =>
  (rules.now(path)?.entries ? formulaTable(rules, path, label) : rule(rules, textField, path, label, {code: true, ...options}));

const byFormula = new Set(); // the ids of the menus in which "By a formula" was chosen

/** A rule that is mostly one of a few formulas, each with its words. usual holds where no file gives it. */
function choice(rules, key, label, choices, usual) {
  const path = [key], id = fieldId(rules.file, [key, 'choice']), spelled = (value = usual) => ({true: 'yes', false: 'no'}[value] ?? inBrief(value));
  const wordsFor = (value) => choices.find(([text]) => text === spelled(value))?.[1], isFormula = byFormula.has(id) || !wordsFor(rules.now(path));
  const write = (newest, chosen) => {
    if (chosen === 'formula') byFormula.add(id);
    else byFormula.delete(id);
    return chosen === 'formula' ? [] : newest.put(path, chosen === usual && newest.was(path) === undefined ? '' : chosen);
  };
  const editsFor = (newest) => write(newest, '');
  return h('div', {id: `${id}-rule`},
    rules.field(menuField, isFormula ? [key, 'choice'] : path, {
      steadyPath: [key, 'choice'], label, choices: [...choices, ['formula', 'By a formula']], shown: isFormula ? 'formula' : spelled(rules.now(path)), write,
    }),
    isFormula && h('div.under', {id: `${id}-formula`},
      rules.field(textField, path, {label: `Formula for ${label}`, undo: label, bare: true, code: true, placeholder: usual, events: {onfocus: () => byFormula.add(id)}})),
    rules.wasNote(path, label, {was: wordsFor(rules.was(path)) ?? inBrief(rules.was(path)), editsFor}));
}

function extendsMenu(rules) {
  const among = (keep) => offered.filter(keep).map((ruleset) => [nameToExtend(ruleset), ruleset.name]);
  const drafts = filesOf('rules').filter(({name}) => name !== rules.file.name).map(({name}) => [name, name]);
  const choices = [['', 'Nothing: a new system'], ['Yours', [...among((r) => r.file), ...drafts]], ['Rulebooks', among((r) => !r.file && !r.example)], ['Other games', among((r) => r.example)]];
  const write = (newest, name) => (name ? [{path: ['extends'], set: name}, ...newest.own(['extends']) ? [] : [{path: ['extends'], move: 0}]] : [
    ...newest.own(['name']) ? [] : [{path: ['name'], set: 'Our game'}], {path: ['extends'], remove: true}, // a file cannot be empty
  ]);
  return rules.field(menuField, ['extends'], {label: 'Based on', choices, write});
}

/** The bonus for a class skill, as a number. Rules that have none get the value class_bonus, added to their bonus. */
function classBonus(rules) {
  const path = ['values', 'class_bonus'], term = ' + class_bonus', label = 'Class skill bonus';
  const partsOf = (value = 'if(class_skill and ranks > 0, 0, 0)') => /^(if\(class_skill[^,]*, )(.+)(, 0\))$/.exec(inBrief(value));
  const write = (newest, amount) => {
    const [, start, , end] = partsOf(newest.now(path)) ?? partsOf(), bonus = inBrief(newest.now(['bonus']));
    if (newest.was(path) !== undefined) return newest.put(path, amount && start + amount + end);
    if (amount === '' || amount === '0') return [...newest.reset(path), ...newest.put(['bonus'], bonus.replace(term, ''))];
    return [...newest.put(path, start + amount + end), ...newest.now(path) === undefined ? newest.put(['bonus'], bonus + term) : []];
  };
  if (rules.now(path) === undefined && !/\branks\b/.test(rules.now(['bonus']))) return null;
  if (!partsOf(rules.now(path))) return formula(rules, path, label);
  const note = {was: partsOf(rules.was(path))?.[2], editsFor: (newest) => write(newest, '')};
  return rule(rules, numberField, path, label, {shown: partsOf(rules.now(path))[2], write, note});
}

/** The keys of aid are laid over the original's one by one, unless that has none. */
function aid(rules) {
  const path = ['aid'], allows = (value) => Boolean(value?.entries), label = 'Helpers';
  const write = (newest, ticked) => {
    if (isYes(ticked) === allows(newest.was(path))) return newest.reset(path);
    return newest.put(path, isYes(ticked) ? {entries: [['dc', '10'], ['bonus', '2 * helped']]} : 'no');
  };
  const usual = allows(rules.was(path)), allowed = allows(rules.now(path));
  return [
    rules.field(tickField, [...path, 'allowed'], {
      label: 'Helpers allowed', shown: allowed ? 'yes' : 'no', write,
      aside: rules.wasNote(path, label, {was: usual ? 'allowed' : 'not allowed', changed: allowed !== usual}),
    }),
    allowed && [['dc', "A helper's DC"], ['bonus', 'Help adds']].map(([key, name]) => formula(rules, [...path, key], name, {note: usual ? {} : {changed: false}})),
  ];
}

/** The default of a setting is written alone, or under the key default. */
function setting(rules, key) {
  const path = ['settings', key], defaultOf = (value) => (value?.entries ? entriesOf(value).find(([inner]) => inner === 'default')?.[1] : value);
  const at = (newest) => (newest.own(path)?.entries ? [...path, 'default'] : path), was = inBrief(defaultOf(rules.was(path)));
  const write = (newest, value) => (value === '' || value === was ? newest.reset(at(newest)) : newest.put(at(newest), value));
  const choices = rules.own([...path, 'choices']) ?? rules.was([...path, 'choices']), label = inBrief(rules.now([...path, 'name'])) || titleOf(key);
  return rule(rules, Array.isArray(choices) ? menuField : numberField, path, label, {
    shown: inBrief(defaultOf(rules.own(path)) ?? was), choices: Array.isArray(choices) && choices.map((word) => [word, word]), write,
    help: inBrief(rules.now([...path, 'note'])), note: {was, editsFor: (newest) => write(newest, '')},
  });
}

/** Writes what balance finds for other levels as a ruleset of its own, which extends this one. */
function fit({file}) {
  const run = async () => {
    const levels = byId('fit-levels').value.trim() || byId('fit-levels').placeholder, label = `the fit to levels ${levels}`, by = Symbol('one step of undo');
    notify(`Fitting the DCs to levels ${levels}…`);
    const {text, warnings} = await (await post('fit', bodyOf({rules: file.name, fit: levels}))).json();
    const name = freeName(`levels-${idOf(levels)}.yaml`);
    if (file.untouched) addFile({...file, untouched: false}, {label, by}); // or the new file would take its place
    addFile({kind: 'rules', name, text}, {label, by});
    change({rules: name, file: '', scope: 'changes'});
    notify([`The fitted DCs are in a new ruleset, ${name}, which extends ${file.name}.`, ...warnings].join(' '));
  };
  const onclick = () => run().catch((error) => notify(error.message));
  return h('div.field', {id: 'fit'}, h('label', {for: 'fit-levels'}, 'Fit the DCs to levels'),
    h('input.code', {id: 'fit-levels', type: 'text', placeholder: '1..10', onkeydown: ({key}) => key === 'Enter' && onclick()}), h('button.small', {id: 'fit-now', onclick}, 'Fit'),
    h('small.note', null, 'What came within reach at the last level does so at the new last level, and the rest in proportion.'));
}

const when = [['yes', 'Always'], ['not stress', 'When calm'], ['not stress and not contest', 'When calm and unopposed'], ['no', 'Never']];

/** A part of the form that starts closed. Its heading says whether the file changes any of its keys. */
const folded = (rules, id, title, keys, ...children) => children.flat().some(Boolean) && h('details.folded', {id: `rules-${id}`},
  h('summary', null, title, h('small', null, keys.some((key) => rules.own([key]) !== undefined) && 'changed')), children);

function coreRules({book}, rules) {
  const build = (id) => h('div', {id: `build-${id}`}, h('h3', null, inBrief(rules.now(['builds', id, 'name'])) || titleOf(id)),
    [['ranks', 'Ranks'], ['ability', 'Ability modifier'], ['misc', 'Other modifiers']].map(([key, label]) =>
      formula(rules, ['builds', id, key], label, {placeholder: inBrief(rules.now(['character', key])), undo: `the ${id} build`})));
  return [
    group('ruleset', 'The ruleset', rules.field(textField, ['name'], {label: 'Name', placeholder: rules.file.name.replace(/\.ya?ml$/i, '')}), extendsMenu(rules)),
    group('dice', 'The roll',
      formula(rules, ['dice'], 'Dice'), formula(rules, ['bonus'], 'Bonus'), classBonus(rules), formula(rules, ['max_ranks'], 'Most ranks'),
      rules.was(['roll']) !== undefined && formula(rules, ['roll'], 'What is rolled'),
      choice(rules, 'take10', 'Take 10', when, 'no'), choice(rules, 'take20', 'Take 20', when, 'no'),
      choice(rules, 'ties', 'A tied contest', [['win', 'The actor wins'], ['lose', 'The actor loses'], ['coin', 'Toss a coin']], 'lose')),
    group('natural', 'Natural rolls', naturals(rules)),
    folded(rules, 'outcomes', 'Outcomes and degrees', ['outcomes'], outcomes(rules, book.wins ?? ['success'])),
    folded(rules, 'aid', 'Helpers', ['aid'], aid(rules)),
    folded(rules, 'ladder', 'The ladder of named DCs', ['ladder'], ladder(rules)),
    folded(rules, 'levels', 'Levels', ['levels'], rule(rules, textField, ['levels'], 'Played at levels', {code: true, placeholder: '1..20'}), fit(rules)),
    folded(rules, 'more', 'More about the roll', ['dc', 'modifier', 'vs_roll', 'roll_under', 'passive', 'retry', 'trained_only'],
      formula(rules, ['dc'], 'The usual DC', {placeholder: 'the referee names it'}), formula(rules, ['modifier'], 'Always added', {placeholder: '0'}),
      formula(rules, ['vs_roll'], 'An opponent rolls', {placeholder: 'the same dice'}),
      choice(rules, 'roll_under', 'The dice must be', [['no', 'High'], ['yes', 'Under the bonus']], 'no'), choice(rules, 'passive', 'Passive checks', when, 'no'),
      choice(rules, 'retry', 'Trying again', [['yes', 'Always'], ['margin >= -4', 'After a miss by up to 4'], ['no', 'Never']], 'yes'),
      choice(rules, 'trained_only', 'A rank is needed', [['no', 'Never'], ['dc > 10', 'Above DC 10'], ['yes', 'Always']], 'no')),
    folded(rules, 'settings', 'Settings', ['settings'], rules.present(['settings']).map((key) => setting(rules, key))),
    folded(rules, 'values', 'Named formulas', ['values'], rules.present(['values']).filter((key) => key !== 'class_bonus').map((key) => formula(rules, ['values', key], titleOf(key)))),
    folded(rules, 'builds', 'Stock characters', ['builds'], rules.present(['builds']).map(build)),
  ];
}

export const rulesForm = (subject, file) => withContent(file, () => {
  const rules = Overlay.of(file);
  return [
    chips('part', 'What to change', [['', 'Dice and rules'], ['tasks', 'Tasks and DCs']]),
    !rules ? h('p.help', {id: 'form-waits', 'aria-busy': true}) : get('part') === 'tasks' ? taskTable(subject, rules) : coreRules(subject, rules),
  ];
});
