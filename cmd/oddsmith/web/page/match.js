// Matches what a user types against the words of tasks, in any of their forms.

const fillers = new Set(['a', 'an', 'the', 'to', 'of', 'my', 'your']);

/** What players say, and the word that rulebooks use for it. */
const synonyms = new Map([['pick', 'open'], ['unlock', 'lock'], ['leap', 'jump'], ['spot', 'notice'], ['listen', 'hear']]);

const inName = 4;

/** Gives "swim", "swims" and "swimming" one stem. It need not be a word. */
function stem(word) {
  const bare = word.replace(/(?<=..)ie[sd]$/, 'y').replace(/(?<=..[^s])s$/, '').replace(/(?<=[aeiouy].*)(?<=..)(ing|ed)$/, '');
  return bare.replace(/(?<=..)e$/, '').replace(/(?<=.)(\p{L})\1$/u, '$1');
}

export const wordsOf = (text) => text.toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean).map((word) => ({word, stem: stem(word)}));

/** A word in the name counts for more than one in the rest, and a whole word for more than its start. */
function worth({words, rest}, typed) {
  const same = ({stem: other}) => other === typed.stem, starts = ({word}) => word.startsWith(typed.word);
  if (words.some(same)) return inName;
  if (words.some(starts)) return 3;
  if (words.some(({word}) => word === synonyms.get(typed.stem))) return 2;
  if (rest.some(same) || rest.some(starts)) return 1;
  // "pick" is in "lockpicking", and "climbin" is on its way to "climbing".
  const isNear = (other) => other.word.includes(typed.stem) || other.stem.length > 2 && typed.word.length <= other.stem.length + 3 && typed.word.startsWith(other.stem);
  return words.some(isNear) ? 0.5 : 0;
}

/**
 * Returns the entries that have every word or, with some set, any one in their name. The best come first.
 * Each entry has the words of its name, and the rest.
 */
export function matching(entries, typed, {some = false} = {}) {
  const telling = typed.filter(({word}) => !fillers.has(word)), wanted = telling.length ? telling : typed;
  return entries.flatMap((entry) => {
    const worths = wanted.map((word) => worth(entry, word));
    return (some ? worths.includes(inName) : worths.every(Boolean)) ? {...entry, score: worths.reduce((sum, one) => sum + one)} : [];
  }).sort((a, b) => b.score - a.score);
}
