// Controls, each bound to a key of the address.

import {firstFailure, isUnused} from './answers.js';
import {h} from './dom.js';
import {all, change, get, has} from './state.js';

export const signed = (n) => (n >= 0 ? `+${n}` : `−${-n}`);

const noEffect = (key) => isUnused(key) && h('small.unused', null, 'no effect here');

export const button = (id, label, onclick, title) => h('button.small', {id, onclick, title}, label);

export const group = (id, title, ...children) =>
  children.flat().some(Boolean) && h('section.group', {id: `group-${id}`, 'aria-label': title}, h('h2', null, title), children);

/** The range stretches to a value from beyond it, as one in a bookmark may be. stored gives what the address holds for a value. */
export function slider(key, label, {min, max, value = get(key), show = String, step = 1, stored = String, aside}) {
  const n = Number(value), shown = isNaN(n) ? value : show(n);
  return h('div.slider', {id: `slider-${key}`, 'data-unused': isUnused(key)},
    h('span', null, label, noEffect(key)),
    h('output', {'aria-hidden': true}, shown),
    h('small.aside', null, aside),
    h('input', {
      type: 'range', name: key, 'aria-label': label, 'aria-valuetext': shown, min: n < min ? n : min, max: n > max ? n : max, step, value: String(value),
      oninput: (event) => change({[key]: stored(event.target.value)}, key),
    }));
}

/** A box for a number. While it holds half of one, such as a lone minus, nothing changes. */
export function numberBox(name, value, set, attributes) {
  const oninput = ({target}) => target.validity.valid && set(target.value);
  return h('input', {type: 'number', name, value, oninput, ...attributes});
}

export const row = (key, label, control, title) => h('label.row', {id: `row-${key}`, title}, h('span', null, label, noEffect(key)), control);

export const number = (key, label, placeholder) =>
  row(key, label, numberBox(key, get(key), (value) => change({[key]: value}, key), {placeholder}));

/** Options are [value, name], or [name, options] for a group. */
export function menu(name, value, options, set, attributes) {
  const entry = ([first, second]) => (Array.isArray(second)
    ? second.length > 0 && h('optgroup', {label: first}, second.map(entry))
    : h('option', {value: first}, second));
  return h('select', {name, value, onchange: ({target}) => set(target.value), ...attributes}, options.map(entry));
}

export const select = (key, label, options, set = (value) => change({[key]: value})) => row(key, label, menu(key, get(key), options, set));

/** A few choices side by side, as [value, name, what it means]. One for which whyNot has a reason cannot be chosen. */
export function chips(key, label, options, {value = get(key), set = (chosen) => change({[key]: chosen}), whyNot} = {}) {
  return h('div.chips', {id: `chips-${key}`, role: 'radiogroup', 'aria-label': label}, options.filter(Boolean).map(([id, name, title]) =>
    h('label', {title: whyNot?.(id) || title},
      h('input', {type: 'radio', name: key, value: id, checked: id === value, disabled: Boolean(whyNot?.(id)), onchange: () => set(id)}), name)));
}

export function tick(name, value, checked, set, label, detail, title) {
  return h('label.tick', {id: `tick-${name}-${value}`, title},
    h('input', {type: 'checkbox', name, value, checked, onchange: ({target}) => set(target.checked)}),
    h('span', null, label), detail && h(detail.length > 16 ? 'small.long' : 'small', null, detail));
}

export const toggle = (key, label) =>
  tick(key, 'yes', get(key) !== '', (on) => change({[key]: on ? 'yes' : ''}), label, isUnused(key) && 'no effect here');

/** A box with one value of a key on each line, and under it the reason why they have no answer. */
export function lines(key, label, rows) {
  const failure = firstFailure();
  return [
    h('textarea.code', {
      id: `lines-${key}`, name: key, rows, 'aria-label': label, 'aria-invalid': Boolean(failure), 'aria-describedby': `about-${key}`,
      spellcheck: 'false', autocapitalize: 'off', value: all(key).join('\n'),
      oninput: ({target}) => change({[key]: target.value.split('\n').map((line) => line.trim())}, key),
    }),
    h('pre.error.beside', {id: `about-${key}`, role: 'alert'}, failure),
  ];
}

/** A tick for each ruleset to compare with, as [id, name]. It returns the ids that are ticked, and the ticks. */
export function rivalTicks(key, options, usual) {
  const chosen = has(key) ? all(key) : usual;
  // With no key in the address the usual ones would come back, so it never goes empty.
  const set = (id, on) => change({[key]: [...chosen.filter((other) => other !== id && other !== 'none'), on ? id : 'none']});
  return {
    rivals: options.map(([id]) => id).filter((id) => chosen.includes(id)),
    ticks: options.map(([id, name]) => tick(key, id, chosen.includes(id), (on) => set(id, on), name)),
  };
}

/** Fills the track of each slider up to its thumb, which CSS alone cannot. */
export function paintSliders() {
  for (const {style, value, min, max} of document.querySelectorAll('[type=range]')) style.setProperty('--share', (value - min) / (max - min));
}
