// One way past an obstacle: its check, and who rolls it.

import {branchForms} from './branches.js';
import {h} from './dom.js';
import {act, among, fieldAt, keysIn, otherKeys, pathTo, setting, textAt} from './entries.js';
import {entriesOf, faultsAt, inBrief, lookUp, menuField, numberField, sameKey, tickField} from './forms.js';
import {idOf, titleOf} from './names.js';
import {isBranch} from './scene-file.js';
import {anyCheckOf, searchBox} from './search.js';
import {bodyOf, post} from './server.js';

/** The keys of a way that say what is rolled. */
export const checkIn = (content, way) =>
  ({entries: entriesOf(lookUp(content, way)).filter(([key]) => among('skill', 'task', 'dc', 'vs', 'set', 'with', 'procedure')(key))});

const isCalled = (name) => (thing) => [thing.id, idOf(thing.name), ...thing.shared_ids ?? []].includes(idOf(name));

/** Finds a way's skill and task in a ruleset's description. */
function subjectOf(book, skillName, taskName) {
  const named = book.skills.find(isCalled(skillName)), taskOf = (skill) => skill?.tasks?.find(({id}) => id === idOf(taskName)) ?? skill?.tasks?.find(isCalled(taskName));
  const skill = taskOf(named) ? named : book.skills.find(taskOf) ?? named;
  return {book, skill, task: taskOf(skill)};
}

const textsOf = (content, way) => (key) => inBrief(lookUp(content, [...way, key]));
const isGroup = (text) => sameKey(text('who'), 'all') || !text('who') && text('need') !== '';

export function wayInBrief({content, book}, way) {
  const text = textsOf(content, way), {skill, task} = subjectOf(book, text('skill'), text('task'));
  const who = isGroup(text) ? 'everyone rolls' : !sameKey(text('who'), 'any') && text('who');
  return [task?.name ?? skill?.name ?? titleOf(text('task') || text('skill')), text('dc') && `DC ${text('dc')}`, text('vs') && `against ${text('vs')}`, who].filter(Boolean).join(' · ');
}

/** Only the engine can tell whether the steps of a procedure all have DCs of their own. */
async function lacksDC(rules, {skill, task}) {
  const answer = await post('view/check', bodyOf({rules, skill, task, fill: 'one', method: 'exact'})).then((response) => response.json(), () => null);
  return answer?.against.open === 'dc';
}

/** A task brings its own DC, and leaves the settings of the one before behind. A skill alone keeps what it is rolled against, or gets a DC. */
async function pickingCheck({book, rules, traits}, content, way, ids) {
  const text = textsOf(content, way), was = subjectOf(book, text('skill'), text('task')), {task} = subjectOf(book, ids.skill ?? '', ids.task ?? '');
  const isOpen = !task || task.form === 'open' || task.form === 'procedure' && await lacksDC(rules, ids);
  const vs = isOpen || task.form === 'opposed' ? text('vs') : '';
  const dc = isOpen && !vs ? text('dc') || String((was.task?.form === 'fixed' ? was.task.dc : traits.dc) ?? (task ? 15 : '')) : '';
  const stale = keysIn(lookUp(content, [...way, 'set'])).filter((key) => was.task !== task && was.task?.settings?.some(({id}) => sameKey(id, key)));
  const needed = (task?.settings ?? []).filter(({id, default: usual}) => !usual && (was.task !== task || !lookUp(content, [...way, 'set', id])));
  return [
    ...Object.entries({skill: ids.skill ?? '', task: ids.task ?? '', dc, vs}).map(([key, value]) => setting([...way, key], value)),
    ...stale.map((key) => ({path: [...way, 'set', key], remove: true, prune: true})),
    ...needed.map(({id, choices}) => ({path: [...way, 'set', id], set: choices?.[0] ?? 1})),
  ];
}

/** In a game with no list of skills, the party's own are all there are. */
function checkControl(scene, place, subject, text) {
  const {file, book, party} = scene;
  if (book.skills.length === 0) {
    const choices = [['', party.skills.length ? 'No skill: all are untrained' : 'A plain check'], ...party.skills.map((name) => [name, titleOf(name)])];
    return fieldAt(menuField, file, [...place, 'skill'], {bare: true, label: 'Skill', choices, faults: []});
  }
  const pick = (ids) => act(file, 'the choice of a task', (content) => pickingCheck(scene, content, pathTo(content, place), ids));
  const unknown = text('task') ? !subject.task && text('task') : !subject.skill && text('skill');
  return searchBox(subject, false, pick, unknown || subject.task?.name || anyCheckOf(subject.skill));
}

function againstLine({file, traits}, place, {task}, text) {
  const key = text('vs') || task?.form === 'opposed' && !text('dc') ? 'vs' : 'dc', isNeeded = task ? task.form === 'open' : traits.dc !== undefined;
  if (!text(key) && (task ? task.form === 'tiers' : !traits.uses.includes('dc'))) return null;
  const starts = {dc: isNeeded || task?.form === 'opposed' ? String(traits.dc ?? 15) : '', vs: task?.form === 'opposed' ? '' : '5'};
  const switching = (to, way) => [{path: [...way, to === 'dc' ? 'vs' : 'dc'], remove: true}, setting([...way, to], starts[to])];
  const write = (value, path) => {
    if (value === '' && isNeeded) throw new Error('This check needs a number.');
    return [setting(path, value)];
  };
  const usual = key === 'vs' ? 'a trained character' : task && task.form !== 'procedure' ? task.against : !isNeeded && "the rules' own";
  return h('div.line.against', {id: 'against'}, h('span.label', null, 'Against'),
    traits.uses.includes('vs') || key === 'vs'
      ? fieldAt(menuField, file, place, {aspect: 'against', bare: true, label: 'Against', shown: key, choices: [['dc', 'a DC of'], ['vs', "an opponent's bonus of"]], write: switching})
      : 'a DC of',
    fieldAt(numberField, file, [...place, key], {bare: true, label: key === 'vs' ? "The opponent's bonus" : 'DC', placeholder: usual || undefined, write}));
}

function settingLines({file}, place, {task}) {
  const write = (value, path) => [value === '' ? {path, remove: true, prune: true} : {path, set: value}];
  return task?.settings?.map(({id, name, unit, note, choices, default: usual}) => {
    const label = unit ? `${name} (${unit})` : name;
    const options = choices ? {choices: [['', `As usual (${usual})`], ...choices.map((word) => [word, word])]} : {placeholder: usual};
    return h('div.line', {id: `setting-${id}`, title: note}, h('span.label', null, label),
      fieldAt(choices ? menuField : numberField, file, [...place, 'set', id], {bare: true, label, write, ...options}));
  });
}

function whoLine({file, traits, party}, place, text) {
  const group = isGroup(text), who = group ? 'all' : sameKey(text('who'), 'any') ? '' : text('who');
  const write = (value, path) => [setting(path, value), {path: path.with(-1, value === 'all' ? 'helpers' : 'need'), remove: true}];
  const counts = (least, most, name) => Array.from({length: most - least + 1}, (_, i) => [String(least + i), name(least + i)]);
  const size = party.names.length || 4, menu = (key, label, options) => fieldAt(menuField, file, [...place, key], {bare: true, label, faults: [], ...options});
  return h('div.line', {id: 'who'}, h('span.label', null, 'Who rolls'),
    menu('who', 'Who rolls', {shown: who, write, choices: [['', 'Whoever is best'], ['all', 'Everyone'], ...party.names.map((name) => [name, name])]}),
    group && menu('need', 'How many must pass', {
      choices: [['', 'and all must pass'], ...counts(1, size, (n) => `and ${n} must pass`)], write: (value, path) => [setting(path.with(-1, 'who'), 'all'), setting(path, value)],
    }),
    !group && (traits.uses.includes('helpers') || text('helpers')) &&
      menu('helpers', 'Helpers', {choices: [['', 'with no help'], ...counts(1, size - 1, (n) => `with ${n} helper${n > 1 ? 's' : ''}`)]}));
}

/** The faults of a way that none of its boxes shows. */
function faultsOfWay(file, content, way, {task}) {
  const changes = keysIn(lookUp(content, way)).flatMap((outcome) => ['add', 'set', 'tally'].map((key) => [outcome, key]));
  const shown = [['dc'], ['vs'], ...task?.settings?.map(({id}) => ['set', id]) ?? [], ...changes].flatMap((inner) => faultsAt(file, [...way, ...inner]));
  return [...new Set(faultsAt(file, way).filter((fault) => !shown.includes(fault)).map(({message}) => message))];
}

/** Draws the way at a place, which is in obstacle i. */
export function wayForm(scene, place, i) {
  const {file, content, book, traits} = scene, text = (key) => textAt(content, [...place, key]), subject = subjectOf(book, text('skill'), text('task'));
  const tick = (key, label) => h('label.check', {id: `tick-${key}`}, fieldAt(tickField, file, [...place, key], {bare: true, label, faults: []}), label);
  const isOffered = (key, value) => isBranch(key, value) || among('name', 'skill', 'task', 'dc', 'vs', 'who', 'need', 'helpers', 'once', 'take20')(key)
    || sameKey(key, 'set') && keysIn(value).every(among(...subject.task?.settings?.map(({id}) => id) ?? []));
  const faults = faultsOfWay(file, content, pathTo(content, place), subject);
  return [
    h('div.line', {id: 'check-line'}, h('span.label', null, 'Check'), checkControl(scene, place, subject, text)),
    faults.length > 0 && h('div.way-faults', {id: 'way-faults', role: 'alert'}, faults.map((message) => h('p', null, message))),
    againstLine(scene, place, subject, text), settingLines(scene, place, subject), whoLine(scene, place, text),
    h('div.line', {id: 'ticks'}, h('span.label'), tick('once', 'Only one try'), (traits.uses.includes('take20') || text('take20')) && tick('take20', 'Time to take 20')),
    branchForms(scene, place, i, {outcomes: subject.task?.outcomes ?? traits.outcomes ?? [], isGroup: isGroup(text)}),
    otherKeys(file, place, isOffered),
  ];
}
