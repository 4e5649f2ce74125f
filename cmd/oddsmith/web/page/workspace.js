// The files that the page works with, as the browser keeps them for all its tabs.
// Each is {name, text} or {name, base64}, under a slot that starts with its kind: rules, rules-2, party.

import {notify} from './dom.js';
import {load, store, useStorageOf} from './storage.js';
import {forgetLargest, remember} from './versions.js';

const storageKey = 'drafts';

export const kinds = ['rules', 'tasks', 'party', 'scene'];
export const kindIn = (slot) => slot.split('-')[0];

export let slots = {};

let lastStored = null; // as this tab last saw them in the storage

/** Opens the user's own files or, given an id, those that were sent, with any changes made to them here. */
export function openWorkspace(id = '', sent = {}) {
  useStorageOf(id);
  lastStored = load(storageKey);
  slots = {...lastStored ?? sent};
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Takes over the files that another tab has changed, and returns what they were before, by slot. */
export function catchUp() {
  const stored = load(storageKey), before = {};
  if (!stored) return before; // a storage that was cleared takes nothing from an open page
  const known = lastStored ?? slots;
  for (const slot of Object.keys({...known, ...stored}).filter((slot) => !same(stored[slot], known[slot]))) {
    before[slot] = slots[slot];
    fill(slot, stored[slot]);
  }
  lastStored = stored;
  return before;
}

function fill(slot, file) {
  if (file) slots[slot] = file;
  else delete slots[slot];
}

export function freeSlot(kind, taken = slots) {
  let slot = kind;
  for (let n = 2; slot in taken; n++) slot = `${kind}-${n}`;
  return slot;
}

/**
 * Puts files into slots, or empties them, and returns what they held.
 * A file that gives way becomes an earlier version, unless it was edited and most of it is still there.
 */
export function put(changes, {edited = false} = {}) {
  const unseen = catchUp(), before = Object.fromEntries(Object.keys(changes).map((slot) => [slot, slots[slot]]));
  for (const [slot, file] of Object.entries(changes)) fill(slot, file);
  keep();
  for (const [slot, old] of Object.entries(before)) {
    const file = changes[slot], grewFromOld = edited && !(slot in unseen) && 2 * file?.text?.length >= old?.text?.length;
    if (old && !old.untouched && !grewFromOld && !same(old, file)) remember(kindIn(slot), old);
  }
  return before;
}

function keep() {
  let stored = store(storageKey, slots);
  while (!stored && forgetLargest()) stored = store(storageKey, slots);
  const atRisk = !stored && Object.values(slots).some((file) => !file.untouched);
  if (stored) lastStored = {...slots};
  if (atRisk && !window.onbeforeunload) notify('This browser cannot keep your files. Download them before you leave.');
  window.onbeforeunload = atRisk ? (event) => event.preventDefault() : null;
}
