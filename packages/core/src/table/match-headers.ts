/** A field's headers. Those that come from its key cannot hold a symbol, so they match more loosely. */
export interface Wanted {
  names: readonly string[];
  fromKey?: boolean;
  /** A last resort, which takes only a header that is left over. */
  title?: string;
}

const fold = (header: string): string => header.normalize("NFKC").toLowerCase();

/** Drops some characters. Unicode's classes take milliseconds to compile, so an ASCII header has a pattern of its own. */
function without(ascii: RegExp, anyScript: string): (header: string) => string {
  let unicode: RegExp | undefined;
  return (header) => {
    if (/^[ -~]*$/.test(header)) return header.toLowerCase().replace(ascii, "");
    unicode ??= new RegExp(anyScript, "gu");
    return fold(header).replace(unicode, "");
  };
}

/** Symbols change what a column means: `Change` is not `Change %`. */
const LEVELS: ((header: string) => string)[] = [
  (header) => header,
  (header) => fold(header).replace(/\s+/g, " ").trim(),
  without(/[^a-z0-9$+<=>^`|~%#]/g, String.raw`[^\p{L}\p{M}\p{N}\p{S}%#]`),
  without(/[^a-z0-9%]/g, String.raw`[^\p{L}\p{M}\p{N}%]`),
];

/** A header without its case, spacing and punctuation. */
export const looseHeader: (header: string) => string = LEVELS[2];

export interface HeaderMatch {
  /** The index of each field's header, or -1. */
  columns: number[];
  /** For a field that stays unmatched because several headers fit it: those headers. */
  rivals: Map<number, string[]>;
}

const namesOf = ({ names, title }: Wanted): readonly string[] => (title ? [...names, title] : names);

function groupBy(keys: Iterable<[key: string, index: number]>): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [key, index] of keys) {
    const group = groups.get(key);
    if (!group) groups.set(key, [index]);
    else if (group.at(-1) !== index) group.push(index);
  }
  return groups;
}

/** Each field's title, unless that is also a name or the title of another field. */
function ownTitles(wanted: readonly Wanted[]): (string | undefined)[] {
  if (!wanted.some(({ title }) => title)) return [];
  const owners = groupBy(
    wanted.flatMap((it, i) => namesOf(it).map((name): [string, number] => [looseHeader(name), i])),
  );
  return wanted.map(({ title }) => (title && owners.get(looseHeader(title))?.length === 1 ? title : undefined));
}

/** Pairs fields with headers: exactly first, then ever more loosely, wherever only one fits on each side. */
export function matchHeaders(wanted: readonly Wanted[], headers: readonly string[]): HeaderMatch {
  const columns = wanted.map(() => -1);
  const rivals = new Map<number, string[]>();
  pair(wanted, headers, { columns, rivals });
  const titled = ownTitles(wanted).map((title, i) => ({ names: title && !rivals.has(i) ? [title] : [] }));
  pair(titled, headers, { columns, rivals });
  return { columns, rivals };
}

/** Adds to a match, from the fields and the headers that are still free. */
function pair(wanted: readonly Wanted[], headers: readonly string[], { columns, rivals }: HeaderMatch): void {
  const taken = new Set(columns);
  for (const [level, simplify] of LEVELS.entries()) {
    const open = [...wanted.keys()].filter((i) => columns[i] < 0 && (level < 3 || wanted[i].fromKey));
    if (open.length === 0) break;
    const free = groupBy([...headers.keys()].filter((i) => !taken.has(i)).map((i) => [simplify(headers[i]), i]));
    const claims = groupBy(open.flatMap((i) => wanted[i].names.map((name): [string, number] => [simplify(name), i])));
    for (const i of open) {
      const name = wanted[i].names.map(simplify).find((simple) => (simple !== "" || level === 0) && free.has(simple));
      const fits = name === undefined ? [] : (free.get(name) ?? []);
      // Two fields may name one header exactly, to read it in two ways.
      if (fits.length === 1 && (level === 0 || (claims.get(name ?? "")?.length === 1 && !taken.has(fits[0])))) {
        columns[i] = fits[0];
        taken.add(fits[0]);
        rivals.delete(i);
      } else if (fits.length > 1)
        rivals.set(
          i,
          fits.map((column) => headers[column]),
        );
    }
  }
}

/** Counts the fields that some cells name. It is asked of many lines, so the fields' side is prepared once. */
export function headerScorer(wanted: readonly Wanted[]): (cells: readonly string[]) => number {
  const simplify = (name: string): string => LEVELS[3](name) || name;
  const names = new Set(wanted.flatMap((field) => namesOf(field).map(simplify)));
  return (cells) =>
    new Set(
      cells
        .filter((cell) => cell.length < 1000)
        .map(simplify)
        .filter((name) => names.has(name)),
    ).size;
}

function pairsOf(header: string): Set<string> {
  const text = ` ${LEVELS[3](header).slice(0, 100)} `;
  return new Set(Array.from({ length: text.length - 1 }, (_, i) => text.slice(i, i + 2)));
}

/** From 0 to 1: the share of letter pairs that two headers have in common. */
export function headerSimilarity(a: string, b: string): number {
  const [ours, theirs] = [pairsOf(a), pairsOf(b)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}

/** The header that is most like one of `names`, if any is at least `least` alike. */
export function nearestHeader(names: readonly string[], headers: readonly string[], least = 0): string | undefined {
  let best: string | undefined;
  let bestScore = least;
  for (const header of headers) {
    const score = Math.max(...names.map((name) => headerSimilarity(name, header)));
    if (score > bestScore || (best === undefined && score === least)) [best, bestScore] = [header, score];
  }
  return best;
}
