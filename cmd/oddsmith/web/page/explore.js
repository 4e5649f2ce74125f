// Explore: one check, and the map around it.

import {against} from './answers.js';
import {chips} from './controls.js';
import {circumstances, growing, keysOf, sliders, taskBar} from './question.js';
import {change, get} from './state.js';
import {steer} from './tables.js';

/** What the rows of the map can be, each with the keys in which it differs from the check. */
function mapsOf({skill}, keys) {
  const {key, open} = against(), defaults = {'default-vs': keys.vs || '5', 'default-dc': open === 'dc' && keys.dc || '15'};
  return [
    keys.build && {id: 'build', name: 'By build', keys: {build: 'all'}},
    key && {id: 'dc', name: key === 'vs' ? 'By opponent' : 'By DC', keys: {fill: 'each'}},
    skill?.tasks?.length > 1 && {id: 'task', name: `All of ${skill.name}`, keys: {skill: skill.id, task: '', dc: '', vs: '', ...defaults, fill: 'none'}},
  ].filter(Boolean);
}

/** Rings the cell of the map that is the check on top, and goes to any other. */
function steerMap(body, answer, keys) {
  // The rules' own DC is no override, or it would hold for other rulesets too.
  const plain = (check) => (check.dc === String(answer.against.own) ? {...check, dc: ''} : check);
  const {key, value, open} = against(), onTop = plain({...keys, ...open && {[key]: keys[key] || String(value)}});
  // A cell differs from the check on top by its own keys, and by those that its whole map leaves out.
  const leftOut = Object.fromEntries(['dc', 'vs'].filter((name) => !answer.keys[name]).map((name) => [name, '']));
  const changesTo = (cell) => plain({...leftOut, ...cell});
  steer(body, {
    isHere: (cell) => Object.entries(changesTo(cell)).every(([name, wanted]) => wanted === onTop[name]),
    pick: (cell) => change(changesTo(cell)),
  });
}

export function explore(subject) {
  const keys = keysOf(subject), maps = mapsOf(subject, keys);
  const map = maps.find(({id}) => id === get('map')) ?? maps[0];
  return {
    ask: [taskBar(subject), sliders(subject, keys)],
    options: circumstances(subject, keys),
    parts: [
      {id: 'check', command: 'check', keys},
      {
        id: 'map', command: 'table', keys: {...growing(subject, keys), ...map?.keys}, title: 'The wider picture',
        tools: maps.length > 1 && chips('map', 'Rows', maps.map(({id, name}) => [id, name]), {value: map.id}),
        decorate: (body, answer) => steerMap(body, answer, keys),
      },
    ],
  };
}
