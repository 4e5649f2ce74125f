// The house ruleset that takes a change which is made outside House rules.

import {h, notify} from './dom.js';
import {addFile, fileNamed, filesOf, freeName} from './drafts.js';
import {contentOf, edit, entriesOf, inBrief, lookUp, newestContent} from './forms.js';
import {idOf} from './names.js';
import {bodyOf, offered, post} from './server.js';
import {change, get} from './state.js';

/** How a file names a ruleset that it extends. */
export const nameToExtend = ({file, id}) => file ?? id;

const quoted = (text) => (/^\w[\w .()-]*$/.test(text) ? text : JSON.stringify(text));

function extendsIt(file, base) {
  const parent = inBrief(lookUp(contentOf(file), ['extends'])).replace(/^\.\//, '');
  return parent === nameToExtend(base) || parent.toLowerCase() === base.id;
}

/** The user's rulesets. An untouched example is not among them: its rules are not theirs. */
const ownRulesets = () => filesOf('rules').filter(({text, untouched}) => text !== undefined && !untouched);

/** The ruleset on show if it is the user's own, else one of theirs that extends it, else a new one that is not stored yet. */
export function houseFile() {
  const id = get('rules'), shown = fileNamed(id), base = offered.find((ruleset) => ruleset.id === id) ?? {id, name: id};
  if (shown?.text !== undefined) return shown;
  return ownRulesets().findLast((file) => extendsIt(file, base))
    ?? {kind: 'rules', name: freeName('house.yaml'), text: `extends: ${quoted(nameToExtend(base))}\nname: ${quoted(`${base.name} (ours)`)}\n`};
}

const readAll = () => Promise.all(ownRulesets().map(newestContent));

/** Stands in for edit: it edits the house ruleset, whatever its name, and goes over to it. keys are further changes to the address. */
export async function editHouse(_, edits, {keys, by = Symbol('one step of undo'), ...step}) {
  await readAll();
  const file = houseFile(), from = get('rules'), isNew = !fileNamed(file.name);
  if (isNew) addFile(file, {label: step.label, by});
  if (!await edit(file.name, edits, {...step, by})) return false;
  if (get('rules') !== from) return true;
  if (from !== file.name || keys) change({...keys, rules: file.name});
  const original = offered.find(({id}) => id === from)?.name ?? from;
  if (from !== file.name) notify(`The change is in ${isNew ? 'a new ruleset, ' : 'your '}${file.name}, which extends ${original}. The page now shows that.`);
  return true;
}

const taskDepth = ['skills', 'SKILL', 'tasks', 'TASK'].length;

/** The edits that lay changes over a file. They name skills and tasks by their ids, which the file may spell in its own way. */
function editsFor(changes, content, above = []) {
  const isMerged = above.length === 0 || above[0] === 'skills' && above.length <= taskDepth, own = lookUp(content, above);
  const isLarge = JSON.stringify(changes).length > 4000; // one edit may set only so many values
  if (!isMerged || !changes?.entries || !own?.entries && !isLarge) return [{path: above, set: changes}];
  const spelled = (key) => entriesOf(own).find(([other]) => idOf(other) === idOf(key))?.[0] ?? key;
  const outdated = above.length === taskDepth && lookUp(changes, ['dc']) ? ['tiers', 'opposed'] : []; // a task has only one of the three
  return [
    ...changes.entries.flatMap(([key, value]) => editsFor(value, content, [...above, spelled(key)])),
    ...outdated.map((key) => ({path: [...above, key], remove: true})),
  ];
}

export const layOver = (changes, step) => editHouse(null, (content) => editsFor(changes, content), step);

/**
 * Takes changes that were worked out from all the rules on show. A house ruleset that extends those and has
 * its own DCs for the same skills could have a table reversed by them, so the page only goes over to it.
 */
export async function takeSuggested(changes, step) {
  await readAll();
  const file = houseFile(), paths = [['ladder'], ...entriesOf(lookUp(changes, ['skills'])).map(([skill]) => ['skills', skill])];
  const clashes = (path) => lookUp(changes, path) && lookUp(contentOf(file), path);
  if (file.name === get('rules') || !fileNamed(file.name) || !paths.some(clashes)) return layOver(changes, step);
  change({rules: file.name});
  notify(`Nothing was changed, as your ${file.name} has its own say on these DCs. This is its audit, with the suggestions that fit it.`);
  return false;
}

/** Makes the DC of a check, given by its keys, that of the rules. */
export function keepButton({task}, keys) {
  const keep = async () => {
    const changes = await (await post('keep', bodyOf({...keys, fill: ''}))).json();
    await layOver(changes, {label: `the DC of ${task?.name ?? 'the check'}`, keys: {dc: ''}});
  };
  return h('button.plain', {id: 'keep-dc', onclick: () => keep().catch((error) => notify(error.message))}, 'Keep this DC in my rules');
}
