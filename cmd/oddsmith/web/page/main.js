// Draws the view that the address names, whenever anything changes.
// A view turns the address into controls, and into the studies that answer them.

import {showAnswers} from './answers.js';
import {audit} from './audit.js';
import {balance} from './balance.js';
import {compare} from './compare.js';
import {paintSliders} from './controls.js';
import {dice} from './dice.js';
import {byId, h, keepingFocus, notify, patch} from './dom.js';
import {explore} from './explore.js';
import {followOtherTabs, takeFiles} from './files.js';
import {fitAddress} from './fit.js';
import {enterHouse, house, leaveHouse} from './house.js';
import {missing, missingKey} from './missing.js';
import {party} from './party.js';
import {leavePlace, returnToPlace} from './place.js';
import {subjectIn} from './question.js';
import {scene} from './scene.js';
import {showActiveEntry} from './search.js';
import {sendButtons} from './send.js';
import {openSent, sentBanner} from './sent.js';
import {offered, overview, readRulesets, servedVersion} from './server.js';
import {spend} from './spend.js';
import {addressWith, amend, get, go, has, onChange} from './state.js';
import {hideHint, watchTables} from './tables.js';
import {takeUndoKeys, undoButtons} from './undo.js';

const views = [
  {id: '', name: 'Explore', layOut: explore},
  {id: 'compare', name: 'Compare', layOut: compare},
  {id: 'balance', name: 'Balance', layOut: balance},
  {id: 'party', name: 'Party', layOut: party},
  {id: 'spend', name: 'Spend', layOut: spend},
  {id: 'scene', name: 'Scene', layOut: scene},
  {id: 'audit', name: 'Audit', layOut: audit},
  {id: 'dice', name: 'Dice', layOut: dice},
  {id: 'house', name: 'House rules', layOut: house, enter: enterHouse, leave: leaveHouse},
];

const firstView = {rules: 'pathfinder', skill: 'athletics', task: 'brick-wall', level: '10'};
const narrow = matchMedia('(max-width: 56rem)');
const currentView = () => views.find(({id}) => id === get('view')) ?? views[0];

let described; // the ruleset on show: {id, book}

function render() {
  if (!has('rules')) amend(offered[0].first ? {rules: offered[0].id} : Object.fromEntries(Object.entries(firstView).filter(([key]) => !has(key))));
  currentView().enter?.();
  const id = get('rules');
  if (described?.id === id) draw(); // at once, as a draft's description may be a moment behind its text
  const asked = overview(id);
  asked.then((book) => {
    if (id !== get('rules') || asked !== overview(id) || described?.id === id && described.book === book) return;
    described = {id, book};
    fitAddress(book);
    draw();
  });
}

function draw() {
  if (described.id === get('rules')) keepingFocus(drawView);
}

function drawView() {
  const view = currentView(), subject = subjectIn(described.book), {ask, options, parts, open} = missingKey() ? missing(missingKey()) : view.layOut(subject);
  if (document.body.dataset.view !== view.name) Object.assign(byId('side'), {open: open || !narrow.matches, scrollTop: 0});
  document.body.dataset.view = view.name;
  byId('side').hidden = !options;
  patch(byId('views'), views.map(({id, name}) => h('a', {href: addressWith({view: id, ...id !== view.id && view.leave?.(subject)}), 'aria-current': id === view.id ? 'page' : null}, name)));
  patch(byId('actions'), undoButtons(), sendButtons());
  patch(byId('sent'), sentBanner());
  patch(byId('ask'), ask);
  patch(byId('options'), options);
  paintSliders();
  showActiveEntry();
  showAnswers(parts.filter(Boolean), answered);
  document.title = [document.querySelector('.report h1')?.textContent, view.name, 'Oddsmith'].filter(Boolean).join(' · ');
  returnToPlace();
  showPeek();
}

function answered() {
  hideHint();
  draw();
}

/** Keeps the headline in sight, or the message that stands in its place, where the controls that move it lie far from it. */
function showPeek() {
  const errors = [...document.querySelectorAll('.error.beside, .answer:first-child.failed > .error, .failed + .failed > .error')].filter((error) => error.offsetHeight);
  const headline = errors.find(isInSight) ?? errors[0] ?? document.querySelector('.answer:not(.failed) .headline');
  const text = errors.length ? headline.textContent : [...headline?.querySelectorAll('b, span') ?? []].map((part) => part.textContent).join(' ');
  byId('peek').classList.toggle('alarm', errors.length > 0);
  if (byId('peek').textContent !== text) byId('peek').textContent = text;
  byId('peek').classList.toggle('shown', Boolean(headline) && !isInSight(headline));
}

function isInSight(node) {
  const {top, bottom} = node.getBoundingClientRect();
  return bottom >= 0 && top <= innerHeight;
}

function followLink(event) {
  const href = event.target.closest('a')?.getAttribute('href');
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (href.startsWith('?')) {
    event.preventDefault();
    leavePlace(event.target.closest('a'));
    go(href.split('#')[0]);
    scrollTo(0, 0);
  } else if (href.startsWith('#')) {
    event.preventDefault();
    const target = byId(href.slice(1)) ?? document.body;
    target.scrollIntoView();
    target.focus({preventScroll: true});
  }
}

/** Asks again when a served file is saved. */
async function followFiles() {
  const before = servedVersion();
  if (!document.hidden) await readRulesets().catch(() => {}); // a server that is away is asked again
  if (servedVersion() !== before) {
    render();
    notify('The ruleset was read again.');
  }
  setTimeout(followFiles, 700);
}

await openSent();
await readRulesets();
onChange(render);
followOtherTabs();
watchTables(byId('answers'));
takeFiles();
takeUndoKeys();
addEventListener('click', followLink);
addEventListener('scroll', showPeek);
addEventListener('keydown', (event) => {
  if (event.key !== '/' || !byId('search') || event.target.matches('textarea, select, [type=text], [type=number]')) return;
  event.preventDefault();
  byId('search').focus();
  byId('search').click();
});
narrow.addEventListener('change', () => { byId('side').open = true; });
render();
if (servedVersion()) followFiles();
