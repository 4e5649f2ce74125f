// What a report's tables gain in the page: hints, a cursor for the keyboard, cells to click, tabs and sorting.

import {byId, h} from './dom.js';
import {all, change, get} from './state.js';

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
  addEventListener('resize', () => fitMaps(root, {anew: true}));
}

/** Gives each table's box, which the keyboard can scroll, a name for screen readers. */
export function nameTables(report) {
  for (const box of report.querySelectorAll('.scroll')) {
    const before = box.previousElementSibling, columns = headings(box.firstChild).map((cell) => cell.textContent.trim()).filter(Boolean);
    box.setAttribute('role', 'group');
    box.setAttribute('aria-label', before?.matches('h2, h3, h4') ? before.textContent : `Table: ${columns.slice(0, 3).join(', ') || box.querySelector('th, td')?.textContent.trim()}`);
  }
  return report;
}

/** Sets each map closer, if that shows all its columns. One that is too wide even so scrolls, at its usual size. */
export function fitMaps(root, {anew = false} = {}) {
  for (const table of root.querySelectorAll('.field')) {
    const fits = () => table.parentNode.scrollWidth <= table.parentNode.clientWidth;
    if (!anew && (table.dataset.fit === 'wide' || fits())) continue;
    for (const fit of ['usual', 'close', 'closest', 'wide']) {
      table.dataset.fit = fit;
      if (fits()) break;
    }
  }
}

export const hideHint = () => hint(byId('answers').querySelector('.cursor'));

/** Returns the keys of the check that the server says a cell stands for. */
export const checkOf = (cell) => Object.fromEntries(new URLSearchParams(cell.dataset.check));

/** Marks the cell that the controls stand on, and lets a click move them. Both functions get a cell's keys. */
export function steer(root, {pick, isHere = () => false}) {
  for (const cell of root.querySelectorAll('td[data-check]')) cell.classList.toggle('here', isHere(checkOf(cell)));
  root.onclick = ({target}) => {
    const cell = target.closest('td[data-check]');
    if (cell) pick(checkOf(cell));
  };
  root.classList.add('steers');
}

/** Opens the tab that the address names or, failing that, the usual one or the first. */
export function showTab(root, usual) {
  for (const tabs of root.querySelectorAll('.tabs')) {
    const labels = [...tabs.querySelectorAll(':scope > label')], titled = (title) => labels.find((label) => label.textContent === title);
    (titled(get('tab')) ?? titled(usual) ?? labels[0]).control.checked = true;
    tabs.onchange = ({target}) => change({tab: target.labels[0].textContent});
  }
}

const headings = (table) => [...table.tHead?.lastElementChild.cells ?? []];

/** Tables that share a section, as tabs do, share an order. */
const nameOf = (table) => table.closest('.report section')?.id ?? 'top';

/** The address holds the order of a table as its name, a heading and a direction: "top:Level:down". */
function orderOf(table) {
  const [, title, direction] = all('sort').map((text) => text.split(':')).find(([name]) => name === nameOf(table)) ?? [];
  return {title, direction};
}

/** Lets each table be sorted by any column, and puts it in the order that the address holds. */
export function sortable(root) {
  for (const table of root.querySelectorAll('table')) {
    const {title, direction} = orderOf(table), titled = headings(table).filter((cell) => cell.textContent.trim());
    for (const heading of titled) {
      const own = heading.textContent.trim(), chosen = own === title;
      if (!heading.querySelector('button')) heading.append(h('button.sort', null, [...heading.childNodes]));
      heading.firstChild.onclick = () => change({sort: [
        ...all('sort').filter((text) => !text.startsWith(`${nameOf(table)}:`)), `${nameOf(table)}:${own}:${chosen && direction === 'up' ? 'down' : 'up'}`,
      ]}, 'sort');
    }
    sort(table, titled.find((heading) => heading.textContent.trim() === title), direction === 'down' ? 'descending' : 'ascending');
  }
}

/** With no heading, the rows go back to the order that they came in. */
function sort(table, heading, direction) {
  if (heading ? heading.ariaSort === direction : !table.querySelector('[aria-sort]')) return;
  for (const other of headings(table)) other.ariaSort = other === heading ? direction : null;
  const order = new Intl.Collator('en').compare, sign = direction === 'ascending' ? 1 : -1;
  const rows = [...table.tBodies[0].rows].map((row, i) => {
    const text = row.cells[heading?.cellIndex]?.textContent.trim() ?? '';
    return {row, text, first: row.dataset.first ??= String(i), number: parseFloat(text.replace(/^[<>]|,/g, '').replace('−', '-'))};
  });
  rows.sort((a, b) => isNaN(a.number) - isNaN(b.number) // words such as "never" come last
    || sign * (a.number - b.number || order(a.text, b.text)) || a.first - b.first);
  table.tBodies[0].append(...rows.map(({row}) => row));
}
