// Changes to a ruleset from its audit: taking suggestions, and changing a DC in its row.

import {byId, h, notify} from './dom.js';
import {editHouse, houseFile, takeSuggested} from './house-file.js';
import {capital, idOf, spoken} from './names.js';
import {Overlay} from './overlay.js';
import {rungField} from './rules-lists.js';
import {get, has, refresh} from './state.js';
import {checkOf} from './tables.js';
import {dcControls, keyFor} from './task-table.js';

let taking = false;

/** Suggestions hold only for the rules that were audited, so none is taken while a newer audit is on its way. */
async function take(changes, label) {
  if (taking || byId('audit').ariaBusy === 'true') return notify('Wait for the audit of your last change.');
  taking = true;
  const rules = get('rules'), taken = await takeSuggested(changes, {label, keys: has('tasks') && {tasks: ''}}).finally(() => { taking = false; });
  if (taken && rules === get('rules')) notify(`Your rules now have ${label}.`);
}

const others = (n) => `${n} other${n > 1 ? 's' : ''}`;

/** It says “use”, as “Take 20” means something else at the table. */
function takeButton({name, dc, moves, changes}) {
  const label = `DC ${dc} for ${name}${moves > 1 ? `, and ${others(moves - 1)} of its table` : ''}`;
  return h('button.small.take-dc', {title: `Use ${label}`, 'aria-label': `Use ${label}`, onclick: () => take(changes, label)},
    `Use DC ${dc}`, moves > 1 && h('small', null, ` and ${others(moves - 1)}`));
}

/** A row keeps its first place when its table is sorted. */
const placeOf = (row) => Number(row.dataset.first ?? row.sectionRowIndex);

function offerSuggestions(body, {all, size, each}) {
  const section = body.querySelector('#suggested-dcs'), label = size > 1 ? `all ${size} suggested DCs` : 'the suggested DC';
  if (!section || section.querySelector('#take-all')) return;
  section.querySelector('h2').after(h('div.buttons', null, h('button.small', {id: 'take-all', onclick: () => take(all, label)}, size > 1 ? `Use all ${size}` : 'Use it'),
    has('tasks') && h('small.help', null, 'This also copies the tasks of your spreadsheet into your rules.')));
  for (const row of each.length > 0 ? section.querySelectorAll('tbody tr') : []) row.lastElementChild.prepend(takeButton(each[placeOf(row)]));
  for (const cell of body.querySelectorAll('.report > .scroll [data-check]')) {
    const {skill, task} = checkOf(cell), row = cell.parentNode;
    const offer = each.find((one) => one.skill === skill && one.task === task && one.finding === Number(row.cells[0].textContent));
    if (offer) row.lastElementChild.prepend(takeButton(offer));
  }
}

let editing; // the DC that is being changed: {skill, task} or {rung}, as a string

/** What the DC of a row belongs to: a task, or the rung of the ladder that stands in for one. */
function ownerOf(row, {book}) {
  const {skill, task, dc, vs} = checkOf(row.cells[0]);
  const rung = !task && book.ladder?.length === row.parentNode.rows.length && book.ladder.find((one) => String(one.dc) === dc)?.name;
  return !vs && (task || rung) && JSON.stringify(task ? {skill, task} : {rung});
}

function offerDCs(body, subject) {
  for (const table of body.querySelectorAll('section table:not(:has(.edit-dc))')) {
    const column = [...table.tHead?.lastElementChild.cells ?? []].findIndex((heading) => heading.textContent.trim() === 'DC');
    for (const row of column > 0 ? table.querySelectorAll('tbody tr:has(> [data-check]:first-child)') : []) {
      const owner = ownerOf(row, subject), cell = row.cells[column], label = `Change the DC of ${row.cells[0].textContent}: ${cell.textContent}`;
      if (owner) cell.append(h('button.edit-dc', {'data-owner': owner, title: 'Change this DC', 'aria-label': label, onclick: () => open(owner)}, [...cell.childNodes]));
    }
  }
}

const editedButton = () => editing && [...document.querySelectorAll(`.edit-dc[data-owner="${CSS.escape(editing)}"]`)].find((button) => button.offsetParent);

let needsFocus = false;

function open(owner) {
  [editing, needsFocus] = [owner, true];
  refresh();
}

function close() {
  const button = editedButton();
  editing = undefined;
  button?.focus({preventScroll: true});
  refresh();
}

/** Keeps the editor under its cell. */
function placeEditor() {
  const editor = byId('dc-editor'), box = editedButton()?.getBoundingClientRect(), gap = 8;
  if (!editor || !box) return;
  editor.style.left = `${Math.max(gap, Math.min(box.right - editor.offsetWidth / 2, document.documentElement.clientWidth - editor.offsetWidth - gap))}px`;
  editor.style.top = `${box.bottom + gap + editor.offsetHeight < innerHeight ? box.bottom + gap : box.top - gap - editor.offsetHeight}px`;
  const field = needsFocus && editor.ariaBusy === 'false' && (editor.querySelector('input') ?? editor.querySelector('button'));
  if (!field) return;
  needsFocus = false;
  field.focus({preventScroll: true});
  field.select?.();
}

function editorControls({book}, rules) {
  const {skill, task, rung} = JSON.parse(editing);
  if (rung) return [h('b', null, capital(spoken(rung))), rungField(rules, rules.keys(['ladder']).find((key) => idOf(key) === idOf(rung)) ?? rung)];
  const skillKey = keyFor(rules, ['skills'], skill) ?? skill, path = ['skills', skillKey, 'tasks', keyFor(rules, ['skills', skillKey, 'tasks'], task) ?? task];
  const listed = book.skills.find(({id}) => id === skill)?.tasks?.find(({id}) => id === task), {field, was} = dcControls(rules, path, listed);
  return [h('b', null, listed?.name), rules.removes(path) ? h('small', {id: 'dc-gone'}, `Your ${rules.file.name} has removed this task.`) : [field, was]];
}

/** The box in which a DC of the audit is changed. It lies outside the card, which each new answer redraws. */
export function dcEditor(subject) {
  // The slot is fixed, so that the field keeps its id and its focus when the first key makes the file.
  const rules = editing && Overlay.of({...houseFile(), slot: 'house'}, editHouse);
  const onkeydown = (event) => {
    if (event.key !== 'Escape' && !(event.key === 'Enter' && event.target.matches('input'))) return;
    event.preventDefault();
    close();
  };
  return editing && h('div.form', {id: 'dc-editor', role: 'dialog', 'aria-label': 'Change a DC', 'aria-busy': rules?.outdated ?? true, onkeydown},
    rules && [editorControls(subject, rules), h('button.small', {id: 'dc-done', onclick: close}, 'Done')]);
}

/** Adds the buttons to an audit's report. A spreadsheet's DCs are changed in the spreadsheet. */
export function offerEdits(body, {offers}, subject) {
  if (offers) offerSuggestions(body, offers);
  if (!has('tasks')) offerDCs(body, subject);
  placeEditor();
}

addEventListener('scroll', placeEditor, true);
addEventListener('popstate', () => { editing = undefined; });
addEventListener('click', ({target}) => {
  if (!editing || !target.isConnected || target.closest('#dc-editor, .edit-dc, #actions')) return;
  editing = undefined;
  byId('dc-editor')?.remove();
}, true);
