// Files that someone sent, in a link or in a saved copy. They are kept apart from the reader's own,
// which they never replace, and so are the changes that the reader makes to them.

import {BundleError, unpack} from './bundle.js';
import {button} from './controls.js';
import {h, notify} from './dom.js';
import {addFile, allFiles, contentsOf, fileNamed, freeName, withName} from './drafts.js';
import {carried} from './engine.js';
import {addressWith, amend, leaveFragment, refresh} from './state.js';
import {forgetSteps, step} from './undo.js';
import {freeSlot, openWorkspace, same, slots} from './workspace.js';

export const linkStart = '#sent=';

/** In a saved copy, this key of the address asks for the reader's own files. */
export const ownKey = 'own';

let opened = ''; // the bundle that the page was opened for
let asSent = null; // its files by slot, while they are on show
let problem = '';

function wantedBundle() {
  if (location.hash.startsWith(linkStart)) return location.hash.slice(linkStart.length);
  return new URLSearchParams(location.search).has(ownKey) ? '' : carried;
}

/** A short name for a bundle (its length and FNV-1a hash), under which the reader's changes are kept. */
function idOf(word) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
  return `${word.length}-${hash >>> 0}`;
}

/** Opens the files that the address or the page holds or, failing that, the reader's own. */
export async function openSent() {
  openWorkspace();
  followLinks();
  opened = wantedBundle();
  if (!opened) return;
  try {
    const {view, files} = await unpack(opened);
    const keys = new URLSearchParams(view);
    if (!location.search) amend(Object.fromEntries([...keys.keys()].map((key) => [key, keys.getAll(key)])));
    if (!files.length) return;
    asSent = {};
    for (const file of files) asSent[freeSlot(file.kind, asSent)] = contentsOf(file);
    openWorkspace(idOf(opened), asSent);
  } catch (error) {
    problem = error instanceof BundleError ? error.message : 'The files that were sent cannot be read: the link may have been cut short. Ask for it again, or for a saved copy.';
  }
}

function followLinks() {
  addEventListener('popstate', (event) => {
    if (wantedBundle() === opened) return;
    event.stopImmediatePropagation(); // the view belongs to other files
    location.reload();
  });
  // A link that is opened in a new tab needs the files too.
  addEventListener('pointerdown', ({target}) => {
    const link = target.closest('a[href^="?"]');
    link?.setAttribute('href', link.search + location.hash);
  });
  // A link may lead to a page that the reader cannot reach, such as a file on the sender's disk.
  addEventListener('paste', (event) => {
    const [, query = '', fragment = ''] = /^\s*(?:file|https?):[^\s?#]*(\?[^\s#]*\brules=[^\s#]*)?(#sent=[\w-]+)?\s*$/.exec(event.clipboardData.getData('text')) ?? [];
    if (!query && !fragment || event.target.matches('textarea, input:not(#search)')) return;
    event.preventDefault();
    location.assign(location.pathname + query + fragment);
  });
}

const ownFiles = {[ownKey]: carried && 'yes'};

/** Adds the files to the reader's own. One whose name is taken by a different file gets a number. */
function addToOwn() {
  let files = allFiles();
  const renamed = {};
  openWorkspace();
  forgetSteps();
  const clashes = (file) => fileNamed(file.name) && !fileNamed(file.name).untouched && !same(contentsOf(fileNamed(file.name)), contentsOf(file));
  // A new name changes the files that mention it, which may then clash in turn.
  for (let file = files.find(clashes); file; file = files.find(clashes)) {
    renamed[file.name] = freeName(file.name, [...files, ...allFiles()]);
    files = withName(files, file.name, renamed[file.name]);
  }
  for (const file of files) addFile({...file, untouched: false}, {label: 'adding the files that were sent', by: 'sent'});
  const view = new URLSearchParams([...new URLSearchParams(addressWith({}))].map(([key, value]) => [key, Object.hasOwn(renamed, value) ? renamed[value] : value]));
  const party = files.find(({kind}) => kind === 'party'); // the first, which the address need not name
  leaveFragment({...ownFiles, file: '', party: view.get('party') ?? party?.name}, view);
  [opened, asSent] = ['', null];
  refresh();
  notify(['They are now among your files.', ...Object.entries(renamed).map(([from, to]) => `You had a ${from}, so theirs is ${to}.`)].join(' '));
}

function startAgain() {
  step({...Object.fromEntries(Object.keys(slots).map((slot) => [slot, undefined])), ...asSent}, {label: 'going back to the files as they were sent'});
  refresh();
}

const worked = (files) => Object.entries(files).filter(([, file]) => !file.untouched).sort(([a], [b]) => a.localeCompare(b));

/** Says whose files are on show, with the ways to the others. */
export function sentBanner() {
  if (problem) return [h('p', {role: 'alert'}, problem), button('close-sent', 'Close', () => { problem = ''; refresh(); })];
  if (!asSent) return carried && !opened && [h('p', null, 'These are your own files.'), button('show-sent', 'Show those of this copy', () => location.assign(location.pathname))];
  const changed = !same(worked(slots), worked(asSent)), names = Object.values(asSent).map(({name}) => name);
  return [
    h('p', null, h('b', null, 'Sent to you: '), `${names.slice(0, 5).join(', ')}${names.length > 5 ? ` and ${names.length - 5} more` : ''}`,
      changed && ', with your changes', '. Change what you like: your own files are kept apart.'),
    h('div.buttons', {id: 'sent-buttons'},
      changed && button('as-sent', 'Back to what was sent', startAgain),
      button('add-sent', 'Add to my files', addToOwn),
      button('show-own', 'Show my own', () => location.assign(location.pathname + addressWith(ownFiles, '')))),
  ];
}
