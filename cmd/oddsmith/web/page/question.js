// The check that most views ask about: its task, its character and its circumstances.
// The controls come from the server's description of the ruleset.

import {against, inForce, isUnused} from './answers.js';
import {chips, group, menu, number, numberBox, row, select, signed, slider, tick, toggle} from './controls.js';
import {h} from './dom.js';
import {fileNamed, filesOf} from './drafts.js';
import {fact} from './facts.js';
import {keepButton} from './house-file.js';
import {titleOf} from './names.js';
import {searchBox} from './search.js';
import {offered} from './server.js';
import {all, change, get, has} from './state.js';

/** The keys that belong to one task, and go when it does. */
export const noTask = {skill: '', task: '', dc: '', vs: '', take: '', procedure: '', kept: ''};

/** With these, a check is the plain one that the rules give. */
export const noCircumstances = {
  ...noTask, with: '', set: '', helper: '', dice: '', stress: '', method: '', ranks: '', ability: '', misc: '', class: '', 'cross-class': '',
};

/** The id in a condition or a setting, such as armor=4. */
export const idIn = (text) => text.split('=')[0];

/** Leaves the task behind. Conditions and settings that are not the task's own, such as armor, go along. */
export const leavingTask = (book) => ({
  ...noTask,
  with: all('with').filter((text) => book.conditions.some(({id}) => id === idIn(text))),
  set: all('set').filter((text) => book.lasting.includes(idIn(text))),
});

/** Finds the address's skill and task in a ruleset's description. */
export function subjectIn(book, ids = {skill: get('skill'), task: get('task')}) {
  const taskOf = (skill) => skill?.tasks?.find(({id}) => id === ids.task);
  const named = book.skills.find(({id}) => id === ids.skill);
  const skill = taskOf(named) ? named : book.skills.find(taskOf) ?? named, task = taskOf(skill);
  const conditions = [...skill?.conditions ?? [], ...book.conditions].filter(({id}) => !task || task.conditions?.includes(id));
  return {book, skill, task, conditions};
}

export function rulesetOptions() {
  const entries = (keep) => offered.filter(keep).map(({id, name}) => [id, name]);
  return [
    ['Yours', [...entries((r) => r.file), ...filesOf('rules').map(({name}) => [name, `${name} (draft)`])]],
    ['Rulebooks', entries((r) => !r.file && !r.example)],
    ['Other games', entries((r) => r.example)],
  ];
}

export const rulesetMenu = ({book}) =>
  menu('rules', get('rules'), rulesetOptions(), (rules) => change({rules, set: leavingTask(book).set}), {id: 'ruleset', 'aria-label': 'Ruleset'});

export const taskBar = (subject, {ownRules = false} = {}) => h('div.bar', {id: 'task-bar'},
  !ownRules && rulesetMenu(subject), searchBox(subject, !ownRules, (ids) => change({...leavingTask(subject.book), tasks: '', ...ids})));

/** The file of the party that the address names, or else of the first. */
export const chosenParty = () => fileNamed(get('party')) ?? filesOf('party')[0];

export const partyMenu = () => filesOf('party').length > 1 &&
  row('party', 'Party', menu('party', chosenParty().name, filesOf('party').map(({name}) => [name, name]), (party) => change({party})));

/** The skills that the party has, unless the address says what is rolled. In a game with no list of skills, they are all there are. */
function skillsOfParty({book, skill}) {
  if (skill || has('task') || has('tasks')) return [];
  const ids = fact('party', {rules: get('rules'), party: chosenParty().name}).value?.skills ?? [];
  return book.skills.length ? book.skills.filter(({id}) => ids.includes(id)).map(({id, name}) => [id, name]) : ids.map((id) => [id, titleOf(id)]);
}

/** Members differ by skill, so with none chosen, one of their own is rolled. */
export function partyKeys(subject) {
  const ids = skillsOfParty(subject).map(([id]) => id);
  return {party: chosenParty().name, ...ids.length > 0 && {skill: ids.includes(get('rolled')) ? get('rolled') : ids[0]}};
}

export const rolledMenu = (subject) => skillsOfParty(subject).length > 0 &&
  row('rolled', 'Skill rolled', menu('rolled', partyKeys(subject).skill, skillsOfParty(subject), (rolled) => change({rolled})));

/** Who makes the check: a build's id, or own, bonus or party. */
function who({book}) {
  const known = [...book.builds.map(({id}) => id), 'own', 'bonus', chosenParty() && 'party'];
  return [get('build'), 'trained', 'own'].find((id) => known.includes(id));
}

const levelsOf = ({book}) => book.levels ?? {first: 1, last: 20};

/** The address's level, brought within the ruleset's own levels if it names any. */
export function level({book: {levels}}) {
  const wanted = get('level') || '5';
  return levels && !isNaN(wanted) ? String(Math.min(Math.max(levels.first, wanted), levels.last)) : wanted;
}

const bonus = ({book}) => get('bonus') || String(book.plain.bonus.start);

/** A class decides what is a class skill, so it needs a skill. */
const hasClass = ({skill}) => Boolean(skill) && has('class');

export function characterKeys(subject) {
  switch (who(subject)) {
    case 'bonus': return {bonus: bonus(subject)};
    case 'party': return {party: chosenParty().name};
    case 'own': return {
      level: level(subject), ranks: get('ranks'), ability: get('ability'), misc: get('misc'),
      ...hasClass(subject) ? {class: get('class')} : {'cross-class': get('cross-class')},
    };
    default: return {level: level(subject), build: who(subject)};
  }
}

export const keysOf = (subject) => ({
  rules: get('rules'), tasks: get('tasks'), skill: get('skill'), task: get('task'), with: all('with'), ...characterKeys(subject),
  ...who(subject) === 'party' && partyKeys(subject),
  dc: has('vs') ? '' : get('dc'), vs: get('vs'), fill: 'one', // the server supplies one of the two, where the rules leave it open
  helper: all('helper'), ...get('take') === 'passive' ? {passive: 'yes'} : {take: get('take')}, stress: get('stress'),
  procedure: get('procedure'), set: all('set'), dice: get('dice'), method: get('method'),
});

/** A slider for each of the keys that is worth dragging, after any of the view's own. */
export const sliders = (subject, keys, ...own) => h('div.sliders', {id: 'sliders'}, own,
  keys.level && slider('level', 'Level', {min: levelsOf(subject).first, max: levelsOf(subject).last, value: keys.level}),
  keys.bonus && slider('bonus', 'Bonus', {min: subject.book.plain.bonus.least, max: subject.book.plain.bonus.most, value: keys.bonus, show: signed}),
  againstSlider(subject, keys));

/** The slider of the DC or the opponent. A DC that overrides the rules says so, and has a reset. */
function againstSlider(subject, keys) {
  const {key, value, open, own, usual = []} = keys.fill === 'one' ? against() : {};
  if (keys.vs || key === 'vs' && !keys.dc) return slider('vs', 'Opponent', {min: -5, max: 35, value: keys.vs || value, show: signed});
  const dc = keys.dc || (own ?? value);
  if (dc === undefined || isUnused('dc')) return null;
  const overrides = keys.dc && key === 'dc' && open !== 'dc';
  const note = Number(dc) === own ? 'in every ruleset' : `instead of ${open ? 'an opponent' : own ?? "the rules' own"}`;
  return slider('dc', 'DC', {
    min: Math.min(0, ...usual), max: Math.max(0, ...usual) + 5, value: dc, stored: (n) => (Number(n) === own ? '' : n),
    aside: [
      overrides && [note, h('button.plain', {id: 'reset-dc', onclick: () => change({dc: ''})}, 'Reset')],
      keys.dc && (subject.task || overrides && !open) && !has('tasks') && keepButton(subject, keysOf(subject)),
    ],
  });
}

export function characterGroup(subject, without = []) {
  const {book, skill} = subject, chosen = who(subject);
  return group('character', 'Character',
    chips('build', 'Character', [
      ...book.builds.map(({id, name, text}) => [id, name, text]),
      ['own', 'Custom', 'Type ranks and modifiers'], ['bonus', 'Bonus only', 'The whole bonus, instead of a character'],
      chosenParty() && ['party', 'Your party', chosenParty().name],
    ], {value: chosen, whyNot: (id) => id === 'bonus' && without.includes('bonus') && 'A bonus alone has no ranks or level to find'}),
    chosen === 'party' && partyMenu(), chosen === 'party' && rolledMenu(subject),
    chosen === 'own' && [
      !without.includes('ranks') && number('ranks', 'Ranks', 'most'), number('ability', 'Ability modifier', '0'), number('misc', 'Other modifiers', '0'),
      skill && book.classes.length > 0 && select('class', 'Class', [['', 'Any'], ...book.classes.map(({id, name}) => [id, name])]),
      !hasClass(subject) && toggle('cross-class', 'Not a class skill'),
    ]);
}

export function settingRow({id, name, note, unit, choices, meanings, default: usual}) {
  const others = all('set').filter((text) => !text.startsWith(`${id}=`));
  const value = all('set').find((text) => !others.includes(text))?.slice(id.length + 1) ?? '';
  const set = (typed) => change({set: [...others, typed && `${id}=${typed}`]}, `set ${id}`);
  const control = choices
    ? menu(`set ${id}`, value || usual, choices.map((word) => [word, meanings?.[word] ?? word]), set)
    : numberBox(`set ${id}`, value, set, {placeholder: inForce(id) ?? (isNaN(usual) ? usual && 'auto' : usual)});
  return row(`set ${id}`, unit ? `${name} (${unit})` : name, control, note);
}

function conditionsGroup({conditions}) {
  return group('conditions', 'Conditions', conditions.length > 0 && h('div.many', null, conditions.map((condition) => {
    const on = all('with').includes(condition.id);
    const rivals = conditions.filter((other) => other === condition || other.group && other.group === condition.group).map(({id}) => id);
    const set = (ticked) => change({with: [...all('with').filter((id) => !rivals.includes(id)), ticked ? condition.id : '']});
    const effect = on && isUnused(`with ${condition.id}`) ? 'no effect here' : condition.effect;
    return [tick('with', condition.id, on, set, condition.name, effect, condition.note), on && condition.settings?.map(settingRow)];
  })));
}

function othersGroup(keys) {
  const helpers = all('helper'), alwaysOpposed = against().open === 'vs';
  const remove = (label, changes) => h('button.remove', {'aria-label': label, onclick: () => change(changes)}, '×');
  const add = (id, label, changes) => h('button.small', {id, onclick: () => change(changes)}, label);
  return group('others', 'Helpers and opponent',
    helpers.map((value, i) => h('div.removable', {id: `helper-${i}`},
      row(i ? `helper-${i}` : 'helper', `Helper ${i + 1}'s bonus`, numberBox('helper', value, (typed) => typed && change({helper: helpers.with(i, typed)}, `helper ${i}`))),
      remove(`Remove helper ${i + 1}`, {helper: helpers.toSpliced(i, 1)}))),
    h('div.buttons', {id: 'add-others'},
      add('add-helper', '+ Helper', {helper: [...helpers, helpers.at(-1) ?? '5']}),
      !alwaysOpposed && (keys.vs ? add('drop-opponent', 'No opponent', {vs: ''}) : add('add-opponent', '+ Opponent', {vs: '5', dc: ''}))));
}

function rollGroup({book}, without) {
  const procedure = book.procedures.find(({id}) => id === get('procedure'));
  const ofTasks = new Set(book.skills.flatMap(({tasks}) => tasks ?? []).map((task) => task.procedure));
  const general = book.procedures.filter((one) => one === procedure || !ofTasks.has(one.id));
  return group('roll', 'The roll',
    select('take', 'Dice', [['', 'Roll them'], ['10', 'Take 10'], ['20', 'Take 20'], ['best', 'Roll or take 10'], ['passive', 'Passive']]),
    select('procedure', 'How many', [['', 'One check'], ...general.map(({id, name}) => [id, name])]),
    procedure?.settings?.map(settingRow),
    !without.includes('dice') && row('dice', 'What if we rolled', h('input', {
      type: 'text', name: 'dice', value: get('dice'), placeholder: '2d10', spellcheck: 'false', autocapitalize: 'off',
      oninput: ({target}) => change({dice: target.value.trim()}, 'dice'),
    })),
    !without.includes('method') && methodMenu(), toggle('stress', 'In danger or distracted'));
}

export const methodMenu = () => select('method', 'Odds', [['', 'Exact, confirmed'], ['exact', 'Exact only'], ['sim', 'Simulated only']]);

export function sheetGroup({book}) {
  return group('sheet', 'Your spreadsheet', filesOf('tasks').map(({name}) =>
    tick('tasks', name, get('tasks') === name, (on) => change({...leavingTask(book), tasks: on ? name : ''}), `Use the tasks of ${name}`)));
}

/** Everything about a check that is not in the bar above it, less the controls for what the view sets itself. */
export function circumstances(subject, keys, without = []) {
  const own = subject.task?.settings ?? [];
  const general = subject.book.settings.filter((one) => !one.for_budget && !own.some(({id}) => id === one.id));
  return [
    sheetGroup(subject), !without.includes('character') && characterGroup(subject, without),
    group('settings', 'The task', own.filter(({id}) => !without.includes(`set ${id}`)).map(settingRow)), conditionsGroup(subject), othersGroup(keys),
    rollGroup(subject, without), group('general', 'Ruleset settings', general.map(settingRow)),
  ];
}

/** The same check along what its character grows by. */
export function growing(subject, keys) {
  const {first, last} = levelsOf(subject), {least, map_most: most, map_step: step} = subject.book.plain.bonus;
  return {...keys, ...keys.bonus ? {bonus: `${least}..${most}${step > 1 ? `:${step}` : ''}`} : {level: keys.party ? '' : `${first}..${last}`}};
}
