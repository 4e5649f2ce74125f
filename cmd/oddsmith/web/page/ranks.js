// Takes the ranks that Spend chose into a member of a party.

import {firstAnswer, withFirstAnswer} from './answers.js';
import {h, notify} from './dom.js';
import {addFile, isYAML} from './drafts.js';
import {act, keysIn} from './entries.js';
import {bookOf} from './facts.js';
import {contentOf, lookUp} from './forms.js';
import {keyOfSkill, setPart} from './member-skills.js';
import {nameOf} from './members.js';
import {unusedName} from './names.js';
import {nameInFiles, partyFile, studyParty} from './party.js';
import {chosenParty} from './question.js';
import {addressWith, change, get} from './state.js';

/** Returns the edits that give a member just these ranks. Other modifiers stay, and whole bonuses go, as Spend left them out. */
function giving(content, path, ranks, book) {
  const member = lookUp(content, path);
  return book.skills.flatMap((skill) => {
    if (ranks[skill.id]) return setPart(content, path, skill, 'ranks', String(ranks[skill.id]));
    const key = keyOfSkill(member, skill), hasMore = key && keysIn(lookUp(member, ['skills', key])).some((part) => !/^(ranks|bonus)$/i.test(part));
    return key ? [{path: [...path, 'skills', key, ...hasMore ? ['ranks'] : []], remove: true}] : [];
  });
}

/** The character that the controls describe, with some ranks. */
function custom({level, class: ownClass, ability, misc, 'cross-class': crossClass, set = []}, ranks) {
  const parts = {ability: ability?.[0], misc: misc?.[0], cross_class: crossClass && true};
  return {
    level: level?.[0], class: ownClass?.[0], set: set.length ? Object.fromEntries(set.map((text) => text.split('='))) : undefined,
    skills: Object.fromEntries(Object.entries(ranks).map(([id, n]) => [id, {ranks: n, ...parts}])),
  };
}

/** The chosen party, if its form can take ranks in the skills of the ruleset on show: {file, members, book}. */
function takingParty(all) {
  const file = chosenParty(), {facts, rules, isForeign} = file && isYAML(file) ? studyParty(file) : {};
  const members = facts && !isForeign && lookUp(contentOf(file), ['characters']), book = rules && bookOf(rules);
  const hasSkills = all.every(({ranks}) => Object.keys(ranks).every((id) => book?.skills.some((skill) => skill.id === id)));
  return Array.isArray(members) && book && hasSkills && {file, members, book};
}

const done = (label) => notify(`Done: ${label}.`);

/** Gives an action Spend's keys and its ranks for a member, or for the custom character, as soon as they are for what the controls show. */
const withRanks = (character, action) => withFirstAnswer(({keys, ranks}) => action(ranks.find((best) => best.character === character).ranks, keys));

function give({file, book}, name, character) {
  const label = `giving ${name} the best ranks`;
  withRanks(character, (ranks) => act(file, label, (content) =>
    giving(content, ['characters', lookUp(content, ['characters']).map(nameOf).indexOf(name)], ranks, book), {meanwhile: () => done(label)}));
}

/** Adds the custom character, or a copy of a member. */
function add({file, book}, character) {
  const label = `adding ${character ? `a copy of ${character}` : 'a member'} with the best ranks`;
  withRanks(character, (ranks, keys) => act(file, label, (content) => {
    const members = lookUp(content, ['characters']), names = members.map(nameOf), path = ['characters', members.length];
    const name = unusedName(character ?? 'New member', names), original = members[names.indexOf(character)];
    if (!original) return [{path, set: {name, ...custom(keys, ranks)}}];
    return [{path, set: original}, {path: [...path, 'name'], set: name}, ...giving({entries: [['characters', [...members, original]]]}, path, ranks, book)];
  }, {meanwhile: () => done(label)}));
}

function startParty() {
  withRanks(undefined, async (ranks, keys) => {
    const file = await partyFile('party.yaml', {rules: nameInFiles(get('rules')), characters: [{name: 'New member', ...custom(keys, ranks)}]});
    addFile(file);
    change({party: file.name});
    done(`starting ${file.name} with the best ranks`);
  });
}

function choices(all) {
  const party = takingParty(all), button = (label, onclick, title) => h('button.small', {onclick, 'aria-label': title}, label);
  if (!all[0].character) {
    if (!party) return button('+ A member of a new party', startParty);
    return [party.members.map(nameOf).map((name) => button(name, () => give(party, name), `Give them to ${name}`)), button('+ A new member', () => add(party))];
  }
  if (!party) return h('span.help', null, isYAML(chosenParty()) ? 'For that, choose the ruleset that the party is written for.' : 'A spreadsheet cannot take them. Make a copy of it in Party.');
  return all.map(({character}) => h('span', null,
    button(character, () => give(party, character, character), `Give them to ${character}`),
    h('button.plain', {onclick: () => add(party, character), 'aria-label': `Give them to a copy of ${character}`}, 'or a copy')));
}

/** The buttons that take Spend's ranks under the ruleset on show, where it has chosen any. */
export function rankButtons() {
  const {ranks, keys} = firstAnswer() ?? {};
  return ranks && keys.rules[0] === get('rules') && (!keys.party || chosenParty()) && h('div.buttons', {id: 'take-ranks'},
    h('b', null, 'Give the ranks to'), choices(ranks), chosenParty() && h('a.plain', {id: 'see-party', href: addressWith({view: 'party'})}, 'See the party'));
}
