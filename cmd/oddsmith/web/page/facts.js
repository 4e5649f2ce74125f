// What forms know of the rules. A view is drawn at once with what there is, and again when more arrives.

import {addFile, fileNamed, filesOf, freeName} from './drafts.js';
import {allowRetry, contentOf, inBrief, isBeingRead, lookUp} from './forms.js';
import {answersVersion, bodyOf, offered, overview, post} from './server.js';
import {get, refresh} from './state.js';

const replies = new Map();

/**
 * Returns {value, error, isNew} for one thing that is asked of a path: its last sound reply, what went wrong since, and whether they are for the files as they are.
 * Only one request is under way at a time, so keys that are typed meanwhile cost nothing.
 */
export function latestReply(path, about, body) {
  const topic = `${path} ${about}`, version = body + answersVersion();
  if (!replies.has(topic)) replies.set(topic, {});
  const known = replies.get(topic);
  if ((known.version !== version || known.retries) && !known.busy) {
    Object.assign(known, {busy: true, retries: false});
    post(path, body).then((response) => response.json()).then((value) => ({value, error: null}), (error) => ({error})).then((reply) => {
      Object.assign(known, reply, {version, busy: false});
      if (reply.error) allowRetry(reply.error, () => { known.retries = true; });
      refresh();
    });
  }
  return {value: known.value, error: known.error, isNew: known.version === version};
}

export const fact = (path, keys) => latestReply(path, JSON.stringify(keys), bodyOf(keys));

const books = new Map();

/** Returns the description of a ruleset that need not be the one on show, once it is there. */
export function bookOf(id) {
  const asked = overview(id), known = books.get(id) ?? {};
  if (known.asked !== asked) {
    books.set(id, Object.assign(known, {asked}));
    asked.then((book) => {
      known.book = book;
      refresh();
    });
  }
  return known.book;
}

/** Returns the user's file that another of them names. */
export const fileCalled = (name) => fileNamed(name.replace(/^\.[/\\]/, ''));

/** Returns the id of the ruleset that a file names, if the page has it. */
export const rulesCalled = (name) =>
  fileCalled(name)?.name ?? offered.find(({id, file}) => id === name.toLowerCase() || file === name.replace(/^\.[/\\]/, ''))?.id;

const exampleFor = {}; // by kind: the ruleset that this tab last made an example for, so that two tabs do not take turns for ever

/**
 * Returns {file, waits, error, create} for the party or scene that the address names, or else for the first. With none, an example is made,
 * and one that is still untouched follows the ruleset on show. waits says that this is under way.
 */
export function fileOrExample(kind, keys) {
  const chosen = () => fileNamed(get(kind)) ?? filesOf(kind)[0], rules = get('rules');
  const {value: text, error, isNew} = fact(`example/${kind}`, {rules, ...keys});
  const create = text && (() => ({kind, name: filesOf(kind).find(({untouched}) => untouched)?.name ?? freeName(`${kind}.yaml`), text}));
  const isStale = (file) => file.untouched && exampleFor[kind] !== rules && (isBeingRead(file) || rulesCalled(inBrief(lookUp(contentOf(file), ['rules']))) !== rules);
  if (!chosen() || isStale(chosen())) {
    const waits = !isNew || Boolean(chosen()) && isBeingRead(chosen());
    if (waits || error) return {file: chosen(), waits, error: !waits && error};
    addFile({...create(), untouched: true});
    exampleFor[kind] = rules;
  }
  return {file: chosen(), create};
}
