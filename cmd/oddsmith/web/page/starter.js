// The house rules that a user starts from, and the ruleset that they are measured against.

import {fileNamed, filesOf, freeName} from './drafts.js';
import {nameToExtend} from './house-file.js';
import {offered} from './server.js';
import {get} from './state.js';

export const starterName = 'draft.yaml';

/** Each rule is one whole line with no space after its #, so that it holds alone once the # is gone. */
const forRulebooks = `#dice: 2d10
#natural: {20: success, 2: failure}
#bonus: level/2 + ability + misc
#take10: no
#skills: {art: {tasks: {sketch: {dc: 12}}}}
`;

/** The other games read their dice in ways of their own, which other dice would not suit. */
const forOtherGames = `#builds: {trained: {ranks: 3, ability: 2}}
#levels: 1..10
`;

/** It changes nothing, or one who comes to change a single DC would also send on a rule that they never chose. */
const example = (base) => `# List only what differs.
extends: ${nameToExtend(base)}
name: Our table

# To try a change, take the # off a line below.
${base.example ? forOtherGames : forRulebooks}`;

/** A draft that extends one of the rulesets on offer. It takes the name of the starter before it, if that was never touched. */
export const starterOf = (base) => ({
  kind: 'rules', name: filesOf('rules').find(({untouched}) => untouched)?.name ?? freeName(starterName), text: example(base), untouched: true,
});

/** The ruleset that a draft extends or, failing that, the one that the user came with. */
export function originalOf(book) {
  const onOffer = (wanted) => offered.find(({id}) => id === wanted);
  if (fileNamed(book.extends)) return {id: book.extends, name: book.extends};
  return onOffer(book.extends) ?? onOffer(get('original')) ?? offered[0];
}
