import type { Problem, Rejection } from "../rejection/rejection.js";
import type { Records } from "../source/source.js";

/** The fate of each record of one batch. It is settled once no stage holds a row from it. */
export class Account {
  readonly rejections: Rejection[] = [];
  readonly warnings: (Problem & { line: number; record?: number })[] = [];
  /** 1 for each record from which a row has reached a Sink. */
  readonly arrived: Uint8Array;
  /** How many rows from these records a window still holds. */
  holds = 0;
  /** Hides sensitive cells in a problem. */
  mask: ((problem: Problem, record: number) => Problem) | undefined;

  constructor(readonly records: Records) {
    this.arrived = new Uint8Array(records.length);
  }
}

/** A record that a row was made from. */
export interface Member {
  account: Account;
  record: number;
  part: string | undefined;
}

/** Where a row came from. */
export interface RowOrigin {
  source: string;
  /** The line where its record starts. For a window, that of its first record. */
  line: number;
}

/** Rows on their way to a Sink, each with its origin. */
export class Batch<Row> {
  readonly rows: Row[] = [];
  /** For each row: its record in `account` or, for a window's row, all of the records in it. */
  readonly from: (number | Member[])[] = [];
  /** For each row: which of its record's rows it is. Empty while each record has given one. */
  readonly parts: (string | undefined)[] = [];

  constructor(readonly account: Account) {}

  add(row: Row, from: number | Member[], part?: string): void {
    if (part !== undefined) this.parts[this.rows.length] = part;
    this.rows.push(row);
    this.from.push(from);
  }

  /** Adds a row that stands for row `i` of an earlier batch. */
  carry(row: Row, earlier: Batch<unknown>, i: number): void {
    this.add(row, earlier.from[i], earlier.parts.length > 0 ? earlier.parts[i] : undefined);
  }

  /** Adds one of several rows made from row `i` of an earlier batch, unless a replay knows that it has arrived before. */
  branch(row: Row, earlier: Batch<unknown>, i: number, step: string): void {
    const from = earlier.from[i];
    const part = earlier.parts[i] === undefined ? step : `${earlier.parts[i]}/${step}`;
    if (typeof from !== "number") this.add(row, from);
    else if (isWanted(this.account.records, from, part)) this.add(row, from, part);
  }

  members(i: number): Member[] {
    const from = this.from[i];
    return typeof from === "number" ? [{ account: this.account, record: from, part: this.parts[i] }] : from;
  }

  origin(i: number): RowOrigin {
    const from = this.from[i];
    const { records } = typeof from === "number" ? this.account : from[0].account;
    return { source: records.layout.source, line: records.line(typeof from === "number" ? from : from[0].record) };
  }

  reject(i: number, stage: string, problem: Problem): void {
    for (const { account, record, part } of this.members(i))
      account.rejections.push({ record, stage, errors: [problem], part });
  }

  warn(i: number, problem: Problem): void {
    const [{ account, record }] = this.members(i);
    account.warnings.push({ ...problem, record, line: account.records.line(record) });
  }

  arrive(i: number): void {
    const from = this.from[i];
    if (typeof from === "number") this.account.arrived[from] = 1;
    else for (const { account, record } of from) account.arrived[record] = 1;
  }
}

/** A part is a path, with a step for each stage that made several rows of one. A replay wants those that lead to a failed one. */
export function isWanted(records: Records, record: number, part: string): boolean {
  const failed = records.replay?.parts(record);
  return !failed || failed.some((it) => `${it}/`.startsWith(`${part}/`) || part.startsWith(`${it}/`));
}

/**
 * Orders rejections by record. Within one, validation's come first and as they arose. A window can delay a later
 * stage's by any number of batches, so those are ordered by what they say.
 */
export function inSourceOrder(a: Rejection, b: Rejection): number {
  if (a.record !== b.record) return a.record - b.record;
  const key = ({ stage, part = "", errors }: Rejection): string =>
    stage === "validate" ? "" : `${part} ${stage} ${errors[0].message}`;
  return key(a).localeCompare(key(b), "en", { numeric: true });
}
