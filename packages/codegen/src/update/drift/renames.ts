import { headerSimilarity } from "@intake/core/binding";

/** A field that has no column. */
export interface Orphan {
  names: readonly string[];
  /** A file may lack it, so only a likely name suggests that it was renamed. */
  optional: boolean;
  /** Whether a column's cells are of the field's type. */
  fits(header: string): boolean;
  /** The one unclaimed column between the field's neighbours, if there is just one. */
  inPlace?: string;
}

export interface Rename {
  header: string;
  /** One name is the other, shortened. */
  likely: boolean;
}

const LEAST_ALIKE = 0.5;
/** Every pair is compared. A file that differs in more columns than this is another file, and has no renames to find. */
const MOST_PAIRS = 40_000;

const wordsOf = (header: string): string[] =>
  header
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\p{N}+|[\p{Sc}%]/gu) ?? [];

/** As `qty` is to `quantity`. */
function abbreviates(short: string, long: string): boolean {
  let found = 0;
  for (const letter of long) if (letter === short[found]) found++;
  return short === long || (found === short.length && short.length > 2 && short[0] === long[0]);
}

/** Words that name no other thing when they are added to a header, as `Net` or `Billing` would. */
const FILLERS = new Set(["code", "id", "name", "no", "nr", "num", "number", "of", "the", "address", "date"]);

/** Whether two headers have the same words, but for their order, abbreviations and fillers. */
function sameWords(a: string, b: string): boolean {
  const rest = wordsOf(b);
  const unpaired = wordsOf(a).filter((word) => {
    const twin = rest.findIndex((other) => abbreviates(word, other) || abbreviates(other, word));
    return twin < 0 || !rest.splice(twin, 1);
  });
  // "Order ID" is not "Order Date".
  const oneSided = unpaired.length === 0 || rest.length === 0;
  const shared = unpaired.length < wordsOf(a).length;
  return shared && oneSided && [...unpaired, ...rest].every((word) => FILLERS.has(word));
}

/** `Sales 2025` is not a new name for `Sales 2024`. */
function countsDiffer(a: string, b: string): boolean {
  const [ours, theirs] = [a, b].map((header) => header.match(/\p{N}+/gu)?.join());
  return !!ours && !!theirs && ours !== theirs;
}

function score(orphan: Orphan, header: string): number {
  const names = orphan.names.filter((name) => !countsDiffer(name, header));
  if (names.length === 0) return 0;
  const alike = Math.max(...names.map((name) => headerSimilarity(name, header)));
  const likely = names.some((name) => sameWords(name, header));
  const possible = !orphan.optional && (alike >= LEAST_ALIKE || orphan.inPlace === header);
  if (!likely && !possible) return 0;
  if (!orphan.fits(header)) return likely && !orphan.optional ? alike : 0;
  return (likely ? 3 : 0) + (orphan.inPlace === header ? 1 : 0) + alike;
}

/** Pairs fields that have no column with columns that have no field, best first. */
export function guessRenames(orphans: readonly Orphan[], headers: readonly string[]): (Rename | undefined)[] {
  if (orphans.length * headers.length > MOST_PAIRS) return [];
  const pairs = orphans
    .flatMap((orphan, index) => headers.map((header) => ({ index, header, score: score(orphan, header) })))
    .filter((pair) => pair.score > 0)
    .sort((a, b) => b.score - a.score);
  const strong = pairs.filter((pair) => pair.score >= 3);
  const renames: (Rename | undefined)[] = [];
  const taken = new Set<string>();
  for (const pair of pairs) {
    const { index, header } = pair;
    if (renames[index] || taken.has(header)) continue;
    const rivalled = strong.some((other) => other !== pair && (other.index === index || other.header === header));
    renames[index] = { header, likely: pair.score >= 3 && !rivalled };
    taken.add(header);
  }
  return renames;
}
