// Undo and redo, for every change to the user's files.

import {h, notify} from './dom.js';
import {amend, get, refresh} from './state.js';
import {kindIn, kinds, put, slots} from './workspace.js';

const mostSteps = 200;
const pause = 5000; // in milliseconds; after it, typing on in one box is a new step

// A step is {label, files, chosen}: the slots to fill to take it back, and the files that the address named then.
let past = [], future = [];

const chosenNow = () => Object.fromEntries(kinds.map((kind) => [kind, get(kind)]));

/** Changes slots as one step. Changes in a row with the same by, such as the keys typed in one box, make one together. */
export function step(changes, {label = 'the change', by, edited} = {}) {
  const chosen = chosenNow(), files = put(changes, {edited}), last = past.at(-1), time = Date.now();
  if (by && last?.by === by && time - last.time < pause) Object.assign(last, {files: {...files, ...last.files}, time});
  else past = [...past, {label, by, time, files, chosen}].slice(-mostSteps);
  future = [];
}

function move(from, to, verb) {
  const taken = from.pop();
  if (!taken) return;
  document.activeElement.blur(); // a box with the cursor in it would keep its text
  const chosen = chosenNow(), files = put(taken.files, {edited: true});
  to.push({label: taken.label, files, chosen});
  for (const [slot, was] of Object.entries(files)) {
    const kind = kindIn(slot), name = slots[slot]?.name;
    const goes = was && was.name !== name && get(kind) === was.name, returns = !was && name === taken.chosen[kind];
    if (goes || returns) amend({[kind]: taken.chosen[kind]});
  }
  notify(`${verb}: ${taken.label}.`);
  refresh();
}

const undo = () => move(past, future, 'Undone');
const redo = () => move(future, past, 'Redone');

/** Steps cannot be taken back over what another tab has done since. */
export function forgetSteps() {
  [past, future] = [[], []];
}

/** The buttons stay enabled, so that they keep the keyboard's focus. */
export function undoButtons() {
  const button = (id, name, steps, onclick) => h('button.small', {
    id, 'aria-disabled': steps.length === 0, title: steps.length > 0 && `${name} ${steps.at(-1).label}`,
    onclick: ({currentTarget}) => { onclick(); currentTarget.focus(); },
  }, name);
  return past.length + future.length > 0 && h('div', {id: 'steps'}, button('undo', 'Undo', past, undo), button('redo', 'Redo', future, redo));
}

/** In a box for text, the keys undo the typing, as they do everywhere. */
export function takeUndoKeys() {
  addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || key !== 'z' && key !== 'y' || event.target.matches('textarea, [type=text], [type=number]')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  });
}
