// The house rules that a user starts from, and the ruleset that they are measured against.

import {fileNamed, filesOf, freeName} from './drafts.js';
import {offered} from './server.js';
import {get} from './state.js';

export const starterName = 'draft.yaml';

const example = (base) => `# List only what differs.
extends: ${base}
name: Our table
dice: 2d10

# More to try: take the # off a line.
# natural: {20: success, 2: failure}
# bonus: level/2 + ability + misc
# take10: no
# skills:
#   athletics:
#     tasks:
#       castle-wall: {dc: 22}
`;

/** A draft that extends one of the rulesets on offer. It takes the name of the starter before it, if that was never touched. */
export const starterOf = (base) => ({
  kind: 'rules', name: filesOf('rules').find(({untouched}) => untouched)?.name ?? freeName(starterName), text: example(base.file ?? base.id), untouched: true,
});

/** The ruleset that a draft extends or, failing that, the one that the user came with. */
export function originalOf(book) {
  const onOffer = (wanted) => offered.find(({id}) => id === wanted);
  if (fileNamed(book.extends)) return {id: book.extends, name: book.extends};
  return onOffer(book.extends) ?? onOffer(get('original')) ?? offered[0];
}
