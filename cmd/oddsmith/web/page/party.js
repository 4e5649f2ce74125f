// Party: a table of the members, and each one's chance beside the whole group's.

import {firstAnswer, firstFailure} from './answers.js';
import {h, notify} from './dom.js';
import {fileNamed, freeName, isYAML} from './drafts.js';
import {explainIn, setting} from './entries.js';
import {bookOf, fact, fileOrExample, rulesCalled} from './facts.js';
import {addAndShow, filesPanel} from './files.js';
import {contentOf, inBrief, lookUp, menuField, textField, withContent} from './forms.js';
import {nameToExtend} from './house-file.js';
import {memberTable} from './members.js';
import {circumstances, keysOf, leavingTask, partyKeys, rolledMenu, rulesetMenu, rulesetOptions, sliders, taskBar} from './question.js';
import {offered, post} from './server.js';
import {amend, change, get, refresh} from './state.js';

/** How a file names a ruleset, so that the command line finds it too. */
export const nameInFiles = (id) => nameToExtend(offered.find((ruleset) => ruleset.id === id) ?? {id});

let opening; // the name of a party that was just opened, until its rules are known

/** The keys of the address that show a party. It then brings its own rules, if those on show are another game's. */
export function keysForParty(file) {
  opening = file?.name;
  return {view: 'party', file: '', build: file && 'party', party: file?.name};
}

/**
 * Returns {facts, named, rules, isForeign} of a party: what the rules make of it, the ruleset that it names,
 * the id of the one whose skills it has, and whether that is another game than the one on show.
 */
export function studyParty(file) {
  const {value: facts, error, isNew} = fact('party', {rules: get('rules'), party: file.name});
  const named = isYAML(file) ? inBrief(lookUp(contentOf(file), ['rules'])) : '';
  const rules = named ? rulesCalled(named) : facts?.written_for ?? get('rules');
  return {facts, isNew, named, rules, isForeign: Boolean(rules) && rules !== get('rules') && Boolean(error || facts?.written_for)};
}

/** Draws members by the rules that they were written for, once those are known. */
export function membersUnder(rules, party) {
  const book = bookOf(rules), {value: traits, error} = fact('traits', {rules});
  return book && traits ? memberTable({...party, book, traits}) : h('p.help', {id: 'members-wait', 'aria-busy': !error}, error?.message);
}

/** The menu of a file's ruleset, which is then the one on show. An example that is still untouched gives way to one for the new rules. */
export function rulesField(file, label, unnamed) {
  const write = (name) => {
    if (rulesCalled(name)) change({rules: rulesCalled(name)});
    return name && fileNamed(file.name).untouched ? [] : [setting(['rules'], name)];
  };
  const choices = rulesetOptions().map(([title, options]) => [title, options.map(([id, name]) => [nameInFiles(id), name])]);
  const shown = [lookUp(contentOf(file), ['rules']) ?? []].flat().map(inBrief).join(', ');
  return menuField(file, ['rules'], {label, undo: `the rules of ${file.name}`, shown, write, choices: [...shown ? [] : [['', unnamed]], ...choices]});
}

/** Says what to do about a file that another names, and that the page does not hold. */
export const adviceOnMissing = (owner, name, control) =>
  `${owner} needs ${name}, which is not on this page. Add it with “Open a file…”, or choose another under “${control}”.`;

/** Says that the odds are under other rules than the party's own. */
function carriedNote({book}, {rules}) {
  const own = rules && rules !== get('rules') && bookOf(rules);
  return own && h('p.help', {id: 'carried'}, `This party is written for ${own.name}, and its odds are for ${book.name}. `,
    h('button.plain', {id: 'use-own-rules', onclick: () => change({rules, set: leavingTask(book).set})}, `Use ${own.name}`));
}

function tableOf(subject, file, study, more) {
  const {book} = subject, {isForeign} = study;
  const roll = ({id}) => id !== subject.skill?.id && change({...leavingTask(book), rolled: id, skill: book.skills.some((skill) => skill.id === id) ? id : ''});
  return study.rules && membersUnder(study.rules, {
    file, path: ['characters'], facts: study.facts, chances: firstFailure() ? {} : firstAnswer()?.chances, ...more,
    ...!study.facts?.written_for && {rolled: subject.skill?.id ?? partyKeys(subject).skill, roll},
    spends: {view: 'spend', aim: 'budget', build: 'party', party: file.name, ...isForeign && {rules: study.rules}, beside: isForeign ? study.rules : get('rules')},
  });
}

function partyForm(subject, file, study, content) {
  const members = lookUp(content, ['characters']);
  return [
    h('div.pair-of-fields', {id: 'party-fields'},
      textField(file, ['name'], {label: 'Name', undo: "the party's name"}),
      rulesField(file, 'Written for', 'Any rules that have its skills')),
    carriedNote(subject, study),
    tableOf(subject, file, study, {members: Array.isArray(members) ? members : []}),
  ];
}

/** Makes a party file of a value, as the reader of forms gives it. */
export async function partyFile(name, value) {
  const {text} = await (await post('edit', JSON.stringify({files: {[name]: ''}, edits: [{path: [], set: value}]}))).json();
  return {kind: 'party', name: freeName(name), text};
}

function sheetForm(subject, file, study) {
  const {sheet} = study.facts ?? {};
  const copy = () => partyFile(file.name.replace(/\.[^.]*$/, '.yaml'), sheet).then(addAndShow, (error) => notify(error.message));
  return sheet && [
    h('p.help', {id: 'sheet-note'}, 'This party comes from a spreadsheet. Change it there and drop it in again, or ',
      h('button.plain', {id: 'copy-sheet', onclick: copy}, 'make a copy to edit here'), '.'),
    carriedNote(subject, study),
    tableOf(subject, file, study, {members: lookUp(sheet, ['characters']), fixed: true}),
  ];
}

function takeOwnRules(file, {isNew, isForeign, rules}) {
  if (opening !== file.name || !isNew || isYAML(file) && !contentOf(file)) return;
  opening = undefined;
  if (!isForeign) return;
  amend({rules});
  queueMicrotask(refresh);
}

/** What a view shows while its example is on its way, or cannot be made. */
export const awaitingExample = (subject, id, error) => ({
  open: true, options: [], ask: h('div.bar', {id: 'task-bar'}, rulesetMenu(subject)),
  parts: [error && {id, advice: `There is no example for these rules, as they have a fault. Mend it in House rules, or choose another ruleset. ${error.message}`}],
});

/** Says what a party lacks before it has any odds. */
function adviceOn(file, {named, rules, facts, isNew}, {skill, task, tasks}) {
  if (named && !rules) return adviceOnMissing('This party', named, 'Written for');
  if (isYAML(file) && lookUp(contentOf(file), ['characters'])?.length === 0) return 'Add someone with “+ Member”.';
  return isNew && facts && !facts.skills && !skill && !task && !tasks && 'Give someone a skill with “+ Skill”, to see the odds.';
}

const notOfParties = {level: '', build: '', bonus: '', ranks: '', ability: '', misc: '', class: '', 'cross-class': ''};

export function party(subject) {
  const {file, waits: isOutdated, error, create} = fileOrExample('party', {skill: subject.skill?.id});
  if (!file) return awaitingExample(subject, 'members-odds', error);
  const study = studyParty(file), keys = {...keysOf(subject), ...notOfParties, ...partyKeys(subject), method: 'exact'}; // no trials to wait for at each key
  takeOwnRules(file, study);
  const form = () => (isYAML(file) ? withContent(file, (content) => partyForm(subject, file, study, content)) : sheetForm(subject, file, study));
  const advice = adviceOn(file, study, keys);
  const waits = isOutdated || !keys.skill && !keys.task && !keys.tasks && !study.isNew; // for an example, or for the skills of the party
  return {
    open: true,
    ask: [
      subject.book.skills.length > 0 ? [taskBar(subject), rolledMenu(subject)] : h('div.bar', {id: 'task-bar'}, rulesetMenu(subject), rolledMenu(subject)),
      sliders(subject, keys),
    ],
    options: [
      filesPanel(file, {form, create}),
      h('details.more', {id: 'circumstances'}, h('summary', null, 'Conditions, helpers and the roll'), circumstances(subject, keys, ['character', 'method'])),
    ],
    parts: [(advice || !waits) && {id: 'members-odds', command: 'check', keys, explain: explainIn(file), advice}],
  };
}
