// A house ruleset as its forms see it: what the file says, laid over what its original does.

import {h} from './dom.js';
import {allFiles, fileNamed, neededFor, travelling} from './drafts.js';
import {latestReply} from './facts.js';
import {contentOf, edit, entriesOf, fieldId, inBrief, isBeingRead, lookUp} from './forms.js';
import {idOf} from './names.js';

/** Returns {answer, outdated} for a body. One that fails is null. Until it arrives, it is the last answer about the same thing. */
export function lastAnswer(route, about, body) {
  const {value, error, isNew} = latestReply(route, about, body);
  return {answer: error ? null : value, outdated: !isNew};
}

/** Asks what a file would get if it held nothing but its extends. */
function askOriginal(file, content) {
  const parent = inBrief(lookUp(content, ['extends']));
  const others = neededFor(allFiles().map(({name}) => name).filter((name) => parent.includes(name)));
  const files = {...travelling(others), [file.name]: parent ? `extends: ${JSON.stringify(parent)}` : 'name: New'};
  return lastAnswer('original', file.name, JSON.stringify({rules: file.name, files}));
}

export class Overlay {
  /** Returns the overlay of a file, or undefined until it is first known. It is outdated while a newer one is on its way. editor stands in for edit. */
  static of(file, editor = edit) {
    const content = contentOf(file), original = content?.value && askOriginal(file, content);
    return original?.answer !== undefined ? new Overlay({file, content, original: original.answer, editor, outdated: original.outdated || isBeingRead(file)}) : undefined;
  }

  constructor(parts) { Object.assign(this, parts); }

  /** What the file itself says. A heading with nothing under it says nothing. */
  own(path) {
    const value = lookUp(this.content, path);
    return value === '' ? undefined : value;
  }

  was(path) { return lookUp(this.original, path); }

  /** Reports whether a null takes out the entry at a path, or one above it. */
  removes(path) { return path.some((_, i) => this.own(path.slice(0, i + 1)) === null); }

  now(path) { return this.removes(path) ? undefined : this.own(path) ?? this.was(path); }

  /** The keys under a path: the original's, those that are removed too, and then the file's own. */
  keys(path) {
    const inherited = entriesOf(this.was(path)), own = entriesOf(this.own(path)).filter(([key]) => this.was([...path, key]) === undefined);
    return [...inherited, ...own].map(([key]) => key);
  }

  present(path) { return this.keys(path).filter((key) => !this.removes([...path, key])); }

  /** The edits that leave some paths to the original. A skill or a task of the file's own stays, however little is left of it. */
  reset(...paths) {
    return paths.map((path) => ({path, remove: true, prune: path[0] !== 'skills' || this.was(path.slice(0, -1)) !== undefined}));
  }

  /** The edits that give a path a value. The file lists only what differs, unless its line has a comment to keep. */
  put(path, value) {
    const isOriginal = inBrief(value) === inBrief(this.was(path)) && !this.removes(path.slice(0, -1));
    return value === '' || isOriginal && !this.hasComment(path) ? this.reset(path) : [...this.unfold(path), {path, set: value}];
  }

  hasComment(path) {
    const place = this.content.places.find((other) => idOf(other.path.join('-')) === idOf(path.join('-')));
    return /\s#/.test(fileNamed(this.file.name)?.text.split('\n')[place?.line - 1] ?? '');
  }

  /** A null above a path removes all that is under it. These edits remove each entry instead, so that one can be added or brought back. */
  unfold(path) {
    const above = path.map((_, i) => path.slice(0, i)).find((start) => this.own(start) === null);
    return above ? [{path: above, set: {entries: entriesOf(this.was(above)).map(([key]) => [key, null])}}] : [];
  }

  /** Makes the edits that a function gives for the newest text. */
  change(label, editsFor) {
    return this.editor(this.file.name, (content) => editsFor(new Overlay({...this, content})), {label});
  }

  /** Draws a field, such as textField, for a path. write turns the newest overlay and what was entered into edits. */
  field(draw, path, {write = (rules, value) => rules.put(path, value), ...options}) {
    return draw(this.file, path, {
      shown: inBrief(this.now(path)), editor: this.editor, write: (value, content) => write(new Overlay({...this, content}), value), ...options,
    });
  }

  button(selector, path, {label, title = label, editsFor, then}, ...children) {
    const onclick = () => this.change(label.replace(/^./, (first) => first.toLowerCase()), editsFor).then((done) => done && then?.());
    return h(selector, {id: fieldId(this.file, path), title, 'aria-label': title, onclick}, children);
  }

  /** Where the file has its own say on a path, this shows the original's, and the way back to it. */
  wasNote(path, label, {was = inBrief(this.was(path)), editsFor = (rules) => rules.reset(path), changed = this.own(path) !== undefined} = {}) {
    const reset = this.button('button.plain', [...path, 'reset'], {label: `Resetting ${label}`, title: `Reset ${label}`, editsFor}, 'Reset');
    return changed && h('small.was', {id: fieldId(this.file, [...path, 'was'])}, h('span', null, was ? ['Was ', h('b', null, was)] : 'Not in the original'), reset);
  }
}
