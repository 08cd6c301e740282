/** A cell that shows a fault of its column, and the date orders, decimal marks or languages that could read it. */
export interface Witness {
  cell: string;
  choices: string[];
  line?: number;
}

/** What a column's cells say of the spelling that they are read by. It is JSON, and two of them add up. */
export interface Votes {
  /** Cells that fit only this spelling. */
  agree: number;
  /** Cells that fit only another. */
  object: number;
  /** Cells that fit both, with two meanings. */
  open: number;
  /** The smallest hashes, in order, of the values that would be read otherwise without the file's evidence. */
  settled?: number[];
  firstSettled?: Witness;
  firstObjection?: Witness;
}

export const noVotes = (): Votes => ({ agree: 0, object: 0, open: 0 });

/** Up to this many values the count is exact. Past it, the estimate is good to about 3%, in any order of the cells. */
const KEPT_HASHES = 1024;
const HASHES = 2 ** 53;

/** FNV-1a from two starts, mixed, for 53 bits. */
function hashOf(text: string): number {
  let [high, low] = [0x811c9dc5, 0x1b873593];
  for (let i = 0; i < text.length; i++) {
    high = Math.imul(high ^ text.charCodeAt(i), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(i), 0x5bd1e995);
  }
  high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  high = Math.imul(high ^ (high >>> 13), 0xc2b2ae35);
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

function keep(votes: Votes, hash: number): void {
  votes.settled ??= [];
  const { settled } = votes;
  if (hash >= settled[KEPT_HASHES - 1]) return;
  let [from, to] = [0, settled.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (settled[middle] < hash) from = middle + 1;
    else to = middle;
  }
  if (settled[from] === hash) return;
  settled.splice(from, 0, hash);
  if (settled.length > KEPT_HASHES) settled.pop();
}

/** Notes a value that only the file's evidence has settled. */
export function noteSettled(votes: Votes, cell: string, choices: string[]): void {
  votes.firstSettled ??= { cell, choices };
  keep(votes, hashOf(cell));
}

export function noteObjection(votes: Votes, cell: string, choices: string[]): void {
  votes.object++;
  votes.firstObjection ??= { cell, choices };
}

/** How many distinct values the file's evidence has settled. */
export function settledValues({ settled = [] }: Votes): number {
  if (settled.length < KEPT_HASHES) return settled.length;
  return Math.max(KEPT_HASHES, Math.round(((KEPT_HASHES - 1) * HASHES) / settled[KEPT_HASHES - 1]));
}

/** Adds the votes of later cells. */
export function addVotes(votes: Votes, more: Votes, valuesKept = false): void {
  votes.agree += more.agree;
  votes.object += more.object;
  votes.open += more.open;
  if (more.settled && !valuesKept) for (const hash of more.settled) keep(votes, hash);
  if (more.firstSettled) votes.firstSettled ??= { ...more.firstSettled };
  if (more.firstObjection) votes.firstObjection ??= { ...more.firstObjection };
}
