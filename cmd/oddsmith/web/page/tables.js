// What a report's tables gain in the page: hints, a cursor for the keyboard, and sorting.

import {byId, h} from './dom.js';

/** Shows a cell's numbers at once, where the browser would wait a second. */
function hint(cell) {
  if (cell?.title) {
    cell.dataset.hint = cell.title;
    cell.removeAttribute('title');
  }
  const box = byId('hint');
  box.hidden = !cell?.dataset.hint;
  if (box.hidden) return;
  box.replaceChildren(...cell.dataset.hint.split(' · ').map((line) => h('span', null, line)));
  const {left, top, bottom, width} = cell.getBoundingClientRect(), gap = 8;
  const furthest = document.documentElement.clientWidth - box.offsetWidth - gap;
  box.style.left = `${Math.max(gap, Math.min(left + width / 2 - box.offsetWidth / 2, furthest))}px`;
  box.style.top = `${top > box.offsetHeight + 2 * gap ? top - box.offsetHeight - gap : bottom + gap}px`;
}

const steps = {ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0]};

function moveCursor(event) {
  const body = event.target.matches('.scroll') && event.target.querySelector('.field tbody');
  if (!body) return;
  const at = body.querySelector('.cursor'), step = steps[event.key];
  if (event.key === 'Enter') at?.click();
  if (!step) return;
  event.preventDefault();
  const next = at ? body.rows[at.parentNode.sectionRowIndex + step[0]]?.cells[at.cellIndex + step[1]] : body.querySelector('.here') ?? body.querySelector('td');
  if (!next?.matches('td')) return;
  at?.classList.remove('cursor');
  next.classList.add('cursor');
  next.scrollIntoView({block: 'nearest', inline: 'nearest'});
  hint(next);
}

export function watchTables(root) {
  root.addEventListener('pointerover', (event) => hint(event.target.closest('td, th')));
  root.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && hint(null));
  root.addEventListener('keydown', moveCursor);
  root.addEventListener('focusout', () => {
    root.querySelector('.cursor')?.classList.remove('cursor');
    hint(null);
  });
  addEventListener('scroll', () => hint(root.querySelector('.cursor')), true);
}

export const hideHint = () => hint(byId('answers').querySelector('.cursor'));

const headings = (table) => [...table.tHead?.lastElementChild.cells ?? []];
const ownText = (cell) => [...cell?.childNodes ?? []].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join('').trim();

/** Marks the cell of a heat map that the controls stand on, and lets a click move them. */
export function steer(root, {pick, isHere = () => false}) {
  for (const table of root.querySelectorAll('table.field')) {
    const across = table.querySelector('.across th').textContent.trim().toLowerCase(), columns = headings(table).map(ownText);
    for (const cell of table.querySelectorAll('tbody td:not(.w, .n)')) {
      const place = {across, column: columns[cell.cellIndex], row: ownText(cell.parentNode.cells[0])};
      cell.classList.toggle('here', isHere(place));
      cell.onclick = () => pick(place);
    }
  }
  root.classList.add('steers');
}

/** Lets each table be sorted by any column. */
export function sortable(root) {
  for (const table of root.querySelectorAll('table')) {
    for (const heading of headings(table).filter((cell) => cell.textContent.trim() && !cell.querySelector('button'))) {
      const onclick = () => sort(table, heading, heading.ariaSort === 'ascending' ? -1 : 1);
      heading.append(h('button.sort', {onclick}, [...heading.childNodes]));
    }
  }
}

function sort(table, heading, sign) {
  for (const other of headings(table)) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
  const order = new Intl.Collator('en').compare, text = (row) => row.cells[heading.cellIndex].textContent.trim();
  const number = (row) => parseFloat(text(row).replace(/^[<>]|,/g, '').replace('−', '-'));
  const rows = [...table.tBodies[0].rows].sort((a, b) =>
    isNaN(number(a)) - isNaN(number(b)) || sign * (number(a) - number(b) || order(text(a), text(b)))); // words such as "never" come last
  table.tBodies[0].append(...rows);
}
