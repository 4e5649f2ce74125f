// House rules: the user's own files, and their odds beside the original's.

import {faultsIn, listedTasks} from './answers.js';
import {chips} from './controls.js';
import {byId, h, notify, save} from './dom.js';
import {blobOf, drafts, keep, read} from './drafts.js';
import {characterGroup, characterKeys, growing, keysOf, noTask, sheetGroup, sliders, taskBar} from './question.js';
import {shelf} from './server.js';
import {amend, change, get, refresh} from './state.js';

const example = (base) => `# List only what differs.
extends: ${base}
name: Our table
dice: 2d10

# More to try: take the # off a line.
# natural: {20: success, 2: failure}
# bonus: level/2 + ability + misc
# take10: no
# skills:
#   athletics:
#     tasks:
#       castle-wall: {dc: 22}
`;

/** The ruleset that the draft extends or, failing that, the first on the shelf. */
function original() {
  const named = /^extends:\s*["']?([^\s"'#]+)/m.exec(drafts.rules.text)?.[1];
  return (shelf.find(({id, file}) => named && (id === named.toLowerCase() || file === named)) ?? shelf.find(({id}) => id === get('original')) ?? shelf[0]).id;
}

/** Makes the draft the ruleset of the address, and starts one if there is none. */
export function enterHouse() {
  const from = shelf.find(({id}) => id === get('rules')), base = from ?? shelf[0];
  if (!drafts.rules || drafts.rules.untouched && from) keep('rules', {name: 'draft.yaml', text: example(base.file ?? base.id), untouched: true});
  if (get('rules') !== drafts.rules.name) amend({rules: drafts.rules.name, original: from?.id});
}

/** One who only looked at the example goes on with the rules that they came with. */
export const leaveHouse = () => drafts.rules.untouched && {rules: original(), original: ''};

let undo = null; // the draft that was last replaced or removed

function replace(kind, file) {
  undo = drafts[kind] && !drafts[kind].untouched ? {kind, file: drafts[kind]} : null;
  document.activeElement.blur();
  keep(kind, file);
  const changes = {
    rules: {rules: file?.name ?? get('original'), scope: file && 'all'}, tasks: {...noTask, tasks: file?.name, scope: ''}, party: {build: file ? 'party' : ''},
  };
  change({view: 'house', file: file ? kind : '', ...changes[kind]});
}

export async function openFiles(files) {
  for (const chosen of [...files]) {
    await read(chosen).then(({kind, file}) => replace(kind, file), (error) => notify(error.message));
  }
}

function goToLine(line, column = 1) {
  const box = byId('draft'), before = box.value.split('\n').slice(0, line - 1);
  const at = before.reduce((sum, text) => sum + text.length + 1, 0) + column - 1;
  box.focus();
  box.setSelectionRange(at, at);
  document.querySelectorAll('.lines li')[line - 1]?.scrollIntoView({block: 'nearest'});
}

/** A new line starts as far in as the last. */
function keepIndent(event) {
  if (event.key !== 'Enter' || event.isComposing) return;
  const box = event.target, line = box.value.slice(0, box.selectionStart).split('\n').at(-1);
  // Of the ways to insert text, only this one leaves it to be undone.
  if (document.execCommand('insertText', false, `\n${/^ */.exec(line)[0]}${line.endsWith(':') ? '  ' : ''}`)) event.preventDefault();
}

/** The text lies over a list of the same lines, which numbers them and marks the faulty ones. */
function editor(kind, {name, text}, faults) {
  const oninput = ({target}) => {
    keep(kind, {name, text: target.value});
    refresh();
  };
  return h('div.editor', {id: `editor-${kind}`}, h('div', null,
    h('ol.lines', {'aria-hidden': true}, text.split(/\r?\n/).map((line, i) => h(faults.some((fault) => fault.line === i + 1) ? 'li.faulty' : 'li', null, line))),
    h('textarea', {id: 'draft', 'aria-label': name, 'aria-invalid': faults.length > 0, spellcheck: 'false', autocapitalize: 'off', value: text, oninput, onkeydown: keepIndent})));
}

function desk() {
  const kind = Object.hasOwn(drafts, get('file')) ? get('file') : 'rules', file = drafts[kind], faults = faultsIn(file.name);
  const button = (id, label, onclick) => h('button.small', {id, onclick}, label);
  const onchange = ({target}) => openFiles(target.files).then(() => { target.value = ''; });
  return h('section.desk', {id: 'desk', 'aria-label': 'Your files'},
    chips('file', 'File', Object.entries(drafts).map(([id, {name}]) => [id, name]), {value: kind}),
    file.text === undefined ? h('p.editor.binary', {id: 'binary'}, 'This file cannot be edited here. Change it, and drop it in again.') : editor(kind, file, faults),
    h('ul.faults', {id: 'faults', 'aria-live': 'polite'}, faults.map(({line, column, message}) =>
      h('li', null, h('button', {disabled: !line || file.text === undefined, onclick: () => goToLine(line, column)}, line && h('b', null, `Line ${line}`), message)))),
    h('div.buttons', {id: 'file-buttons'},
      button('open-file', 'Open a file…', () => byId('chooser').click()),
      button('save-draft', 'Download', () => save(file.name, blobOf(file))),
      button('drop-draft', kind === 'rules' ? 'Start over' : 'Remove', () => replace(kind, null)),
      undo && button('undo-draft', `Bring back ${undo.file.name}`, () => replace(undo.kind, undo.file))),
    h('input', {id: 'chooser', type: 'file', hidden: true, multiple: true, accept: '.yaml,.yml,.csv,.tsv,.txt,.xlsx', onchange}),
    h('p.help', {id: 'desk-help'}, 'Drop a ruleset, a party or a spreadsheet of tasks anywhere on the page. Your files stay in this browser, and every view can use them.'));
}

const explain = ({faults}) =>
  faults?.some((fault) => Object.values(drafts).some(({name}) => name === fault.file)) && `The odds wait until ${faults[0].file} is mended.`;

/** A spreadsheet's tasks, and below them those of the same name as the ruleset has them. */
function sheetParts({book}, character) {
  const rules = drafts.rules.untouched ? original() : drafts.rules.name, keys = growing({rules, ...character});
  const known = listedTasks().filter(([skill, task]) => book.skills.find(({id}) => id === skill)?.tasks?.some(({id}) => id === task));
  const [skill, task] = [0, 1].map((part) => [...new Set(known.map((ids) => ids[part]))]);
  return [
    {id: 'sheet', command: 'table', keys: {...keys, tasks: get('tasks')}, title: `The tasks of ${get('tasks')}`, explain},
    known.length > 0 && {id: 'before-sheet', command: 'table', keys: {...keys, skill, task}, title: 'The same tasks, without the spreadsheet'},
  ];
}

export function house(subject) {
  const {rules, tasks, skill, task, dc, vs} = keysOf(subject), character = characterKeys(subject);
  const whole = get('scope') === 'all', both = {rules: [original(), rules], ...character};
  const keys = whole ? {...both, level: ''} : growing({...both, skill, task, vs, dc});
  return {
    open: true,
    ask: [
      chips('scope', 'What to compare', [['', tasks ? 'Your spreadsheet' : 'One check'], ['all', 'Everything that changed']]),
      !whole && [taskBar(subject, {ownRules: true}), !tasks && sliders({dc, vs})],
    ],
    options: [desk(), sheetGroup(), characterGroup(subject)],
    parts: tasks && !whole ? sheetParts(subject, character) : [{id: 'house', command: 'compare', keys, explain}],
  };
}
