// Scene: a form for the obstacles that a party meets, and how it fares.

import {firstFailure} from './answers.js';
import {chips, menu, slider} from './controls.js';
import {countersOf, countersPart, endingsPart, faultsOfCounter, resourcesPart} from './counters.js';
import {h, notify} from './dom.js';
import {addFile, fileNamed, filesOf, isYAML} from './drafts.js';
import {act, among, explainIn, keysIn, otherKeys, setting} from './entries.js';
import {bookOf, fact, fileCalled, fileOrExample, rulesCalled} from './facts.js';
import {filesPanel} from './files.js';
import {contentOf, faultsAt, inBrief, lookUp, textField, tickField, withContent} from './forms.js';
import {nameOf} from './members.js';
import {idOf} from './names.js';
import {obstaclesPart} from './obstacles.js';
import {adviceOnMissing, awaitingExample, membersUnder, partyFile, rulesField} from './party.js';
import {level, rulesetMenu, sliders} from './question.js';
import {allWays, pathsIn, titleAt} from './scene-file.js';
import {addressWith, get, refresh} from './state.js';

let showsMembers = false;

/** The names of the rulesets that a scene is played under. With none, that on show stands in. */
const rulesIn = (content) => [lookUp(content, ['rules']) ?? []].flat().flatMap((text) => inBrief(text).split(',')).map((name) => name.trim()).filter(Boolean);

const rulesOf = (content) => rulesIn(content).map(rulesCalled).find(Boolean) ?? get('rules');

/** The path of the characters that stand in the scene's own file, if any do. */
const ownMembersIn = (content) => [['party'], ['party', 'characters']].find((path) => Array.isArray(lookUp(content, path)));

const partyNameIn = (content) => (typeof lookUp(content, ['party']) === 'string' ? lookUp(content, ['party']) : '');

/** The page's example is not the party that a scene means, though it may have that name. */
function partyFileOf(content) {
  const file = fileCalled(partyNameIn(content));
  return file?.untouched ? undefined : file;
}

/** Returns the names and the skills of those who play. Characters of a build have neither. */
function partyOf(content, rules) {
  const path = ownMembersIn(content), file = partyFileOf(content);
  if (path) {
    const members = lookUp(content, path);
    return {names: members.map(nameOf), skills: [...new Set(members.flatMap((member) => keysIn(lookUp(member, ['skills']))).map(idOf))]};
  }
  const facts = file && fact('party', {rules, party: file.name}).value;
  return {names: facts?.members.map(({name}) => name) ?? [], skills: facts?.skills ?? []};
}

/** Says which file the scene needs and the page lacks, if any. */
function adviceOn(content) {
  const rules = rulesIn(content).find((name) => idOf(name) !== 'all' && !rulesCalled(name)), party = partyNameIn(content), file = partyFileOf(content);
  if (rules) return adviceOnMissing('This scene', rules, 'Rules');
  if (party && !file) return adviceOnMissing('This scene', party, 'Party');
  const theirs = file && isYAML(file) && inBrief(lookUp(contentOf(file), ['rules']));
  return theirs && !rulesCalled(theirs) && adviceOnMissing(file.name, theirs, 'Written for” in the view “Party');
}

/** Characters who stood in the scene's own file are kept as a party. A chosen example is one no longer, so it stays as it is. */
function chooseParty(file, name) {
  const by = `party ${Date.now()}`, label = "the choice of the scene's party";
  act(file, label, async (content) => {
    const path = ownMembersIn(content), chosen = fileNamed(name);
    if (chosen?.untouched) addFile({...chosen, untouched: false}, {label, by});
    if (path && !file.untouched) {
      const own = path.length > 1 ? lookUp(content, ['party']) : {rules: rulesIn(content)[0], characters: lookUp(content, path)};
      const kept = await partyFile(file.name.replace(/\.[^.]*$/, '-party.yaml'), own);
      addFile(kept, {label, by});
      notify(`The scene's own characters are kept as ${kept.name}.`);
    }
    return [setting(['party'], name)];
  }, {by}).then(refresh); // the scene's text stays the same if it had that name already
}

function partyField(file, content, book) {
  const name = partyNameIn(content), isOwn = Boolean(ownMembersIn(content)), chosen = partyFileOf(content)?.name;
  const needsSkills = book?.skills.length === 0 && allWays(content).some((way) => lookUp(content, [...way, 'skill'])); // which only a party brings
  const choices = [
    isOwn && ['/', 'Its own characters'], name && !chosen && ['?', `${name} (missing)`],
    (!needsSkills || !isOwn && !name) && ['', 'Four trained characters'], ...filesOf('party').map((party) => [party.name, party.name]),
  ];
  return h('div.field', {id: 'scene-party-frame'}, h('label', {for: 'scene-party'}, 'Party'),
    menu(null, isOwn ? '/' : chosen ?? (name && '?'), choices.filter(Boolean), (picked) => chooseParty(file, picked), {id: 'scene-party'}),
    !isOwn && h('a.plain', {id: 'to-party', href: addressWith({view: 'party', ...chosen && {party: chosen}})}, chosen ? 'Edit it' : 'Enter yours'));
}

function ownMembers(file, content, rules) {
  const path = ownMembersIn(content), toggle = () => {
    showsMembers = !showsMembers;
    refresh();
  };
  const theirs = inBrief(lookUp(content, ['party', 'rules'])), facts = path && showsMembers && fact('party', {scene: file.name, rules}).value;
  return path && h('div', {id: 'own-members'},
    h('button.opener', {id: 'open-members', 'aria-expanded': showsMembers, onclick: toggle}, lookUp(content, path).map(nameOf).join(', ')),
    showsMembers && membersUnder(rulesCalled(theirs) ?? facts?.written_for ?? rules, {file, path, members: lookUp(content, path), facts}));
}

function sceneForm(file, content) {
  const rules = rulesOf(content), book = bookOf(rules), {value: traits, error} = fact('traits', {rules});
  return [
    textField(file, ['name'], {label: 'Name', undo: "the scene's name"}), rulesField(file, 'Rules', 'Those chosen above the answer'),
    partyField(file, content, book), ownMembers(file, content, rules),
    h('label.check', {id: 'scene-stress'}, tickField(file, ['stress'], {bare: true, label: 'In danger or distracted'}), 'In danger or distracted throughout'),
    otherKeys(file, [], among('name', 'rules', 'party', 'stress', 'counters', 'ends', 'wins', 'resources', 'obstacles')),
    book && traits ? obstaclesPart({file, content, rules, book, traits, party: partyOf(content, rules)}) : h('p.help', {id: 'obstacles-wait', 'aria-busy': !error}, error?.message),
    countersPart(file, content), endingsPart(file, content), resourcesPart(file, content),
  ];
}

/** Tells each fault with the obstacle that it is in. */
function explainScene(file, content, failure) {
  if (!content || !explainIn(file)(failure)) return undefined;
  const told = [
    ...pathsIn(content, ['obstacles']).flatMap((path) => faultsAt(file, path).map((fault) => ({...fault, message: `${titleAt(content, path)}: ${fault.message}`}))),
    ...countersOf(content).flatMap((key) => faultsOfCounter(file, content, key)),
  ];
  return explainIn(file)({faults: failure.faults.map((fault) => told.find(({line, column}) => line === fault.line && column === fault.column) ?? fault)});
}

const plays = [['', 'The best play', 'The party plays for the highest chance of the whole scene'], ['simple', 'Simple play', 'It takes the best chance at each obstacle']];

export function scene(subject) {
  const {file, error, create} = fileOrExample('scene');
  if (!file) return awaitingExample(subject, 'scene', error);
  const content = contentOf(file), known = content?.value ? content : undefined, names = rulesIn(known), advice = known && adviceOn(known);
  const rules = rulesOf(known), traits = fact('traits', {rules}), book = bookOf(rules) ?? subject.book, explain = (failure) => explainScene(file, known, failure);
  const keys = {
    scene: file.name, rules: known && names.length === 0 ? get('rules') : '', level: known && !lookUp(known, ['party']) ? level({book}) : '',
    play: get('play'), method: 'exact', // the play is found exactly in any case, and trials would only repeat it
  };
  const target = get('target') || '70';
  return {
    open: true,
    ask: [
      keys.rules && h('div.bar', {id: 'task-bar'}, rulesetMenu(subject)),
      h('div.play-bar', {id: 'play-bar'}, chips('play', 'How the party plays', plays), sliders({book}, keys)),
    ],
    options: filesPanel(file, {form: () => withContent(file, (ready) => sceneForm(file, ready)), create}),
    parts: content ? [
      {id: 'scene', command: 'scene', keys, explain, advice},
      !advice && (traits.value?.uses.includes('dc') || book.skills.length > 0) && {
        id: 'shift', command: 'balance', keys: {...keys, target}, title: 'Tune it', waitsForTyping: true,
        explain: ({faults}) => faults && firstFailure() && 'This waits until the scene is mended.',
        tools: slider('target', 'Target chance', {min: 5, max: 95, step: 5, value: target, show: (n) => `${n}%`}),
      },
    ] : [],
  };
}
