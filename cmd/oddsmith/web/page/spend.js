// Spend: the best ranks for some tasks, and what they cost in each ruleset.

import {chips, group, number, rivalTicks, select, slider, toggle} from './controls.js';
import {h} from './dom.js';
import {chosenParty, level, partyMenu, rulesetMenu, settingRow, sheetGroup, sliders} from './question.js';
import {rankButtons} from './ranks.js';
import {searchBox} from './search.js';
import {offered} from './server.js';
import {all, change, get, has} from './state.js';

const aims = [
  ['', 'What points buy', 'The mean chance against the points spent'],
  ['budget', 'The best ranks', 'Those with the highest mean chance'],
  ['target', 'The price of a chance', 'The fewest points that give it at every task'],
];

/** Offers the rulebooks that have budgets, and the served files. */
function rivalsGroup() {
  const options = offered.filter(({id, compared, file}) => id !== get('rules') && (compared || file)).map(({id, name}) => [id, name]);
  const {rivals, ticks} = rivalTicks('beside', options, offered.filter(({compared}) => compared).map(({id}) => id));
  return {rivals, controls: group('beside', 'Compare with', ticks)};
}

/** Says why a ruleset has nothing to spend on, if so. */
function whyLeftOut({name, has_budget: hasBudget, skills, unread}) {
  if (!hasBudget) return `${name} has no skill points. To give it some, add a budget in House rules.`;
  return !unread && !has('tasks') && !skills.some(({tasks}) => tasks?.length) && `${name} has no tasks to buy ranks for. Add some in House rules, or drop a spreadsheet of them on the page.`;
}

/** The box that adds a task, or all those of a skill, and a button to remove each. */
function conceptBar(subject, concept) {
  const {book} = subject, tasks = book.skills.flatMap((skill) => skill.tasks ?? []);
  const add = ({skill, task}) => {
    const ids = task ? [task] : book.skills.find(({id}) => id === skill)?.tasks?.map(({id}) => id);
    change({concept: skill ? [...new Set([...concept, ...ids ?? []])] : '', tasks: ''});
  };
  const button = (id) => h('button.small', {title: 'Remove', 'data-task': id, onclick: () => change({concept: concept.filter((other) => other !== id)})},
    `${tasks.find((task) => task.id === id)?.name ?? id} ×`);
  const prompt = concept.length ? 'Add a task' : `${get('tasks') || 'All shared tasks'}, or pick your own`;
  return [
    h('div.bar', {id: 'task-bar'}, rulesetMenu(subject), searchBox({book}, false, add, prompt)),
    concept.length > 0 && h('div.buttons', {id: 'concept'}, concept.map(button),
      h('button.plain', {id: 'clear-concept', onclick: () => change({concept: ''})}, 'All shared tasks')),
  ];
}

/** A curve shows every class at once, so it takes neither a class nor a party. */
function characterOf(subject, aim) {
  const {classes} = subject.book, party = aim && get('build') === 'party' && chosenParty()?.name;
  const chosen = aim && get('class');
  return {
    keys: party ? {party} : {level: level(subject), ability: get('ability'), misc: get('misc'), ...chosen ? {class: chosen} : {'cross-class': get('cross-class')}},
    controls: group('character', 'Character',
      aim && chosenParty() && chips('build', 'Character', [['own', 'Custom'], ['party', 'Your party', chosenParty().name]], {value: party ? 'party' : 'own'}),
      party && partyMenu(),
      !party && [
        aim && classes.length > 0 && select('class', 'Class', [['', 'Any'], ...classes.map(({id, name}) => [id, name])]),
        number('ability', 'Ability modifier', '0'), number('misc', 'Other modifiers', '0'), !chosen && toggle('cross-class', 'Not a class skill'),
      ].filter(Boolean)),
  };
}

export function spend(subject) {
  const aim = aims.some(([id]) => id === get('aim')) ? get('aim') : '';
  const leftOut = whyLeftOut(subject.book), concept = has('tasks') || leftOut ? [] : all('concept');
  const character = characterOf(subject, aim), {rivals, controls} = rivalsGroup();
  const settings = subject.book.settings.filter(({id}) => subject.book.lasting.includes(id));
  const keys = {
    rules: leftOut ? rivals : [get('rules'), ...rivals], task: concept, tasks: get('tasks'), ...character.keys,
    set: all('set').filter((text) => settings.some(({id}) => text.startsWith(`${id}=`))),
    target: aim === 'target' ? get('target') || '55' : '',
    points: aim === 'budget' && !character.keys.class && !character.keys.party ? get('points') || '20' : '',
  };
  return {
    ask: [
      leftOut ? h('div.bar', {id: 'task-bar'}, rulesetMenu(subject), h('p.help', null, leftOut, rivals.length > 0 && ' Below are the rulesets ticked under “Compare with”.')) : conceptBar(subject, concept),
      chips('aim', 'What to find', aims, {value: aim}),
      sliders(subject, keys,
        keys.target && slider('target', 'Target chance', {min: 5, max: 95, step: 5, value: keys.target, show: (n) => `${n}%`}),
        keys.points && slider('points', 'Skill points', {min: 0, max: 120, value: keys.points})),
      aim && rankButtons(),
    ],
    options: [sheetGroup(subject), character.controls, controls, group('general', 'Ruleset settings', settings.map(settingRow))],
    parts: [{id: 'spend', command: 'spend', keys, advice: keys.rules.length === 0 && 'Tick a ruleset under “Compare with”, to see what its points buy.'}],
  };
}
