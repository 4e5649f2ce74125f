// The panel of the user's own files: choosing, opening, editing, naming and removing them.

import {button, chips} from './controls.js';
import {byId, h, notify, save} from './dom.js';
import {addFile, allFiles, blobOf, fileNamed, filesOf, isYAML, mentionsOf, neededFor, read, removeFile, renameFile, travelling} from './drafts.js';
import {editor, faultList, followText} from './editor.js';
import {keysForParty} from './party.js';
import {noTask} from './question.js';
import {kindOf, post} from './server.js';
import {amend, change, get, refresh} from './state.js';
import {forgetSteps} from './undo.js';
import {forget, versions} from './versions.js';
import {catchUp, kindIn, slots} from './workspace.js';

/** For each kind, the keys of the address that show a file and put it to use. With no file, they let go of it. */
const keysFor = {
  rules: (file) => ({view: 'house', file: '', rules: file.name, scope: file.untouched ? '' : 'all'}),
  tasks: (file) => ({view: 'house', file: file?.slot, ...noTask, tasks: file?.name, scope: ''}),
  party: (file) => keysForParty(file),
  scene: (file) => ({view: 'scene', file: '', scene: file?.name}),
};

export const show = ({kind, name}) => change(keysFor[kind](filesOf(kind).find((file) => file.name === name)));

/** Adds a file, and goes to it. */
export function addAndShow(file, options) {
  document.activeElement.blur();
  addFile(file, options);
  show(file);
}

/** A new file has nothing changed to show yet, and stays although it is not worked on. */
function startNew(file) {
  addAndShow({...file, untouched: false});
  amend({scope: ''});
  refresh();
}

/** House rules always has a ruleset to show, so the last gives way to a new one. */
function remove(file, create) {
  removeFile(file);
  const next = filesOf(file.kind)[0];
  if (!next && file.kind === 'rules') addAndShow(create());
  else show(next ?? {kind: file.kind});
}

/** Reports whether the party or the scene on show mentions a file that is not here yet, unless as an example. */
function isAwaited(name) {
  const kind = get('view'), shown = ['party', 'scene'].includes(kind) && (get(kind) || filesOf(kind)[0]?.name);
  return (fileNamed(name)?.untouched ?? !fileNamed(name)) && neededFor([shown]).some(({text}) => text && mentionsOf(name).test(text));
}

export async function openFiles(files) {
  for (const chosen of [...files]) {
    try {
      const file = await read(chosen);
      const kind = await kindOf(file);
      if (isAwaited(file.name)) {
        addFile({...file, kind});
        refresh();
      } else {
        addAndShow({...file, kind});
      }
    } catch (error) {
      notify(error.message);
    }
  }
}

export const chooseFiles = () => byId('chooser').click();

/** Takes the files that the user chooses, or drops anywhere on the page. */
export function takeFiles() {
  byId('chooser').onchange = ({target}) => openFiles(target.files).then(() => { target.value = ''; });
  const carriesFiles = (event) => event.dataTransfer.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    byId('drop').hidden = false;
  });
  addEventListener('dragleave', (event) => { byId('drop').hidden ||= !event.relatedTarget; });
  addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    byId('drop').hidden = true;
    openFiles(event.dataTransfer.files);
  });
}

/** Shows what another tab has made of the files. */
export function followOtherTabs() {
  addEventListener('storage', () => {
    for (const [slot, before] of Object.entries(catchUp())) {
      if (before && slots[slot] && get(kindIn(slot)) === before.name) amend({[kindIn(slot)]: slots[slot].name});
      forgetSteps();
      followText();
    }
    refresh();
  });
}

export function bringBack(version) {
  addFile({...version.file, kind: version.kind}, {label: `bringing back ${version.file.name}`});
  forget(version);
}

function bringBackAndShow(version) {
  bringBack(version);
  show({...version.file, kind: version.kind});
}

function versionList(earlier) {
  const when = new Intl.DateTimeFormat('en', {dateStyle: 'medium', timeStyle: 'short'});
  return h('details.versions', {id: 'versions'}, h('summary', null, `Earlier versions (${earlier.length})`),
    h('ul', null, earlier.map((version) => h('li', null,
      h('button', {title: version.file.text?.slice(0, 600), onclick: () => bringBackAndShow(version)}, version.file.name, h('small', null, `until ${when.format(version.time)}`))))));
}

function rename(file) {
  const typed = prompt(`A new name for ${file.name}`, file.name);
  if (typed === null) return;
  const name = renameFile(file, typed);
  change(get(file.kind) === file.name ? {[file.kind]: name} : {});
}

async function downloadAll() {
  try {
    save('oddsmith-files.zip', await (await post('archive', JSON.stringify({files: travelling(allFiles())}))).blob());
  } catch (error) {
    notify(error.message);
  }
}

/**
 * Shows a file, with a way to the others of its kind or, if files are given, to those.
 * form draws the file as a form, which stands in place of its text unless the address asks for that. create makes a new file.
 */
export function filesPanel(file, {files: everyKind, form, create}) {
  const files = everyKind ?? filesOf(file.kind), earlier = versions().filter(({kind}) => everyKind || kind === file.kind);
  const asForm = form && get('edit') !== 'text';
  return h('section.files-panel', {id: 'files', 'aria-label': 'Your files'},
    h('div.file-list', {id: 'file-list'},
      chips('file', 'File', files.map(({slot, name}) => [slot, name]), {value: file.slot, set: (slot) => show(files.find((other) => other.slot === slot))}),
      create && h('button.plain', {id: 'new-file', onclick: () => startNew(create())}, '+ New')),
    form && chips('edit', 'How to edit', [['', 'Form'], ['text', isYAML(file) ? 'YAML' : 'Text']]),
    asForm ? h('div.form', {id: `form-${file.slot}`}, form()) : editor(file),
    faultList(file, () => asForm && change({edit: 'text'})),
    h('div.buttons', {id: 'file-buttons'},
      button('open-file', 'Open a file…', chooseFiles),
      button('save-draft', 'Download', () => save(file.name, blobOf(file))),
      allFiles().length > 1 && button('save-all', 'Download all', downloadAll, 'All your files in one zip file, for the command line'),
      button('rename-draft', 'Rename', () => rename(file)),
      // The second half of a double click would fall on the next file.
      button('drop-draft', file.kind === 'rules' && filesOf('rules').length === 1 ? 'Start over' : 'Remove', ({detail: clicks}) => clicks < 2 && remove(file, create)),
      earlier.length > 0 && button('undo-draft', `Bring back ${earlier[0].file.name}`, () => bringBackAndShow(earlier[0]))),
    earlier.length > 0 && versionList(earlier),
    h('p.help', {id: 'files-help'}, 'Drop a ruleset, a party, a scene or a table of tasks anywhere on the page. Your files stay in this browser, and every view can use them.'));
}
