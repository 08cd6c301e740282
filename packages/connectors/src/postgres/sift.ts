import type { Attempt, SendResult, Session } from "./session.js";

/** Rows that are ready to be sent, whole or in part. */
export interface Sendable {
  count: number;
  /** The memory that each row takes. */
  rowBytes: number;
  /** The most rows that one statement takes. */
  most: number;
  /** The database may drop a row with no error. What it did instead must then be undone before the next row. */
  mayDrop: boolean;
  attempt(from: number, to: number): Attempt;
}

/** A row that was not stored. */
export type Miss = [row: number, verdict: Exclude<SendResult, true>];

const PIECE_ROWS = 100;

async function oneByOne(session: Session, rows: Sendable, from: number, to: number): Promise<Miss[]> {
  const attempts = Array.from({ length: to - from }, (_, i) => rows.attempt(from + i, from + i + 1));
  const verdicts = rows.mayDrop ? [] : await session.each(attempts);
  if (rows.mayDrop) for (const attempt of attempts) verdicts.push(await session.all(attempt, rows.rowBytes));
  return verdicts.flatMap((verdict, i): Miss[] => (verdict === true ? [] : [[from + i, verdict]]));
}

/** Sends rows whole. If they are refused, they go in pieces, and a piece that is refused goes row by row, all in order. */
export async function sift(
  session: Session,
  rows: Sendable,
  start = 0,
  end = rows.count,
  size = rows.most,
): Promise<Miss[]> {
  const misses: Miss[][] = [];
  for (let from = start; from < end; from += size) {
    const to = Math.min(end, from + size);
    if ((await session.all(rows.attempt(from, to), (to - from) * rows.rowBytes)) === true) continue;
    const finer = to - from > PIECE_ROWS;
    misses.push(await (finer ? sift(session, rows, from, to, PIECE_ROWS) : oneByOne(session, rows, from, to)));
  }
  return misses.flat();
}
