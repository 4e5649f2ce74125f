// Fits the address to a ruleset. What that lacks waits in the key "kept", for a ruleset that has it.

import {notify} from './dom.js';
import {idIn, subjectIn} from './question.js';
import {addressWith, all, amend, get, has} from './state.js';

const ofTask = ['skill', 'task', 'dc', 'vs', 'take', 'procedure'];

/** The address as it would be with all that was kept. What the user has chosen since comes first. */
function wantedIn(book) {
  const kept = new URLSearchParams(get('kept')), wanted = {};
  for (const key of [...ofTask, 'class']) wanted[key] = get(key) || (kept.get(key) ?? '');
  for (const key of ['with', 'set']) wanted[key] = [...all(key), ...kept.getAll(key).filter((text) => !all(key).map(idIn).includes(idIn(text)))];
  if (kept.has('task') && !has('task')) { // a DC or an opponent that was set without the task is not the task's
    const keptTask = Object.fromEntries(ofTask.map((key) => [key, kept.get(key) ?? '']));
    return {...wanted, ...keptTask, meanwhile: !subjectIn(book, keptTask).task};
  }
  return wanted;
}

export function fitAddress(book) {
  if (book.unread || has('tasks')) return;
  const {meanwhile, ...wanted} = wantedIn(book), {skill, task, conditions} = subjectIn(book, wanted), lost = wanted.task && !task;
  const among = (id, things) => (things.some((thing) => thing.id === id) ? id : '');
  const settings = [task, ...conditions, ...book.procedures].flatMap((owner) => owner?.settings ?? []).map(({id}) => id);
  const fitted = {
    ...wanted, ...lost && Object.fromEntries(ofTask.map((key) => [key, meanwhile && key !== 'task' ? get(key) : ''])),
    skill: skill?.id ?? '', class: among(wanted.class, book.classes),
    set: wanted.set.filter((text) => [...book.lasting, ...settings].includes(idIn(text))),
    with: wanted.with.filter((text) => among(idIn(text), conditions)),
  };
  fitted.procedure = among(fitted.procedure, book.procedures);
  const kept = Object.fromEntries(Object.keys(wanted).map((key) =>
    [key, [wanted[key]].flat().filter((value) => lost && ofTask.includes(key) || ![fitted[key]].flat().includes(value))]));
  if (task) kept.skill = []; // the task is here, under another skill
  if (lost && !meanwhile && get('view') !== 'scene') notify(`${book.name} lacks that task. It comes back with a ruleset that has it.`);
  const changes = {...fitted, kept: addressWith(kept, '').slice(1)};
  if (Object.entries(changes).some(([key, value]) => String(all(key)) !== String(value))) amend(changes);
}
