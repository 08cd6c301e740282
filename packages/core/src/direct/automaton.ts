// Turns a simple pattern, such as zod's for an email address, into a table that the kernel can run on a cell's bytes.
// It is Glushkov's construction: each atom of the pattern is a position, and a state is the set of positions just read.

/** For each state, 128 bytes that give the next state for each ASCII character. State 0 is dead, and 1 is the start. */
export interface Automaton {
  next: Uint8Array;
  /** 1 for each state in which the text may end. */
  accepts: Uint8Array;
}

export const ASCII = 128;
const MOST_POSITIONS = 200;
const MOST_STATES = 128;
/** A class, an escape of one character, or a character. Anchors, lookarounds and references match none of these. */
const ATOM = /\[(?:[^\]\\]|\\.)*\]|\\(?:[dDwWsStnrfv]|[^a-zA-Z0-9])|[^\\^$|?*+(){}[\]]/y;
const QUANTIFIER = /(?:([?*+])|\{(\d+)(,(\d*))?\})\??/y;

/** A stretch of the pattern: the positions that can begin and end it, and whether it can be empty. */
interface Piece {
  first: number[];
  last: number[];
  optional: boolean;
}
const NOTHING: Piece = { first: [], last: [], optional: true };

class Unsupported extends Error {}

class Parser {
  /** For each position: its atom's text, and the positions that may follow it. Position 0 stands before the text. */
  readonly atoms: string[] = [""];
  readonly follows: Set<number>[] = [new Set()];
  private at = 0;

  constructor(private readonly source: string) {}

  whole(): Piece {
    const piece = this.join({ first: [0], last: [0], optional: false }, this.alternatives());
    if (this.at < this.source.length) throw new Unsupported();
    return piece;
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const found = token.exec(this.source);
    if (found) this.at = token.lastIndex;
    return found;
  }

  private link(from: readonly number[], to: readonly number[]): void {
    for (const position of from) for (const next of to) this.follows[position].add(next);
  }

  private join(a: Piece, b: Piece): Piece {
    this.link(a.last, b.first);
    return {
      first: a.optional ? [...a.first, ...b.first] : a.first,
      last: b.optional ? [...a.last, ...b.last] : b.last,
      optional: a.optional && b.optional,
    };
  }

  private alternatives(): Piece {
    let piece = NOTHING;
    while (!["|", ")", undefined].includes(this.source[this.at])) piece = this.join(piece, this.repeated());
    if (!this.take(/\|/y)) return piece;
    const { first, last, optional } = this.alternatives();
    return { first: [...piece.first, ...first], last: [...piece.last, ...last], optional: piece.optional || optional };
  }

  /** Each repetition needs positions of its own, which come from reading the same text again. */
  private repeated(): Piece {
    const start = this.at;
    const once = this.single();
    const [quantified, symbol, from, range, to] = this.take(QUANTIFIER) ?? [];
    if (!quantified) return once;
    const end = this.at;
    const least = symbol ? Number(symbol === "+") : Number(from);
    const endless = symbol ? symbol !== "?" : to === "";
    const copies = endless || symbol ? Math.max(1, least) : Number(range ? to : from);
    if (copies > MOST_POSITIONS) throw new Unsupported();

    let piece = NOTHING;
    for (let n = 0; n < copies; n++) {
      this.at = start;
      const copy = n === 0 ? once : this.single();
      if (endless && n === copies - 1) this.link(copy.last, copy.first);
      piece = this.join(piece, n < least ? copy : { ...copy, optional: true });
    }
    this.at = end;
    return piece;
  }

  private single(): Piece {
    if (this.take(/\((?:\?:|(?!\?))/y)) {
      const group = this.alternatives();
      this.take(/\)/y);
      return group;
    }
    const atom = this.take(ATOM);
    if (!atom || this.atoms.length > MOST_POSITIONS) throw new Unsupported();
    this.follows.push(new Set());
    const position = this.atoms.push(atom[0]) - 1;
    return { first: [position], last: [position], optional: false };
  }
}

function determinise({ atoms, follows }: Parser, { last }: Piece, flags: string): Automaton {
  const characters = String.fromCharCode(...Array(ASCII).keys());
  // The engine itself says which characters an atom takes.
  const taken = new Map(
    [...new Set(atoms.slice(1))].map((atom) => [atom, characters.match(new RegExp(atom, `${flags}g`)) ?? []]),
  );
  const states: number[][] = [[], [0]];
  const numbers = new Map([
    ["", 0],
    ["0", 1],
  ]);
  const next = new Uint8Array(MOST_STATES * ASCII);
  for (let state = 1; state < states.length; state++) {
    const reached = new Map<string, number[]>();
    const following = new Set(states[state].flatMap((position) => [...follows[position]]));
    for (const position of [...following].sort((a, b) => a - b)) {
      for (const char of taken.get(atoms[position]) ?? []) reached.set(char, [...(reached.get(char) ?? []), position]);
    }
    for (const [char, positions] of reached) {
      const key = positions.join();
      if (!numbers.has(key)) numbers.set(key, states.push(positions) - 1);
      next[state * ASCII + char.charCodeAt(0)] = numbers.get(key) as number;
    }
    if (states.length > MOST_STATES) throw new Unsupported();
  }
  const accepts = Uint8Array.from(states, (positions) => Number(positions.some((position) => last.includes(position))));
  return { next: next.subarray(0, states.length * ASCII), accepts };
}

const known = /* @__PURE__ */ new WeakMap<RegExp, Automaton | undefined>();

/** Undefined for a pattern that is not `^…$`, is too large, or has more than classes, groups and repetition. */
export function automatonOf(pattern: RegExp): Automaton | undefined {
  if (!known.has(pattern)) known.set(pattern, build(pattern));
  return known.get(pattern);
}

function build({ source, flags }: RegExp): Automaton | undefined {
  const body = /^\^(.*)\$$/s.exec(source)?.[1];
  if (body === undefined || /[^ius]/.test(flags)) return undefined;
  try {
    const parser = new Parser(body);
    return determinise(parser, parser.whole(), flags);
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}
