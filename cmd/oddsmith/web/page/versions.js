// Earlier versions of the drafts, so that no click, drop or other tab loses what was typed.
// Each is {kind, file, time}.

import {notify} from './dom.js';
import {load, store} from './storage.js';

const storageKey = 'versions';
const mostVersions = 30;

let unstored = []; // those that the storage has no room for; they last as long as the tab

const stored = () => load(storageKey) ?? [];

/** The newest comes first. */
export const versions = () => [...unstored, ...stored()].sort((a, b) => b.time - a.time);

const content = ({kind, file}) => JSON.stringify([kind, file]);

export function forget(version) {
  const others = (all) => all.filter((other) => content(other) !== content(version));
  unstored = others(unstored);
  store(storageKey, others(stored()));
}

export function remember(kind, file) {
  const version = {kind, file, time: Date.now()};
  forget(version);
  if (!store(storageKey, [version, ...stored()].slice(0, mostVersions))) keepInTab(version);
}

function keepInTab(version) {
  unstored = [version, ...unstored].slice(0, mostVersions);
  notify(`This browser has no room for the earlier ${version.file.name}. You can bring it back until you leave the page.`);
}

/** Makes room in the storage for a draft. It reports whether there was a version to give way. */
export function forgetLargest() {
  const [largest, ...rest] = stored().sort((a, b) => content(b).length - content(a).length);
  if (!largest || !store(storageKey, rest.sort((a, b) => b.time - a.time))) return false;
  keepInTab(largest);
  return true;
}
