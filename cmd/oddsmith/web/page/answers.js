// The cards that show the server's answers, each with its downloads and its command.

import {byId, h, notify, parse, patch, save} from './dom.js';
import {answersVersion, bodyOf, overview, post} from './server.js';
import {get, inGesture} from './state.js';
import {fitMaps, nameTables, showTab} from './tables.js';

const formats = {csv: 'CSV', xlsx: 'Excel', png: 'PNG', pdf: 'PDF'};
const cards = new Map();

const view = async (command, body, signal) => (await post(`view/${command}`, body, signal)).json();

const mostRecent = 12;
const recent = new Map(); // answers by what was asked, so that going Back need not wait for them again

function remember(asked, answer) {
  recent.delete(asked);
  recent.set(asked, answer);
  if (recent.size > mostRecent) recent.delete(recent.keys().next().value);
}

class Card {
  head = h('header');
  error = h('pre.error', {role: 'alert'});
  body = h('div.body');
  foot = h('footer.take');

  constructor(id, onAnswer) {
    this.node = h('section.card.answer', {id}, this.head, this.error, this.body, this.foot);
    this.onAnswer = onAnswer;
  }

  /**
   * Shows a part of a view: {id, command, keys}, and perhaps a title, tools, a first tab, further formats, and what to add to its report.
   * A part that has nothing to ask yet is {id, advice}.
   */
  show(part) {
    this.part = part;
    patch(this.head, part.title && h('h2', null, part.title), part.tools);
    if (part.advice) return this.advise(part.advice);
    const body = bodyOf(part.keys), asked = part.command + body + answersVersion();
    if (asked === this.asked) this.decorate();
    else this.ask(asked, body);
  }

  advise(text) {
    this.request?.abort();
    this.asked = this.answer = this.failure = null;
    patch(this.body, h('p.advice', {role: 'status'}, text));
    patch(this.error);
    patch(this.foot);
    this.node.classList.remove('failed');
    this.body.inert = false;
    this.node.ariaBusy = 'false';
  }

  async ask(asked, body) {
    this.asked = asked;
    this.request?.abort();
    const request = this.request = new AbortController();
    this.node.ariaBusy = 'true';
    if (this.part.waitsForTyping && document.activeElement.matches('textarea, [type=text]')) { // on one thread, it would hold up the next key's answer
      await new Promise((resolve) => { setTimeout(resolve, 500); });
      if (request.signal.aborted) return;
    }
    const answer = await (recent.get(asked) ?? view(this.part.command, body, request.signal).catch((error) => error));
    if (request.signal.aborted) return; // a newer request has the card
    // A card does not shrink under a drag, or all below it would jump.
    this.body.style.minHeight = inGesture() ? `${this.body.offsetHeight}px` : '';
    this.failure = answer instanceof Error ? answer : null;
    if (!this.failure) {
      remember(asked, answer);
      this.draw(answer);
    }
    patch(this.error, this.failure && new Text(this.part.explain?.(this.failure) || this.failure.message));
    this.node.classList.toggle('failed', Boolean(this.failure));
    this.body.inert = this.foot.inert = Boolean(this.failure);
    this.node.ariaBusy = 'false';
    this.onAnswer();
  }

  draw(answer) {
    this.answer = answer;
    patch(this.body, nameTables(parse(answer.html)));
    this.decorate();
    patch(this.foot,
      h('code', {title: 'The command that gives this answer'}, answer.command.split(/ (?=-\D)/).map((part, i) => [i > 0 && ' ', h('span', null, part)])),
      h('span.downloads', null,
        h('button.plain', {onclick: () => this.useAnswer(({command}) => copy(command, this.foot.firstChild))}, 'Copy command'),
        Object.entries({...formats, ...this.part.formats}).map(([format, name]) => name && h('button.small', {
          'data-format': format, title: `Download as ${name}`, onclick: () => this.useAnswer(({keys}) => download(this.part.command, keys, format)),
        }, name))));
  }

  decorate() {
    if (!this.answer) return;
    showTab(this.body, this.part.tab);
    this.part.decorate?.(this.body, this.answer);
    fitMaps(this.body);
  }

  /** Gives an action the answer to what the controls show, which the card may still be waiting for. */
  async useAnswer(action) {
    try {
      await overview(get('rules')); // a view is drawn only when its ruleset is described
      const outdated = this.node.ariaBusy === 'true' || this.failure;
      await action(outdated ? await view(this.part.command, bodyOf(this.part.keys)) : this.answer);
    } catch (error) {
      notify(error.message);
    }
  }

  close() {
    this.request?.abort();
    this.node.remove();
  }
}

async function copy(text, shownIn) {
  try {
    await navigator.clipboard.writeText(text);
    notify('Copied.');
  } catch { // a page that is shared over a network has no clipboard
    getSelection().selectAllChildren(shownIn);
  }
}

async function download(command, keys, format) {
  const response = await post(`download/${command}`, bodyOf({...keys, format}));
  save(`${[command.replace('/', '-'), ...keys.task ?? keys.skill ?? []].join('-')}.${format}`, await response.blob());
}

/** Shows the parts of a view. Only those whose keys have changed are asked again. */
export function showAnswers(parts, onAnswer) {
  for (const [id, card] of cards) {
    if (parts.some((part) => part.id === id)) continue;
    card.close();
    cards.delete(id);
  }
  parts.forEach((part, i) => {
    if (!cards.has(part.id)) {
      cards.set(part.id, new Card(part.id, onAnswer));
      byId('answers').insertBefore(cards.get(part.id).node, byId('answers').children[i] ?? null);
    }
    cards.get(part.id).show(part);
  });
}

const firstCard = () => cards.get(byId('answers').firstChild?.id);
export const firstAnswer = () => firstCard()?.answer;

/** Gives an action the first answer, as soon as it is for what the controls show. */
export const withFirstAnswer = (action) => firstCard().useAnswer(action);

/** Returns why the first answer failed, if it did. */
export const firstFailure = () => firstCard()?.failure?.message;

/** Returns the number at which a setting stands in the first answer, if that is one check. */
export const inForce = (setting) => firstAnswer()?.settings?.[setting];

/** Reports whether a key has no effect on the first answer. */
export const isUnused = (key) => firstAnswer()?.unused.includes(key) ?? false;

/** Returns what the first answer's check is rolled against: {key, value, open, own, usual}, as far as they apply. */
export const against = () => firstAnswer()?.against ?? {};

/** Returns the [skill, task] of each row of the spreadsheet that the first answer shows. */
export const listedTasks = () => firstAnswer()?.listed ?? [];

/** Returns the faults that the answers found in a file. */
export function faultsIn(name) {
  const found = [...cards.values()].map((card) => (card.failure?.faults ?? []).filter((fault) => fault.file === name));
  return found.find((faults) => faults.length) ?? [];
}
