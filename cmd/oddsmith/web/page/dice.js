// Dice: the distribution of any expressions.

import {group, lines} from './controls.js';
import {byId, h} from './dom.js';
import {methodMenu} from './question.js';
import {all, amend, change, get, has} from './state.js';

const examples = [
  ['2d6 + 3', 'add and subtract'], ['2d20kh1', 'keep the highest'], ['4d6dl1', 'drop the lowest'], ['2d6ro<=2', 'reroll 1s and 2s once'],
  ['d6!', 'explode'], ['5d10cs>=8', 'count successes'], ['4dF', 'Fate dice'], ['2d{0,0,1,2}', 'faces of your own'], ['{d8!!,d6!!}kh1', 'the better of two rolls'],
  ['(1d4)d6', 'a rolled number of dice'], ['largest_set(6d10)', 'matching dice'], ['beats(3d6,2d6)', 'pair two pools'], ['draw(3,{1..13},4)', 'cards'],
];

export function dice() {
  if (!has('expr') && document.activeElement !== byId('lines-expr')) amend({expr: ['3d6', '4d6dl1']});
  const add = (text) => {
    byId('lines-expr').blur();
    change({expr: [...new Set([...all('expr'), text])]});
  };
  return {
    open: true,
    options: [
      group('dice', 'Dice, one on each line', lines('expr', 'Dice, one on each line', 5), methodMenu()),
      group('examples', 'Add an example', examples.map(([text, meaning]) =>
        h('button.example', {onclick: () => add(text)}, h('code', null, text), h('small', null, meaning)))),
    ],
    parts: [{id: 'dice', command: 'dice', keys: {dice: all('expr'), method: get('method')}, advice: !has('expr') && 'Type some dice in the box, such as 2d6 + 3, or click an example.'}],
  };
}
