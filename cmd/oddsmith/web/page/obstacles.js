// A scene's obstacles, in order. One is open, at one of its ways; the others say in a line what they are.

import {chips} from './controls.js';
import {nameField, section} from './counters.js';
import {h} from './dom.js';
import {act, addButton, among, keysIn, nth, otherKeys, pathTo, signButton} from './entries.js';
import {faultsAt, lookUp} from './forms.js';
import {unusedName} from './names.js';
import {hasWays, leadingTo, leavingEndings, nameAt, pathsIn, titleAt, waysOf} from './scene-file.js';
import {refresh} from './state.js';
import {checkIn, wayForm, wayInBrief} from './ways.js';

let open = {obstacle: 0, way: 0};

const placeOf = (i) => ['obstacles', nth(i)];
const obstaclesOf = (content) => keysIn(lookUp(content, ['obstacles']));

function show(obstacle, way = 0) {
  open = {obstacle, way};
  refresh();
}

/** A new obstacle starts with the check of the last, which is known to work. */
function addObstacle({file, traits}) {
  act(file, 'adding an obstacle', (content) => {
    const last = pathsIn(content, ['obstacles']).at(-1), way = last && waysOf(content, last)[0];
    return [{path: ['obstacles', unusedName('New obstacle', obstaclesOf(content))], set: way ? checkIn(content, way) : {dc: traits.dc}}];
  }, {focus: '.obstacle .names input', meanwhile: (content) => { open = {obstacle: obstaclesOf(content).length, way: 0}; }});
}

/** What led to an obstacle leads to the one after it or, after the last, through the scene. */
function removeObstacle({file}, i, name) {
  act(file, `removing ${name}`, (content) => {
    const [key, after] = obstaclesOf(content).slice(i);
    const rerouted = leadingTo(content, 'next', key).filter((path) => path[1] !== key)
      .flatMap((path) => (after ? [{path, set: after}] : [{path, rename: 'end'}, {path: path.with(-1, 'end'), set: 'success'}]));
    return [...leavingEndings(content, ['obstacles', key]), ...rerouted, {path: ['obstacles', key], remove: true}];
  }, {focus: '#add-obstacle', meanwhile: () => { open = open.obstacle === i ? {} : {...open, obstacle: open.obstacle - (open.obstacle > i)}; }});
}

function moveObstacle({file}, i, to, name) {
  act(file, `moving ${name}`, (content) => [{path: pathTo(content, placeOf(i)), move: to}], {
    focus: `#${to < i ? 'up' : 'down'}-${to}`, meanwhile: () => { open = {...open, obstacle: {[i]: to, [to]: i}[open.obstacle] ?? open.obstacle}; },
  });
}

/** An obstacle that is one way first becomes a list of ways. */
function addWay({file}, i) {
  act(file, 'adding a way', (content) => {
    const path = pathTo(content, placeOf(i)), ways = waysOf(content, path);
    const added = {path: [...path, 'ways', unusedName('New way', ways.map((way) => way.at(-1)))], set: ways.length ? checkIn(content, ways.at(-1)) : {}};
    if (hasWays(content, path)) return [added];
    const first = 'The first way', name = nameAt(content, path);
    const keepingName = name ? [{path: [...path, 'ways', first, 'name'], remove: true}, {path: [...path, 'name'], set: name}] : [];
    return [{path, nest: first}, {path, nest: 'ways'}, ...keepingName, added];
  }, {focus: '.way .names input', meanwhile: (content) => { open = {obstacle: i, way: waysOf(content, pathTo(content, placeOf(i))).length}; }});
}

function waysForm(scene, i, path) {
  const {file, content} = scene, ways = waysOf(content, path), k = Math.min(open.way, ways.length - 1);
  const adder = h('button.plain', {id: 'add-way', title: 'The party then picks one at each visit', onclick: () => addWay(scene, i)}, '+ Another way');
  if (!hasWays(content, path)) return [wayForm(scene, placeOf(i), i), h('div.buttons', {id: 'way-list'}, adder)];
  const place = [...placeOf(i), 'ways', nth(k)], name = ways[k] && titleAt(content, ways[k]);
  const remove = () => act(file, `removing ${name}`, (now) => [...leavingEndings(now, pathTo(now, place)), {path: pathTo(now, place), remove: true}], {focus: '#add-way'});
  const options = ways.map((way, n) => [String(n), titleAt(content, way) + (faultsAt(file, way).length ? ' ⚠' : '')]);
  return [
    otherKeys(file, placeOf(i), among('name', 'ways')),
    h('div.file-list', {id: 'way-list'}, chips('way', 'Way', options, {value: String(k), set: (n) => show(i, Number(n))}), adder),
    ways[k] && h('div.way', {id: `way-${k}`},
      h('div.line.names', null, h('span.label', null, 'Way'), nameField(file, place, 'way', 'Name of the way'), signButton('remove-way', '×', `Remove ${name}`, remove, ways.length === 1)),
      wayForm(scene, place, i)),
  ];
}

function obstacleForm(scene, path, i, count) {
  const {file, content} = scene, name = titleAt(content, path), isOpen = open.obstacle === i, isFaulty = faultsAt(file, path).length > 0;
  const following = (now, old, to) => leadingTo(now, 'next', old).map((next) => ({path: next, set: to}));
  const ways = waysOf(content, path), brief = ways.length > 1 ? ways.map((way) => titleAt(content, way)).join(', or ') : ways.map((way) => wayInBrief(scene, way));
  return h('div.obstacle', {id: `obstacle-${i}`, 'data-faulty': isFaulty},
    h('header', null,
      h('button.opener', {id: `open-obstacle-${i}`, 'aria-expanded': isOpen, onclick: () => show(isOpen ? undefined : i)},
        h('b', null, `${i + 1}. ${name}`), !isOpen && h('small', null, isFaulty ? 'Open it to mend a fault' : brief)),
      signButton(`up-${i}`, '↑', `Move ${name} up`, () => moveObstacle(scene, i, i - 1, name), i === 0),
      signButton(`down-${i}`, '↓', `Move ${name} down`, () => moveObstacle(scene, i, i + 1, name), i === count - 1),
      signButton(`remove-obstacle-${i}`, '×', `Remove ${name}`, () => removeObstacle(scene, i, name), count === 1)),
    isOpen && h('div.inside', {id: 'open-obstacle'},
      h('div.line.names', null, h('span.label', null, 'Name'), nameField(file, placeOf(i), 'obstacle', 'Name of the obstacle', following)),
      waysForm(scene, i, path)));
}

/** scene is {file, content, rules, book, traits, party}. */
export function obstaclesPart(scene) {
  const paths = pathsIn(scene.content, ['obstacles']);
  return section('obstacles', 'Obstacles, in order', paths.map((path, i) => obstacleForm(scene, path, i, paths.length)),
    'A scene needs at least one obstacle.', addButton('add-obstacle', 'Obstacle', () => addObstacle(scene)));
}
