// Talks to the server, and remembers what it said of each ruleset.

import {filesFor} from './drafts.js';

/** Makes the body of a request. Empty keys are left out, and the drafts that it names go with it. */
export function bodyOf(keys) {
  const given = Object.entries(keys).filter(([, value]) => value != null && value !== '' && value.length !== 0);
  return JSON.stringify({...Object.fromEntries(given), files: filesFor(keys)});
}

/** Posts a body. It throws an error that has the server's message, and its faults. */
export async function post(path, body, signal) {
  const response = await fetch(path, {method: 'POST', body, signal, headers: {'Content-Type': 'application/json'}}).catch((error) => {
    throw signal?.aborted ? error : new Error('The server does not answer. Is oddsmith serve still running?');
  });
  if (response.ok) return response;
  const {error, faults} = await response.json();
  throw Object.assign(new Error(error), {faults});
}

/** The rulesets that the server offers. */
export let shelf = [];

/** Changes whenever a served file does. */
export const shelfVersion = () => shelf.map((ruleset) => ruleset.version ?? '').join('');

export async function readShelf() {
  shelf = await (await fetch('rulesets')).json();
}

const blank = {skills: [], builds: [], classes: [], procedures: [], settings: [], conditions: [], ladder: []};
const overviews = new Map();

/** Returns what `rules show` says of a ruleset. One with faults keeps its last sound description. */
export function overview(id) {
  const body = bodyOf({rules: id}), version = body + shelfVersion(), known = overviews.get(id);
  if (known?.version === version) return known.described;
  known?.request.abort();
  const request = new AbortController();
  const described = post('api/rules/show', body, request.signal).then((response) => response.json()).then(
    (found) => ({...blank, ...found}),
    async () => await known?.described ?? {...blank, name: id, unread: true});
  overviews.set(id, {version, request, described});
  return described;
}
