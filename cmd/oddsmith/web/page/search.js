// The box that finds a task, in the user's spreadsheets and this ruleset first and then in the others.

import {byId, h} from './dom.js';
import {filesOf} from './drafts.js';
import {matching, wordsOf} from './match.js';
import {answersVersion, bodyOf, offered, overview, post} from './server.js';
import {get, has, refresh} from './state.js';

const mostElsewhere = 30;

let typed = null; // null while the list is closed
let active = 0;
let elsewhere = [];
let inSheets = [];
let sheetsVersion;

const against = (task) => (/^\d/.test(task.against) || task.form === 'formula' ? `DC ${task.against}` : task.against);

/** What a check with no task is called. A ruleset may have a skill that is called "Any skill". */
export const anyCheckOf = (skill) => (skill ? `Any ${skill.name.replace(/^Any /, '')} check` : 'Any check');

const entryOf = (source, skill, task) =>
  ({...source, skill, task, name: task.name, words: wordsOf(task.name), rest: wordsOf(`${skill.name} ${task.id} ${task.note ?? ''}`)});

const entriesByBook = new WeakMap();

function entriesOf(rules, book) {
  if (!entriesByBook.has(book)) {
    entriesByBook.set(book, book.skills.flatMap((skill) => [
      {rules, book, skill, name: anyCheckOf(skill), words: wordsOf(skill.name), rest: wordsOf('any')},
      ...(skill.tasks ?? []).map((task) => entryOf({rules, book}, skill, task)),
    ]));
  }
  return entriesByBook.get(book);
}

function found(book, everywhere) {
  const rules = get('rules'), wanted = wordsOf(typed), own = [...everywhere ? inSheets : [], ...entriesOf(rules, book)];
  if (!wanted.length) return [{rules, book, name: 'Any check'}, ...own];
  const others = elsewhere.filter((entry) => everywhere && entry.rules !== rules);
  const whole = [...matching(own, wanted), ...matching(others, wanted).slice(0, mostElsewhere)];
  return whole.length ? whole : matching(own, wanted, {some: true});
}

/** A spreadsheet that cannot be read has no tasks to find. House rules shows its faults. */
async function entriesOfSheet(rules, sheet) {
  const tasks = await post('sheet', bodyOf({rules, tasks: sheet})).then((response) => response.json(), () => []);
  return tasks.map((task) => entryOf({rules, sheet}, {id: task.skill, name: task.skill_name}, task));
}

/** Reads the tasks of the user's spreadsheets, unless they are known already. */
async function readSheets() {
  const rules = get('rules'), names = filesOf('tasks').map(({name}) => name), version = bodyOf({rules, tasks: names}) + answersVersion();
  if (version === sheetsVersion) return;
  [sheetsVersion, inSheets] = [version, []];
  const entries = (await Promise.all(names.map((name) => entriesOfSheet(rules, name)))).flat();
  if (version !== sheetsVersion || !entries.length) return;
  inSheets = entries;
  refresh();
}

async function readOthers() {
  elsewhere = (await Promise.all(offered.map(async ({id}) => entriesOf(id, await overview(id))))).flat();
  refresh();
}

/** choose gets the keys of the ruleset, spreadsheet, skill and task. A prompt stands in the box instead of what is chosen. */
export function searchBox({book, skill, task}, everywhere, choose, prompt) {
  if (everywhere && (typed !== null || has('tasks') && has('task'))) readSheets();
  const entries = typed === null ? [] : found(book, everywhere);
  const isChosen = (entry) => (entry.sheet ?? '') === get('tasks') && (entry.skill?.id ?? '') === get('skill') && (entry.task?.id ?? '') === get('task');
  const chosen = prompt || inSheets.find(isChosen)?.name || task?.name || get('task') || get('tasks') || anyCheckOf(skill);
  const set = (text, at = 0) => {
    [typed, active] = [text, at];
    if (text === null) byId('search').value = '';
    refresh();
  };
  const open = () => {
    if (typed !== null) return;
    readOthers();
    typed = '';
    set('', Math.max(0, found(book, everywhere).findIndex(isChosen)));
  };
  const pick = (entry) => {
    [typed, byId('search').value] = [null, ''];
    choose({rules: entry.rules, tasks: entry.sheet, skill: entry.skill?.id, task: entry.task?.id});
  };
  const onkeydown = (event) => {
    const step = {ArrowDown: 1, ArrowUp: -1}[event.key], now = typed === null ? [] : found(book, everywhere);
    if (step && typed === null) open();
    else if (step) set(typed, Math.max(0, Math.min(now.length - 1, active + step)));
    else if (event.key === 'Enter' && now[active]) pick(now[active]);
    else if (event.key === 'Escape') set(null);
    else return;
    event.preventDefault();
  };
  return h('div.search', {id: 'search-box'},
    h('input', {
      id: 'search', type: 'text', role: 'combobox', autocomplete: 'off', spellcheck: 'false', 'aria-label': `Search for a task; now ${chosen}`,
      placeholder: typed === null ? chosen : 'Search for a task: lock, swim, jump…',
      'aria-expanded': typed !== null, 'aria-controls': 'found', 'aria-activedescendant': entries.length ? `found-${active}` : null,
      onclick: open, onkeydown, onblur: () => set(null),
      oninput: ({target}) => { open(); set(target.value); },
    }),
    typed === null ? h('kbd', {title: 'Press / to search'}, '/') : list(entries, pick));
}

function list(entries, pick) {
  const browsing = !wordsOf(typed).length;
  const heading = (entry) => (browsing ? entry?.sheet ?? entry?.skill?.name : entry?.rules === get('rules') ? undefined : entry && 'In other rulesets');
  const place = ({rules, book, sheet, skill}) => [rules !== get('rules') && book.name, !browsing && sheet, (!browsing || sheet) && skill.name].filter(Boolean).join(' · ');
  return h('ul', {id: 'found', role: 'listbox', 'aria-label': 'Tasks', tabindex: -1, onpointerdown: (event) => event.preventDefault()}, // the box keeps the focus
    !entries.length && h('li.none', {role: 'presentation'}, `No task has “${typed}” in it.`),
    entries.map((entry, i) => [
      heading(entry) !== heading(entries[i - 1]) && h('li.heading', {role: 'presentation'}, heading(entry)),
      h('li', {id: `found-${i}`, role: 'option', 'aria-selected': i === active, onclick: () => pick(entry)},
        h('span', null, entry.name, h('small', null, place(entry))), h('small.against', null, entry.task && against(entry.task))),
    ]));
}

export const showActiveEntry = () => document.querySelector('#found [aria-selected=true]')?.scrollIntoView({block: 'nearest'});
