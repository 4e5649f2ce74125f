// Ids and names, spelled as the engine spells them.

/** The id that the engine makes of a name: "Craft (Alchemy)" becomes "craft-alchemy". */
export const idOf = (name) => name.normalize('NFKC').toLowerCase().split(/[^\p{L}\p{N}\p{M}]+/u).filter(Boolean).join('-');

export const spoken = (id) => id.replace(/[-_]/g, ' ');

export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/** The name that the engine gives to a key: an id is put into words, and what is typed as a name stays. */
export const titleOf = (key) => (/\s|^\p{Lu}/u.test(key) ? key : capital(spoken(key)));

/** Returns the name, or one with a number if it is taken. */
export function unusedName(name, taken, between = ' ') {
  let free = name;
  for (let n = 2; taken.some((other) => idOf(other) === idOf(free)); n++) free = name + between + n;
  return free;
}
