// Compare: the same check under several rulesets or with several dice, and the rulesets as a whole.

import {chips, group, lines, rivalTicks} from './controls.js';
import {h} from './dom.js';
import {circumstances, growing, keysOf, rulesetOptions, sliders, taskBar} from './question.js';
import {offered} from './server.js';
import {all, amend, change, get, has} from './state.js';
import {steer} from './tables.js';

function byRulesets(keys) {
  const options = rulesetOptions().flatMap(([, entries]) => entries).filter(([id]) => id !== keys.rules);
  const {rivals, ticks} = rivalTicks('rival', options, offered.filter((ruleset) => ruleset.compared).map(({id}) => id));
  return {
    keys: {...keys, rules: [keys.rules, ...rivals]},
    controls: h('div.pair', {id: 'rivals'}, ticks),
    advice: rivals.length === 0 && 'Tick a ruleset under “Compare with”, to see it beside this one.',
  };
}

function byDice(keys) {
  if (!has('roll') && document.activeElement.name !== 'roll') amend({roll: ['d20', '2d10', '3d6', '2d20kh1']});
  return {
    keys: {...keys, dice: all('roll')},
    controls: [lines('roll', 'Dice, one on each line', 5), h('p.help', null, 'One on each line. The others are measured against the first.')],
    advice: new Set(all('roll')).size < 2 && 'Type two or more rolls under “Compare with”, one on each line, such as d20 and 2d10.',
  };
}

export function compare(subject) {
  const own = keysOf(subject), dice = get('by') === 'dice';
  const {keys, controls, advice} = dice ? byDice(own) : byRulesets(own);
  const pick = (check) => change(keys.bonus ? {bonus: check.bonus} : {level: check.level});
  return {
    open: Boolean(advice),
    ask: [taskBar(subject), sliders(subject, keys)],
    options: [
      group('compared', 'Compare with', chips('by', 'Compare with', [['', 'Other rulesets'], ['dice', 'Other dice']]), controls),
      circumstances(subject, keys, dice ? ['dice'] : []),
    ],
    parts: advice ? [{id: 'compare', advice}] : [
      {id: 'compare', command: 'compare', keys},
      !keys.party && {id: 'compare-growing', command: 'compare', keys: growing(subject, keys), title: 'The wider picture', decorate: (body) => steer(body, {pick})},
      !dice && {id: 'compare-all', command: 'compare', keys: {rules: keys.rules, party: keys.party, class: keys.class}, title: 'The systems as a whole'},
    ],
  };
}
