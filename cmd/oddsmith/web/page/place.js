// Brings the reader back to where they were on a page, when they go Back to it.

import {byId} from './dom.js';
import {amend, record} from './state.js';

let wanted = null; // the place to come back to, once the answers are there

const links = () => [...byId('answers').querySelectorAll('a')];

/** Notes the place in the history, before a link leads away from it. */
export function leavePlace(link) {
  amend({}); // the address may be a moment behind
  record('replaceState', null, {top: scrollY, link: links().indexOf(link)});
}

/** Goes to the place that the history holds, as soon as no answer is on its way. */
export function returnToPlace() {
  if (!wanted || document.querySelector('.answer[aria-busy=true]')) return;
  links()[wanted.link]?.focus(); // which also scrolls a table that has a scroll bar of its own
  scrollTo(0, wanted.top);
  wanted = null;
}

addEventListener('popstate', ({state}) => { wanted = state; });
