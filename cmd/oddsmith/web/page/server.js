// Talks to the server, and remembers what it said of each ruleset.

import {neededFor, travelling} from './drafts.js';
import {request} from './engine.js';
import {refresh} from './state.js';

/** Makes the body of a request. Empty keys are left out, and the files that it needs go with it. */
export function bodyOf(keys) {
  const files = neededFor([keys.rules, keys.match, keys.tasks, keys.party, keys.scene].flat());
  const given = Object.entries(keys).filter(([, value]) => value != null && value !== '' && value.length !== 0);
  return JSON.stringify({...Object.fromEntries(given), files: travelling(files)});
}

/** Posts a body. It throws an error that has the server's message, and its faults. */
export async function post(path, body, signal) {
  const response = await request(path, body, signal).catch((error) => {
    if (error.unreachable) waiting ??= awaitServer();
    throw error;
  });
  if (response.ok) return response;
  const {error, faults} = await response.json();
  throw Object.assign(new Error(error), {faults});
}

/** Returns the kind of a file: rules, tasks, party or scene. */
export const kindOf = async (file) => (await post('kind', JSON.stringify({files: travelling([file])}))).json();

/** The rulesets that the server offers. */
export let offered = [];

/** Changes whenever a served file does. */
export const servedVersion = () => offered.map((ruleset) => ruleset.version ?? '').join('');

export async function readRulesets() {
  offered = await (await request('rulesets')).json();
}

let waiting = null; // for a server that does not answer
let returns = 0;

/** Changes whenever the same request may get another answer. */
export const answersVersion = () => `${returns} ${servedVersion()}`;

async function awaitServer() {
  do await new Promise((resolve) => { setTimeout(resolve, 1000); });
  while (!await readRulesets().then(() => true, () => false));
  waiting = null;
  returns++;
  refresh();
}

const blank = {
  skills: [], builds: [], classes: [], procedures: [], settings: [], conditions: [], lasting: [], has_budget: true,
  plain: {unknowns: ['dc', 'bonus', 'ranks', 'level'], bonus: {start: 5, least: -5, most: 35, map_most: 20, map_step: 1}},
};
const overviews = new Map();

/** Returns the server's description of a ruleset. One with faults keeps its last sound description. */
export function overview(id) {
  const body = bodyOf({rules: id}), version = body + answersVersion(), known = overviews.get(id);
  if (known?.version === version) return known.described;
  known?.asking.abort();
  const asking = new AbortController();
  // A large ruleset is slower to describe than its odds are to find, so this waits for a pause in the typing.
  const pause = known && document.activeElement.matches('textarea, [type=text]') && new Promise((done) => { setTimeout(done, 600); });
  const described = Promise.resolve(pause).then(() => post('describe', body, asking.signal)).then((response) => response.json()).then(
    ({listing, ...more}) => ({...blank, ...listing, ...more}),
    async () => await known?.described ?? {...blank, name: id, unread: true});
  overviews.set(id, {version, asking, described});
  return described;
}
