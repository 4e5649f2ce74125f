// Audit: a ruleset's DC tables, judged.

import {dcEditor, offerEdits} from './audit-edits.js';
import {menu} from './controls.js';
import {h} from './dom.js';
import {characterKeys, noCircumstances, rulesetMenu, sheetGroup} from './question.js';
import {addressWith, change, get, has} from './state.js';
import {checkOf, sortable} from './tables.js';

/** Makes a link of each cell that the report says is about one check. */
function link(body) {
  for (const cell of body.querySelectorAll('[data-check]:not(:has(a))')) {
    const check = checkOf(cell);
    const keys = {...noCircumstances, ...check, view: '', sort: '', build: check.build || 'own', tasks: check.task && get('tasks')};
    cell.append(h('a', {href: addressWith(keys)}, [...cell.childNodes]));
  }
}

export function audit(subject) {
  const {book} = subject, {build} = characterKeys(subject);
  const skills = book.skills.filter(({tasks}) => tasks?.length);
  const only = has('tasks') ? '' : skills.find(({id}) => id === get('only'))?.id ?? '';
  const options = [['', 'Every skill'], ...skills.map(({id, name}) => [id, name])];
  return {
    ask: [
      h('div.bar', {id: 'audit-bar'}, rulesetMenu(subject),
        skills.length > 0 && menu('only', only, options, (id) => change({only: id}), {id: 'only', 'aria-label': 'Skill', disabled: has('tasks')}),
        h('p.help', null, 'Click a name to see its odds, a DC to change it, or a heading to sort by it.')),
      sheetGroup(subject), dcEditor(subject),
    ],
    parts: [{
      id: 'audit', command: 'audit', keys: {rules: get('rules'), tasks: get('tasks'), skill: only}, tab: book.builds.find(({id}) => id === build)?.name,
      formats: {yaml: 'Ruleset'},
      decorate: (body, answer) => { sortable(body); link(body); offerEdits(body, answer, subject); },
    }],
  };
}
