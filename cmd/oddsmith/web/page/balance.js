// Balance: from a chance to the DC, bonus, ranks, level or setting that gives it.

import {chips, group, slider} from './controls.js';
import {circumstances, growing, keysOf, sliders, taskBar} from './question.js';
import {get} from './state.js';

const unknowns = [['dc', 'DC'], ['bonus', 'Bonus'], ['ranks', 'Ranks'], ['level', 'Level']];

/** The keys that cannot be given along with each unknown. */
const solved = {
  dc: {dc: '', fill: 'none'},
  bonus: {bonus: '', level: '', build: '', ranks: '', ability: '', misc: '', class: '', 'cross-class': '', party: ''},
  ranks: {ranks: ''},
  level: {level: ''},
};

const ofCharacter = (unknown) => unknown === 'ranks' || unknown === 'level';

/** Says why an unknown cannot be found, if so. A skill or a task may have rules of its own, so only the plain check is ruled on. */
function whyNotFor({book, skill}, check, unknown) {
  if (check.bonus && ofCharacter(unknown)) return 'A bonus alone has no ranks or level: choose a character first';
  return !skill && !check.tasks && unknown in solved && !book.plain.unknowns.includes(unknown) && `That makes no difference to a roll in ${book.name}`;
}

export function balance(subject) {
  const check = keysOf(subject), target = get('target') || '65';
  const whyNot = (unknown) => whyNotFor(subject, check, unknown);
  const settings = (subject.task?.settings ?? []).filter(({choices}) => !choices).map(({id, name}) => [id, name]);
  const choices = [...unknowns, ...settings];
  const solve = [get('solve'), ...subject.book.plain.unknowns].find((unknown) => choices.some(([id]) => id === unknown) && !whyNot(unknown));
  const set = check.set.filter((text) => !text.startsWith(`${solve}=`));
  const keys = {...check, set, ...solved[solve], solve: solve === 'dc' ? '' : solve, target, method: ''};
  const without = {bonus: ['character'], ranks: ['ranks', 'bonus'], level: ['bonus']}[solve] ?? [`set ${solve}`];
  return {
    ask: [taskBar(subject), sliders(subject, keys, slider('target', 'Target chance', {min: 5, max: 95, step: 5, value: target, show: (n) => `${n}%`}))],
    options: [
      group('solve', 'Find the', chips('solve', 'What to find', choices, {value: solve, whyNot})),
      circumstances(subject, keys, ['method', ...without]),
    ],
    parts: !solve ? [{id: 'balance', advice: `A bonus makes no difference in ${subject.book.name}. Under “Character”, choose another than “Bonus only”.`}] : [
      {id: 'balance', command: 'balance', keys},
      {id: 'balance-growing', command: 'balance', keys: keys.solve ? {...keys, target: '10..90:10'} : {...growing(subject, keys), target: '90,80,65,50,35,20'}, title: 'The wider picture'},
    ],
  };
}
