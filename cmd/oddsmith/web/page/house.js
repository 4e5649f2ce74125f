// House rules: the user's own files, and their odds beside the original's.

import {listedTasks} from './answers.js';
import {chips} from './controls.js';
import {addFile, allFiles, fileNamed, filesOf} from './drafts.js';
import {filesPanel} from './files.js';
import {characterGroup, characterKeys, growing, keysOf, sheetGroup, sliders, taskBar} from './question.js';
import {rulesForm} from './rules-form.js';
import {offered} from './server.js';
import {originalOf, starterName, starterOf} from './starter.js';
import {amend, get} from './state.js';

/** Makes a draft the ruleset of the address: one that mentions the rules that the user came with, any other, or a new one. */
export function enterHouse() {
  const from = offered.find(({id}) => id === get('rules'));
  if (fileNamed(get('rules')) || !from && get('rules').includes('.') && get('rules') !== starterName) return; // it is there, or it is missing
  const own = filesOf('rules').filter(({untouched}) => !untouched);
  const draft = own.find(({text}) => text?.includes(from?.file ?? from?.id)) ?? own[0] ?? starterOf(from ?? originalOf({}));
  if (draft.untouched) addFile(draft);
  amend({rules: draft.name, original: from?.id ?? get('original')});
}

const isUntouched = () => fileNamed(get('rules'))?.untouched;

/** One who only looked at the example goes on with the rules that they came with. */
export const leaveHouse = ({book}) => isUntouched() && {rules: originalOf(book).id, original: ''};

const explain = ({faults}) =>
  faults?.some((fault) => fileNamed(fault.file)) && `The odds wait until ${faults[0].file} is mended.`;

/** A spreadsheet's tasks, and below them those of the same name as the ruleset has them. */
function sheetParts(subject, character) {
  const {book} = subject;
  const rules = isUntouched() ? originalOf(book).id : get('rules'), keys = growing(subject, {rules, ...character});
  const known = listedTasks().filter(([skill, task]) => book.skills.find(({id}) => id === skill)?.tasks?.some(({id}) => id === task));
  const [skill, task] = [0, 1].map((part) => [...new Set(known.map((ids) => ids[part]))]);
  return [
    {id: 'sheet', command: 'table', keys: {...keys, tasks: get('tasks')}, title: `The tasks of ${get('tasks')}`, explain},
    known.length > 0 && {id: 'before-sheet', command: 'table', keys: {...keys, skill, task}, title: 'The same tasks, without the spreadsheet'},
  ];
}

function panel(subject) {
  const files = allFiles(), file = files.find(({slot, kind}) => slot === get('file') && kind !== 'rules') ?? fileNamed(get('rules'));
  const form = file.kind === 'rules' && file.text !== undefined && (() => rulesForm(subject, file));
  return filesPanel(file, {files, form, create: () => starterOf(originalOf(subject.book))});
}

/** The changelog shows the odds of a stock character, and picks one itself in place of any other. */
function changelog(rules, {level, build}) {
  return {id: 'changelog', command: 'rules/diff', keys: {rules, level, build}, formats: {png: null, md: 'Markdown'}, explain};
}

export function house(subject) {
  const {rules, tasks, skill, task, dc, vs, fill} = keysOf(subject), character = characterKeys(subject);
  const scope = get('scope'), both = {rules: [originalOf(subject.book).id, rules], ...character};
  const compare = (keys) => [{id: 'house', command: 'compare', keys, explain}];
  const scopes = {
    all: () => ({parts: compare({...both, level: ''})}),
    changes: () => ({ask: sliders(subject, {level: character.level}), parts: [changelog(both.rules, character)]}),
    one: () => ({
      ask: [taskBar(subject, {ownRules: true}), !tasks && sliders(subject, {dc, vs, fill})],
      parts: tasks ? sheetParts(subject, character) : compare(growing(subject, {...both, skill, task, vs, dc, fill})),
    }),
  };
  const {ask, parts} = scopes[Object.hasOwn(scopes, scope) ? scope : 'one']();
  return {
    open: true,
    ask: [chips('scope', 'What to compare', [['', tasks ? 'Your spreadsheet' : 'One check'], ['all', 'Everything that changed'], ['changes', 'Changelog']]), ask],
    options: [panel(subject), sheetGroup(subject), characterGroup(subject)],
    parts,
  };
}
