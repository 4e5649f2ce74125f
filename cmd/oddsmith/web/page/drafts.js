// The user's own files: rulesets, tables of tasks, parties and scenes. They live in this browser, and
// travel with each request that needs them. Each is {kind, name, text} or {kind, name, base64}.
// One that is untouched is an example that the page made, and may give way without a word.

import {fromBase64, toBase64} from './bytes.js';
import {refresh} from './state.js';
import {step} from './undo.js';
import {catchUp, freeSlot, kindIn, put, slots} from './workspace.js';

const maxBytes = 3_000_000; // what fits in a request, once it is encoded

export const allFiles = () => Object.entries(slots).map(([slot, file]) => ({...file, kind: kindIn(slot), slot}));
export const filesOf = (kind) => allFiles().filter((file) => file.kind === kind);
export const fileNamed = (name) => allFiles().find((file) => file.name === name);

export const isYAML = ({name}) => /\.ya?ml$/i.test(name);

const endingOf = (name) => /\.[^.]*$/.exec(name)?.[0] ?? '';

/** Returns the name, or one with a number if a file has it. Case counts for nothing, as on most disks. */
export function freeName(name, taken = allFiles()) {
  const ending = endingOf(name), isTaken = (wanted) => taken.some((file) => file.name.toLowerCase() === wanted.toLowerCase());
  let free = name;
  for (let n = 2; isTaken(free); n++) free = `${name.slice(0, name.length - ending.length)}-${n}${ending}`;
  return free;
}

/** What is kept of a file, in the storage and in what is sent on. */
export const contentsOf = ({name, text, base64, untouched}) => ({name, ...text === undefined ? {base64} : {text}, ...untouched && {untouched: true}});

/**
 * Adds a file, in the place of any that has its name. The caller draws the page again.
 * A file that the user has worked on also takes the place of an untouched example of its kind.
 */
export function addFile(file, {label = `adding ${file.name}`, by} = {}) {
  catchUp();
  const old = fileNamed(file.name) ?? filesOf(file.kind).find(({untouched}) => untouched);
  const changes = {...old && {[old.slot]: undefined}, [old?.kind === file.kind ? old.slot : freeSlot(file.kind)]: contentsOf(file)};
  if (file.untouched && (!old || old.untouched)) put(changes);
  else step(changes, {label, by});
}

/** Gives a file a new text, and draws the page again. label says what Undo takes back: "the DC of Climb a tree". */
export function rewrite(name, text, {label = `the change to ${name}`, by} = {}) {
  const file = fileNamed(name);
  if (file && file.text !== text) step({[file.slot]: {name, text}}, {label, by, edited: true});
  refresh();
}

export const removeFile = ({slot, name}) => step({[slot]: undefined}, {label: `removing ${name}`});

/** Finds where a ruleset, a party or a scene gives a name as the file of one of its keys. */
export const mentionsOf = (name) => new RegExp(
  `(\\b(?:extends|rules|party)["']?\\s*:\\s*["']?(?:\\./)?)${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?=["']?\\s*(?:[,}#]|$))`, 'gim');

/** Returns the files with one under a new name, also where the others name it. */
export const withName = (files, from, to) => files.map((file) => ({
  ...file, ...file.name === from && {name: to}, ...file.text?.includes(from) && {text: file.text.replace(mentionsOf(from), (_, key) => key + to)},
}));

/** Renames a file, and returns the name that it got: one that is free, keeps its ending, and needs no quotes in YAML. */
export function renameFile({name, slot}, typed) {
  const stem = typed.replace(/\.(ya?ml|csv|tsv|txt|xlsx|md|markdown)\s*$/i, '').replace(/[^\p{L}\p{M}\p{N} ._()-]+/gu, '-').replace(/^[ .-]+|[ .]+$/g, '');
  const files = allFiles(), to = stem ? freeName(stem + endingOf(name), files.filter((file) => file.slot !== slot)) : name;
  const changed = withName(files, name, to).filter((file, i) => file.name !== files[i].name || file.text !== files[i].text);
  if (to !== name) step(Object.fromEntries(changed.map((file) => [file.slot, contentsOf({...file, untouched: false})])), {label: `renaming ${name}`, edited: true});
  return to;
}

/** Returns the files with these names, and all those that they mention in turn. */
export function neededFor(names) {
  const files = allFiles(), needed = new Set(files.filter(({name}) => names.includes(name)));
  for (const {text} of needed) for (const other of files) if (text?.includes(other.name)) needed.add(other);
  return [...needed];
}

/** Puts files in the form in which a request carries them. */
export const travelling = (files) => (files.length ? Object.fromEntries(files.map(({name, text, base64}) => [name, text ?? {base64}])) : undefined);

export const blobOf = (file) => new Blob([file.text ?? fromBase64(file.base64)]);

/** A request takes no name with a comma or a slash. */
export const plainName = (name) => name.replace(/[,\\/]/g, '-').trim();

/** Reads a file that the user chose or dropped. */
export async function read(chosen) {
  if (chosen.size > maxBytes) throw new Error(`${chosen.name} is over the page's limit of ${maxBytes / 1e6} MB. The command line takes larger files.`);
  const bytes = new Uint8Array(await chosen.arrayBuffer()), name = plainName(chosen.name);
  try {
    return {name, text: new TextDecoder('utf-8', {fatal: true}).decode(bytes)};
  } catch { // a workbook, or text in an encoding that the engine works out
    return {name, base64: toBase64(bytes)};
  }
}
