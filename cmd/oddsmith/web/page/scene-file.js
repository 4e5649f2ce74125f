// Where the parts of a scene stand in its file, so that a new name reaches all that mention the old one.

import {keysIn} from './entries.js';
import {entriesOf, inBrief, lookUp, sameKey} from './forms.js';
import {idOf, titleOf} from './names.js';

/** The paths of the entries of a mapping. */
export const pathsIn = (content, path) => keysIn(lookUp(content, path)).map((key) => [...path, key]);

export const hasWays = (content, obstacle) => lookUp(content, [...obstacle, 'ways']) !== undefined;

export const waysOf = (content, obstacle) => (hasWays(content, obstacle) ? pathsIn(content, [...obstacle, 'ways']) : [obstacle]);

export const allWays = (content) => pathsIn(content, ['obstacles']).flatMap((obstacle) => waysOf(content, obstacle));

/** Any key of a way that holds further keys says what follows an outcome, except for the settings of its check. */
export const isBranch = (key, value) => Boolean(value?.entries) && !Array.isArray(value) && !['set', 'with'].includes(idOf(key));

export const allBranches = (content) => allWays(content).flatMap((way) =>
  entriesOf(lookUp(content, way)).filter(([key, value]) => isBranch(key, value)).map(([key]) => [...way, key]));

/** The paths of the keys next or end that name an obstacle or an ending. */
export const leadingTo = (content, key, name) =>
  allBranches(content).map((branch) => [...branch, key]).filter((path) => idOf(inBrief(lookUp(content, path))) === idOf(name));

/** The paths of all the formulas that may mention a counter. */
export const allFormulas = (content) => [
  ...pathsIn(content, ['ends']),
  ...allWays(content).flatMap((way) => [...['dc', 'vs', 'need'].map((key) => [...way, key]), ...pathsIn(content, [...way, 'set'])]),
  ...allBranches(content).flatMap((branch) => ['add', 'set', 'tally'].flatMap((key) => pathsIn(content, [...branch, key]))),
].filter((path) => typeof lookUp(content, path) === 'string');

/** The paths of the conditions of checks. Each is ID or ID=FORMULA. */
export const allConditions = (content) => allWays(content).flatMap((way) => {
  const given = lookUp(content, [...way, 'with']);
  return Array.isArray(given) ? given.map((_, i) => [...way, 'with', i]) : typeof given === 'string' ? [[...way, 'with']] : [];
});

/** Removes an entry, and the mapping that holds it if it is the last. What holds that stays, as an empty branch means "go on". */
export const removing = (content, path) =>
  ({path: keysIn(lookUp(content, path.slice(0, -1))).length === 1 ? path.slice(0, -1) : path, remove: true});

/** Refuses a name that has no letters, or that another entry of the same mapping has. */
export function checkName(content, path, name, noun) {
  if (!idOf(name)) throw new Error(`Give the ${noun} a name.`);
  const others = keysIn(lookUp(content, path.slice(0, -1))).filter((key) => key !== path.at(-1));
  if (others.some((key) => idOf(key) === idOf(name))) throw new Error(`Another ${noun} has that name.`);
}

/** The endings that count as a win. */
function winsOf(content) {
  const given = lookUp(content, ['wins']);
  return given ? [given].flat().flatMap((text) => inBrief(text).split(',')).map((name) => name.trim()) : ['success'];
}

export const isWin = (content, ending) => winsOf(content).some((name) => idOf(name) === idOf(ending));

/** Returns the edits that put an ending, which may be empty, in place of some others among the wins. */
export function changingWins(content, from, to) {
  const wins = [...winsOf(content).filter((name) => ![...from, to].map(idOf).includes(idOf(name))), to].filter(Boolean);
  if (String(wins) === String(winsOf(content))) return [];
  return [['', 'success'].includes(String(wins)) ? {path: ['wins'], remove: true} : {path: ['wins'], set: wins}];
}

/** The endings that a scene has, whether or not a way leads to them. */
export const listedEndings = (content) => ['success', 'failure', ...keysIn(lookUp(content, ['ends']))];
export const isListed = (content, ending) => listedEndings(content).some((name) => idOf(name) === idOf(ending));

/** Returns the edits that take from the wins those endings to which only one branch, way or obstacle leads, as it goes. */
export function leavingEndings(content, path) {
  const isWithin = (inner) => path.every((step, i) => sameKey(step, inner[i]));
  return changingWins(content, winsOf(content).filter((name) => !isListed(content, name) && leadingTo(content, 'end', name).every(isWithin)), '');
}

/** Returns the edits by which all that names an ending names another. */
export const renamingEnding = (content, from, to) => [
  ...leadingTo(content, 'end', from).map((path) => ({path, set: to})),
  ...isWin(content, from) ? changingWins(content, [from], to) : [],
];

export const nameAt = (content, path) => lookUp(content, [...path, 'name']);
export const titleAt = (content, path) => nameAt(content, path) || titleOf(path.at(-1));
