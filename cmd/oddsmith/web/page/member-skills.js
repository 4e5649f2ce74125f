// The rows of a party's skills. A member has a skill as a whole bonus, or as its parts.

import {signed} from './controls.js';
import {h} from './dom.js';
import {act, addMenu, keysIn, signButton} from './entries.js';
import {entriesOf, inBrief, lookUp, numberField, tickField} from './forms.js';
import {idOf, titleOf} from './names.js';
import {refresh} from './state.js';

const partNames = {ranks: 'Ranks', ability: 'Ability modifier', misc: 'Other modifiers', cross_class: 'Not a class skill', bonus: 'Whole bonus'};

const nameOfPart = ({traits}, part) => (part === 'ability' && traits.ability ? 'Ability' : partNames[part]);

const opened = new Set(); // the skills that show all their parts
const partsSeen = new Map(); // by file and skill: a row stays when its last number is deleted, as the cursor is in it

/** Returns the key under which a member has a skill: its id or its name, in any spelling. */
export const keyOfSkill = (member, {id, name}) => keysIn(lookUp(member, ['skills'])).find((key) => [id, idOf(name)].includes(idOf(key)));

/** Returns a member's training in a skill, with a whole bonus as one of the parts. */
function trainingOf(member, skill) {
  const training = lookUp(member, ['skills', keyOfSkill(member, skill) ?? skill.id]);
  return typeof training === 'string' ? {entries: [['bonus', training]]} : training;
}

/** Returns the edits that give a member one part of a skill. A whole bonus and the other parts take each other's place. */
export function setPart(content, memberPath, skill, part, value) {
  const member = lookUp(content, memberPath), path = [...memberPath, 'skills', keyOfSkill(member, skill) ?? skill.id];
  const isWhole = lookUp(trainingOf(member, skill), ['bonus']) !== undefined;
  if (value === '' && isWhole !== (part === 'bonus')) return [];
  if (value === '') return [isWhole ? {path, set: {}} : {path: [...path, part], remove: true}];
  if (part === 'bonus') return [{path, set: value}];
  return [isWhole ? {path, set: {[part]: value}} : {path: [...path, part], set: value}];
}

/** The skills that anyone has, and the one that is rolled: in the ruleset's order, and then as they were written. */
function skillsOf({members, book, rolled}) {
  const known = book.skills.filter((skill) => skill.id === rolled || members.some((member) => keyOfSkill(member, skill)));
  const others = members.flatMap((member) => keysIn(lookUp(member, ['skills'])).filter((key) => !known.some((skill) => keyOfSkill(member, skill) === key)));
  return [...known, ...new Map(others.map((key) => [idOf(key), {id: idOf(key), name: titleOf(key)}])).values()];
}

const partsInUse = ({members}, skills) =>
  Object.keys(partNames).filter((part) => skills.some((skill) => members.some((member) => lookUp(trainingOf(member, skill), [part]) !== undefined)));

/** Returns the title of the skills' rows, the rows, and the control that adds a skill. */
export function skillRows(table) {
  const {traits, book} = table, skills = skillsOf(table);
  const parts = [...['ranks', 'ability', 'misc'].filter((part) => traits.uses.includes(part)), ...book.classes.length ? ['cross_class'] : [], 'bonus'];
  const allWhole = String(partsInUse(table, skills)) === 'bonus', main = allWhole ? 'bonus' : parts[0];
  return {title: `Skills: ${nameOfPart(table, main).toLowerCase()}`, rows: skills.map((skill) => rowsOf(table, skill, parts, main)), adder: adder(table, skills)};
}

function rowsOf(table, skill, parts, main) {
  const {file, members, row} = table, topic = `${file.name} ${skill.id}`, isOpen = opened.has(topic);
  const inUse = partsInUse(table, [skill]);
  const wanted = [...inUse, ...isOpen ? parts : [], ...String(inUse) === 'bonus' ? [] : [main], ...partsSeen.get(topic) ?? []];
  const shown = Object.keys(partNames).filter((part) => wanted.includes(part));
  partsSeen.set(topic, document.activeElement.closest('.members td') ? shown : []);
  const toggle = () => {
    if (!opened.delete(topic)) opened.add(topic);
    partsSeen.delete(topic);
    refresh();
  };
  const heading = (part) => h('div.skill', null,
    !table.fixed && h('button.opener', {
      id: `open-${skill.id}`, title: 'Other modifiers, or a whole bonus', 'aria-label': `All the parts of ${skill.name}`, 'aria-expanded': isOpen, onclick: toggle,
    }),
    h('span', null,
      table.roll ? h('button.rolls', {id: `roll-${skill.id}`, title: 'Show its odds', 'aria-pressed': skill.id === table.rolled, onclick: () => table.roll(skill)}, skill.name) : skill.name,
      part !== main && h('small', null, nameOfPart(table, part).toLowerCase())),
    !table.fixed && members.some((member) => keyOfSkill(member, skill)) &&
      signButton(`remove-skill-${skill.id}`, '×', `Remove ${skill.name} from all`, () => removeSkill(table, skill)));
  return shown.map((part, k) =>
    row(`skill-${skill.id}-${part}`, k ? h('span.part', null, nameOfPart(table, part)) : heading(part), (i) => partCell(table, skill, part, i, k === 0)));
}

function partCell(table, skill, part, i, isFirst) {
  const {path, members, cell, facts, traits} = table;
  const shown = inBrief(lookUp(trainingOf(members[i], skill), [part]));
  const {bonus, most_ranks: most} = facts?.members[i]?.skills[skill.id] ?? {};
  const addsUp = isFirst && part !== 'bonus' && bonus !== undefined && traits.uses.includes('level'); // elsewhere the numbers are dice or a percentage
  const aside = part === 'ranks' && Number(shown) > most ? h('small.total.over', {title: 'The rules allow no more ranks'}, `max ${most}`)
    : addsUp && h('small.total', {title: 'The whole bonus'}, signed(bonus));
  return cell(part === 'cross_class' ? tickField : numberField, i, ['skills', keyOfSkill(members[i], skill) ?? skill.id, part], `${skill.name}: ${nameOfPart(table, part).toLowerCase()}`, {
    shown, aside, min: part === 'ranks' ? 0 : undefined, write: (value, _, content) => setPart(content, [...path, i], skill, part, value),
  });
}

function removeSkill({file, path}, skill) {
  act(file, `removing ${skill.name}`, (content) => lookUp(content, path).flatMap((member, i) =>
    (keyOfSkill(member, skill) ? [{path: [...path, i, 'skills', keyOfSkill(member, skill)], remove: true, prune: true}] : [])), {focus: '#add-skill'});
}

/** A game with no list of skills takes any name. */
function adder({file, path, book}, shown) {
  const add = (id, name) => act(file, `adding ${name}`, (content) => {
    const isThere = entriesOf(lookUp(content, [...path, 0, 'skills'])).some(([key]) => idOf(key) === id);
    return isThere ? [] : [{path: [...path, 0, 'skills', book.skills.length ? id : name], set: {}}];
  }, {focus: `[id^="row-skill-${id}-"]:has(.skill) td:nth-child(2) input`});
  if (book.skills.length) {
    const others = book.skills.filter((skill) => !shown.includes(skill));
    return addMenu('add-skill', 'Skill', others.map(({id, name}) => [id, name]), (id) => add(id, others.find((skill) => skill.id === id).name));
  }
  const onchange = ({target}) => {
    const name = target.value.trim();
    target.value = '';
    if (idOf(name)) add(idOf(name), name);
  };
  return h('input.add', {id: 'add-skill', type: 'text', placeholder: '+ Skill: type its name', 'aria-label': 'Name of a new skill', autocomplete: 'off', onchange});
}
