// The box in which a file's text is typed, with its faults at their lines.

import {faultsIn} from './answers.js';
import {byId, h} from './dom.js';
import {fileNamed, rewrite} from './drafts.js';

function goToLine(line, column = 1) {
  const box = byId('draft'), before = box.value.split('\n').slice(0, line - 1);
  const at = before.reduce((sum, text) => sum + text.length + 1, 0) + column - 1;
  box.focus();
  box.setSelectionRange(at, at);
  document.querySelectorAll('.lines li')[line - 1]?.scrollIntoView({block: 'nearest'});
}

/** A new line starts as far in as the last. */
function keepIndent(event) {
  if (event.key !== 'Enter' || event.isComposing) return;
  const box = event.target, line = box.value.slice(0, box.selectionStart).split('\n').at(-1);
  // Of the ways to insert text, only this one leaves it to be undone.
  if (document.execCommand('insertText', false, `\n${/^ */.exec(line)[0]}${line.endsWith(':') ? '  ' : ''}`)) event.preventDefault();
}

/** The text lies over a list of the same lines, which numbers them and marks the faulty ones. */
export function editor({name, text, slot}) {
  if (text === undefined) return h('p.editor.binary', {id: 'binary'}, 'This file cannot be edited here. Change it, and drop it in again.');
  const faults = faultsIn(name), oninput = ({target}) => rewrite(name, target.value, {label: `typing in ${name}`, by: `typing ${name}`});
  return h('div.editor', {id: `editor-${slot}`}, h('div', null,
    h('ol.lines', {'aria-hidden': true}, text.split(/\r?\n/).map((line, i) => h(faults.some((fault) => fault.line === i + 1) ? 'li.faulty' : 'li', null, line))),
    h('textarea', {id: 'draft', name, 'aria-label': name, 'aria-invalid': faults.length > 0, spellcheck: 'false', autocapitalize: 'off', value: text, oninput, onkeydown: keepIndent})));
}

/** Lists a file's faults. A click on one calls showText, and puts the cursor there. */
export const faultList = ({name, text}, showText) => h('ul.faults', {id: 'faults', 'aria-live': 'polite'}, faultsIn(name).map(({line, column, message}) =>
  h('li', null, h('button', {disabled: !line || text === undefined, onclick: () => { showText(); goToLine(line, column); }}, line && h('b', null, `Line ${line}`), message))));

/** Shows a text that changed elsewhere. Drawing leaves the box with the cursor alone, and the next key would write its old text back. */
export function followText() {
  const box = byId('draft'), text = fileNamed(box?.name)?.text;
  if (text === undefined || text === box.value) return;
  const {selectionStart, selectionEnd} = box;
  box.value = text;
  box.setSelectionRange(selectionStart, selectionEnd);
}
