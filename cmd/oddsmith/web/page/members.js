// The table of a party's members: a column for each, and a row for each of their numbers.

import {h} from './dom.js';
import {act, addButton, addMenu, fieldAt, keysIn, setting, signButton} from './entries.js';
import {inBrief, lookUp, menuField, numberField, sameKey, textField} from './forms.js';
import {skillRows} from './member-skills.js';
import {idOf, titleOf, unusedName} from './names.js';
import {addressWith, refresh} from './state.js';

const usualAbilities = {str: 'Strength', dex: 'Dexterity', con: 'Constitution', int: 'Intelligence', wis: 'Wisdom', cha: 'Charisma'};

/** The engine knows an ability by its first three letters. */
const abilityIn = (key) => idOf(key).slice(0, 3);

const addedSettings = new Set(); // rows that stay, although nobody has a value in them

export const nameOf = (member) => inBrief(lookUp(member, ['name']));

/**
 * Draws the members that stand as a list at a path of a file.
 * party is {file, path, members, book, traits, facts}; one that is fixed cannot be edited. rolled and roll say and change which skill is asked about,
 * and chances are the members' own at it, for a screen on which the answer is out of sight.
 */
export function memberTable(party) {
  const {members, book, traits} = party, anyoneHas = (key) => members.some((member) => lookUp(member, [key]) !== undefined);
  const table = {
    ...party,
    /** Draws the field of member i at some keys, or just its value. */
    cell: (draw, i, keys, label, options) => h('td', null, party.fixed
      ? [h('span.fixed', null, options.shown ?? inBrief(lookUp(members[i], keys))), options.aside]
      : fieldAt(draw, party.file, [...party.path, i, ...keys], {bare: true, label: `${nameOf(members[i])}'s ${label}`, ...options})),
    row: (id, heading, cellOf) => h('tr', {id: `row-${id}`}, h('th', {scope: 'row'}, heading), members.map((member, i) => cellOf(i, member))),
    section: (id, title, ...rows) => rows.flat(2).some(Boolean) &&
      h('tbody', {id: `rows-${id}`}, h('tr.heading', null, h('th', {scope: 'rowgroup', colspan: members.length + 1}, h('span', null, title))), rows),
  };
  const classes = [['', 'None'], ...book.classes.map(({id, name}) => [id, name])], skills = skillRows(table), settings = settingRows(table);
  return [
    h('div.members', {id: 'members', 'data-size': members.length <= 4 ? 'small' : members.length <= 6 ? 'middling' : 'large'}, h('table', {'aria-label': 'Members'},
      h('thead', null, h('tr', null, h('td'), members.map((member, i) => heading(party, member, i)))),
      h('tbody', {id: 'rows-first'},
        party.chances && table.row('chance', 'Chance', (_, member) => h('td', null, Object.hasOwn(party.chances, nameOf(member)) ? party.chances[nameOf(member)] : '–')),
        (traits.uses.includes('level') || anyoneHas('level')) && table.row('level', 'Level', (i) => table.cell(numberField, i, ['level'], 'level', {min: 0})),
        (book.classes.length > 0 || anyoneHas('class')) && table.row('class', 'Class', (i, member) => table.cell(menuField, i, ['class'], 'class', {
          choices: classes, shown: [lookUp(member, ['class']) ?? []].flat().join('/'),
        })),
        party.facts?.members.some(({points}) => points) && table.row('points', pointsHeading(party), (i) => pointsCell(party.facts.members[i]?.points))),
      table.section('skills', skills.title, skills.rows),
      table.section('abilities', traits.ability ? 'Abilities' : 'Ability modifiers', abilityRows(table)),
      table.section('settings', 'Settings', settings.rows))),
    !party.fixed && h('div.buttons', {id: 'member-buttons'}, addButton('add-member', 'Member', () => addMember(party)), skills.adder, settings.adder),
  ];
}

function heading(party, member, i) {
  const {file, path, members} = party, name = nameOf(member);
  const remove = () => act(file, `removing ${name}`, () => [{path: [...path, i], remove: true}], {focus: '#add-member'});
  return h('th', {scope: 'col', 'aria-label': name}, party.fixed ? name : [
    fieldAt(textField, file, [...path, i, 'name'], {bare: true, label: `Name of member ${i + 1}`, undo: `the name of ${name}`, write: (typed, to) => (typed ? [setting(to, typed)] : [])}),
    h('div.signs', null,
      h('button.plain', {id: `copy-member-${i}`, 'aria-label': `Copy ${name}`, onclick: () => addMember(party, i)}, 'Copy'),
      signButton(`remove-member-${i}`, '×', `Remove ${name}`, remove, members.length === 1)),
  ]);
}

/** Adds a copy of a member or, with none, an untrained one of the last one's level. */
function addMember({file, path}, original) {
  act(file, original === undefined ? 'adding a member' : 'copying a member', (content) => {
    const members = lookUp(content, path) || [], copied = members[original], level = lookUp(members.at(-1), ['level']);
    const name = unusedName(copied ? nameOf(copied) : 'New member', members.map(nameOf));
    const entries = copied?.entries.map(([key, value]) => [key, sameKey(key, 'name') ? name : value]);
    return [{path: [...path, members.length], set: entries ? {entries} : {name, level}}];
  }, {focus: '.members thead input'});
}

const pointsHeading = ({spends}) => ['Skill points', spends && h('a.plain', {id: 'find-ranks', href: addressWith(spends)}, 'Find the best ranks')];

function pointsCell(points) {
  if (!points) return h('td');
  const {spent, granted, reserved, reserve} = points, over = spent - granted;
  return h(over > 0 ? 'td.points.over' : 'td.points', null,
    h('span', null, h('b', null, String(spent)), ` of ${granted}`),
    h('progress', {max: Math.max(1, granted), value: Math.min(spent, granted), 'aria-hidden': true}),
    over > 0 && h('small', null, `${over} too many`),
    reserve > 0 && h('small.quiet', {title: 'Further points, which only some skills may take'}, `${reserved} of ${reserve} reserved`));
}

/** Writes a value into a mapping of a member, which goes when it is empty. */
const pruning = (value, path) => [value === '' ? {path, remove: true, prune: true} : {path, set: value}];

function abilityRows({members, traits, fixed, row, cell}) {
  const keysOf = (member) => keysIn(lookUp(member, ['abilities']));
  const known = [...!fixed && traits.abilities || [], ...members.flatMap(keysOf).map(abilityIn)];
  return [...new Set([...Object.keys(usualAbilities).filter((id) => known.includes(id)), ...known])].map((id) => {
    const name = usualAbilities[id] ?? titleOf(id);
    return row(`ability-${id}`, name, (i, member) =>
      cell(numberField, i, ['abilities', keysOf(member).find((key) => abilityIn(key) === id) ?? id], name, {placeholder: traits.ability || undefined, write: pruning}));
  });
}

function settingRows({members, book, traits, row, cell}) {
  const offers = book.settings.filter(({id}) => traits.settings?.includes(id));
  const given = members.flatMap((member) => keysIn(lookUp(member, ['set']))).map((key) => book.settings.find(({id}) => sameKey(id, key))?.id ?? key);
  for (const id of given) addedSettings.add(id);
  const shown = [...addedSettings].filter((id) => given.includes(id) || offers.some((offer) => offer.id === id));
  const add = (id) => {
    addedSettings.add(id);
    refresh();
    document.getElementById(`row-set-${id}`)?.querySelector('input, select').focus();
  };
  return {
    adder: addMenu('add-setting', 'Setting', offers.filter(({id}) => !shown.includes(id)).map(({id, name}) => [id, name]), add),
    rows: shown.map((id) => {
      const {name = titleOf(id), note, choices, default: usual} = book.settings.find((one) => one.id === id) ?? {};
      const options = choices ? {choices: [['', `As usual (${usual})`], ...choices.map((word) => [word, word])]} : {placeholder: isNaN(usual) ? '' : usual};
      return row(`set-${id}`, h('span', {title: note}, name), (i) => cell(choices ? menuField : numberField, i, ['set', id], name, {...options, write: pruning}));
    }),
  };
}
