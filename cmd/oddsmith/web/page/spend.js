// Spend: the best ranks for some tasks, and what they cost in each ruleset.

import {chips, group, number, select, slider, tick, toggle} from './controls.js';
import {h} from './dom.js';
import {chosenParty, level, partyMenu, rulesetMenu, settingRow, sheetGroup, sliders} from './question.js';
import {searchBox} from './search.js';
import {offered} from './server.js';
import {all, change, get, has} from './state.js';

const aims = [
  ['', 'What points buy', 'The mean chance against the points spent'],
  ['budget', 'The best ranks', 'Those with the highest mean chance'],
  ['target', 'The price of a chance', 'The fewest points that give it at every task'],
];

/** Offers the rulebooks that have budgets, and the served files. The address also lists the ruleset on show, so that it can say that no other is ticked. */
function rivalsGroup() {
  const options = offered.filter(({id, compared, file}) => id !== get('rules') && (compared || file));
  const rivals = options.filter(({id, compared}) => (has('beside') ? all('beside').includes(id) : compared)).map(({id}) => id);
  const set = (id, on) => change({beside: [get('rules'), ...on ? [...rivals, id] : rivals.filter((other) => other !== id)]});
  return {rivals, controls: group('beside', 'Compare with', options.map(({id, name}) => tick('beside', id, rivals.includes(id), (on) => set(id, on), name)))};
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
  const concept = has('tasks') ? [] : all('concept'), character = characterOf(subject, aim), {rivals, controls} = rivalsGroup();
  const settings = subject.book.settings.filter(({id}) => subject.book.lasting.includes(id));
  const keys = {
    rules: [get('rules'), ...rivals], task: concept, tasks: get('tasks'), ...character.keys,
    set: all('set').filter((text) => settings.some(({id}) => text.startsWith(`${id}=`))),
    target: aim === 'target' ? get('target') || '55' : '',
    points: aim === 'budget' && !character.keys.class && !character.keys.party ? get('points') || '20' : '',
  };
  return {
    ask: [
      conceptBar(subject, concept), chips('aim', 'What to find', aims, {value: aim}),
      sliders(subject, keys,
        keys.target && slider('target', 'Target chance', {min: 5, max: 95, step: 5, value: keys.target, show: (n) => `${n}%`}),
        keys.points && slider('points', 'Skill points', {min: 0, max: 120, value: keys.points})),
    ],
    options: [sheetGroup(subject), character.controls, controls, group('general', 'Ruleset settings', settings.map(settingRow))],
    parts: [{id: 'spend', command: 'spend', keys}],
  };
}
