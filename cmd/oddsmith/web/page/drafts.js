// The user's own files: a ruleset, a spreadsheet of tasks and a party. They live in this browser,
// and travel with each request that names them. Each is {name, text} or {name, base64}.

import {notify} from './dom.js';

const storageKey = 'oddsmith.drafts';
const maxBytes = 3_000_000; // what fits in a request, once it is encoded

export const drafts = restore();

function restore() {
  try {
    return JSON.parse(localStorage.getItem(storageKey)) ?? {};
  } catch {
    return {};
  }
}

/** Keeps a file as the draft of its kind: rules, tasks or party. No file removes the draft. */
export function keep(kind, file) {
  if (file) drafts[kind] = file;
  else delete drafts[kind];
  try {
    localStorage.setItem(storageKey, JSON.stringify(drafts));
  } catch {
    notify('This browser cannot keep the draft. Download it before you leave.');
  }
}

/** Follows what another tab does, so that this one never writes an old draft over it. */
export function onDraftsChange(callback) {
  addEventListener('storage', () => {
    for (const kind of Object.keys(drafts)) delete drafts[kind];
    Object.assign(drafts, restore());
    callback();
  });
}

export function filesFor(keys) {
  const named = [keys.rules, keys.tasks, keys.party].flat();
  const files = Object.values(drafts).filter((file) => named.includes(file.name));
  return files.length ? Object.fromEntries(files.map(({name, text, base64}) => [name, text ?? {base64}])) : undefined;
}

export const blobOf = (file) => new Blob([file.text ?? Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0))]);

/** Reads a file that the user chose or dropped, and tells its kind. */
export async function read(chosen) {
  const isYAML = /\.ya?ml$/i.test(chosen.name);
  if (!isYAML && !/\.(csv|tsv|txt|xlsx)$/i.test(chosen.name)) throw new Error(`${chosen.name} is not a YAML, CSV, TSV or xlsx file.`);
  if (chosen.size > maxBytes) throw new Error(`${chosen.name} is over the page's limit of ${maxBytes / 1e6} MB. The command line takes larger files.`);
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const file = {name: chosen.name.replace(/[,\\]/g, '-').trim()};
  try {
    file.text = new TextDecoder('utf-8', {fatal: true}).decode(bytes);
  } catch { // a workbook, or text in an encoding that the server works out
    file.base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  }
  return {file, kind: !isYAML ? 'tasks' : /^characters:/m.test(file.text) ? 'party' : 'rules'};
}
