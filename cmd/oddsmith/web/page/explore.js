// Explore: one check, and the map around it.

import {isIdle} from './answers.js';
import {chips} from './controls.js';
import {circumstances, growing, keysOf, noTask, sliders, taskBar} from './question.js';
import {change, get} from './state.js';
import {steer} from './tables.js';

/** What the rows of the map can be. Each lists its rows, with the keys that a click on them sets. */
function mapsOf({book, skill, task}, keys) {
  const dcs = [5, 10, 15, 20, 25, 30, 35, 40];
  return [
    keys.build && {
      id: 'build', name: 'By build', keys: {build: 'all'}, here: book.builds.find(({id}) => id === keys.build).name,
      rows: book.builds.map(({id, name}) => [name, {build: id}]),
    },
    keys.vs ? {
      id: 'dc', name: 'By opponent', keys: {vs: '0..25:5'}, here: `+${keys.vs}`, rows: [0, ...dcs].map((vs) => [`+${vs}`, {vs}]),
    } : {
      id: 'dc', name: 'By DC', keys: {dc: '5..40:5'}, here: keys.dc || String(task?.dc), rows: dcs.map((dc) => [String(dc), {dc}]),
    },
    skill?.tasks?.length > 1 && {
      id: 'task', name: `All of ${skill.name}`, keys: {...noTask, skill: skill.id}, here: task?.name,
      rows: skill.tasks.map(({id, name}) => [name, {...noTask, skill: skill.id, task: id}]),
    },
  ].filter((map) => map && !(map.id === 'dc' && (keys.tasks || isIdle('dc'))));
}

export function explore(subject) {
  const keys = keysOf(subject), maps = mapsOf(subject, keys);
  const map = maps.find(({id}) => id === get('map')) ?? maps[0];
  const isHere = ({across, column, row}) => Number(column) === Number(keys[across]) && row === map?.here;
  const pick = ({across, column, row}) => change({...Object.fromEntries(map?.rows ?? [])[row], ...keys[across] && {[across]: Number(column)}});
  return {
    ask: [taskBar(subject), sliders(keys)],
    options: circumstances(subject, keys),
    parts: [
      {id: 'check', command: 'check', keys},
      {
        id: 'map', command: 'table', keys: {...growing(keys), ...map?.keys}, title: 'The wider picture',
        tools: maps.length > 1 && chips('map', 'Rows', maps.map(({id, name}) => [id, name]), {value: map.id}),
        decorate: (body) => steer(body, {isHere, pick}),
      },
    ],
  };
}
