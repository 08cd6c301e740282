// A header as the things that it names, so that `Date de commande`, `Bestelldatum` and `orderDate` come out alike.
import { headerWords } from "./header-words.js";
import { type Meaning, wordMeanings } from "./suggest-words.js";

/** A word or a phrase of a header. One that is in no list has no meanings. */
export interface Term {
  word: string;
  meanings: Meaning[];
}

const JOINING = /^(?:the|of|is|per|de|du|des|del|di|do|da|la|van)$/;
const LONGEST_PHRASE = 3;

export const wordsOf = (name: string): string[] =>
  headerWords(name.slice(0, 100).normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ß", "ss"));

/** A word in a list, as it stands or without the ending of a plural or of a compound's first part. */
function known(word: string): Term | undefined {
  const stems =
    word.length > 4 ? [word.replace(/ies$/, "y"), word.replace(/[sne]$/, ""), word.replace(/e[sn]$/, "")] : [];
  const meanings = [word, ...stems].map(wordMeanings).find(Boolean);
  return meanings && { word, meanings };
}

/** One word as a term, or as the two that it is made of. */
function termsIn(word: string): Term[] {
  const whole = known(word);
  if (whole) return [whole];
  for (let cut = 3; cut < word.length - 1; cut++) {
    const [first, second] = [known(word.slice(0, cut)), known(word.slice(cut))];
    // Too many words end in `id` or `no` by chance.
    if (first && second && (second.word.length > 2 || second.word === "nr")) return [first, second];
  }
  return JOINING.test(word) ? [] : [{ word: word.replace(/(?<=...)s$/, ""), meanings: [] }];
}

function phrasesIn(words: readonly string[]): Term[] {
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 1; length--) {
    const phrase = known(words.slice(0, length).join(""));
    if (phrase) return [phrase, ...phrasesIn(words.slice(length))];
  }
  return words.length > 0 ? [...termsIn(words[0]), ...phrasesIn(words.slice(1))] : [];
}

/** Joins neighbours that mean one thing together, in either order: `Codice articolo` is an item's number, and so a sku. */
function joined([first, ...rest]: readonly Term[]): Term[] {
  if (rest.length === 0) return first ? [first] : [];
  const kinds = ({ word, meanings }: Term): string[] => [word, ...meanings.map(({ kind }) => kind).reverse()];
  const pairs = kinds(first).flatMap((a) => kinds(rest[0]).flatMap((b) => [a + b, b + a]));
  const word = pairs.find(wordMeanings);
  return word ? [...termsIn(word), ...joined(rest.slice(1))] : [first, ...joined(rest)];
}

/** The ways to read a name: with its phrases whole, and word by word where that differs. */
export function readingsOf(name: string): Term[][] {
  const words = wordsOf(name);
  const [whole, apart] = [joined(phrasesIn(words)), words.flatMap(termsIn)];
  return whole.length === apart.length ? [whole] : [whole, apart];
}

/** Whether a term is of one of some kinds. A word in no list is its own kind. */
export const isOf = ({ word, meanings }: Term, kinds: RegExp): boolean =>
  meanings.length > 0 ? meanings.some(({ kind }) => kinds.test(kind)) : kinds.test(word);

/** 0 for terms that mean the same, more the further apart they are in a group, and Infinity for any others. */
export function distance(a: Term, b: Term): number {
  let least = a.word === b.word ? 0 : Infinity;
  // A word with several meanings, such as `Nom`, is only near any other word.
  const floor = [a, b].some(({ meanings }) => meanings.length > 1 && meanings.every(({ place }) => place > 0)) ? 1 : 0;
  for (const ours of a.meanings)
    for (const theirs of b.meanings)
      if (ours.group === theirs.group) least = Math.min(least, Math.max(floor, Math.abs(ours.place - theirs.place)));
  return least;
}

/** Whether one letter is wrong, missing or swapped with the next. In a short word, or a number, that is another word. */
export function isTypo(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 5 || a.replace(/\D/g, "") !== b.replace(/\D/g, "")) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}
