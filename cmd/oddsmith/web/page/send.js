// Sending the user's files and present view on: as a copy of the page, or as a link.

import {pack} from './bundle.js';
import {h, notify, save} from './dom.js';
import {allFiles} from './drafts.js';
import {ownSource} from './engine.js';
import {chosenParty} from './question.js';
import {linkStart, ownKey} from './sent.js';
import {addressWith, get} from './state.js';

/** Browsers take far longer ones, but mail and chat programs do not. */
const longestLink = 16_000;

const view = () => addressWith({[ownKey]: ''});

/** An example that was never touched goes along only if the view shows it. */
function toSend() {
  const party = get('build') === 'party' && chosenParty()?.name;
  return allFiles().filter(({kind, name, untouched}) => !untouched || name === get(kind) || name === party);
}

const holding = (files) => `It holds ${new Intl.ListFormat('en-GB').format(['this view', ...files.map(({name}) => name)])}.`;

async function saveCopy() {
  const files = toSend(), stem = files.find(({name}) => name === get('scene') || name === get('rules'))?.name.replace(/\.[^.]*$/, '');
  save(`oddsmith-${stem ?? 'copy'}.html`, await ownSource(await pack(view(), files)));
  notify(`Saved. ${holding(files)}`);
}

async function copyLink() {
  const files = toSend(), link = location.href.split(/[?#]/)[0] + (files.length ? linkStart + await pack(view(), files) : view());
  if (link.length > longestLink) {
    notify(`Your files are too large for a link. Send them with ${ownSource ? '“Save a copy”' : '“Download all”, in House rules,'} instead.`);
    return;
  }
  const isLocal = ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const advice = isLocal ? ' The link leads to this computer: on another, paste it into an open Oddsmith page.' : '';
  try {
    await navigator.clipboard.writeText(link);
    notify(`Copied. ${holding(files)}${advice}`);
  } catch { // a page that is shared over a network has no clipboard
    prompt(`Copy this link. ${holding(files)}${advice}`, link);
  }
}

export function sendButtons() {
  const button = (id, label, title, action) => h('button.small', {id, title, onclick: () => action().catch((error) => notify(error.message))}, label);
  return [
    button('copy-link', 'Copy link', 'A link that holds your files and this view', copyLink),
    ownSource && button('save-copy', 'Save a copy', 'All of Oddsmith in one file, with your files and this view', saveCopy),
  ];
}
