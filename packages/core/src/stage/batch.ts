import { lineMakerOf } from "#lane";
import type { LaneCells } from "../direct/cells.js";
import type { Problem, Rejection } from "../rejection/rejection.js";
import type { EncodedLines, LineFormat } from "../sink/encoded-lines.js";
import type { Layout, Records } from "../source/source.js";
import type { Binding } from "../table/binding.js";
import type { TableSpec } from "../table/spec.js";

/** How a Table was laid over a batch. */
export interface Validated {
  table: TableSpec;
  /** The records as their transforms left them. */
  records: Records;
  bindingOf(record: number): Binding;
}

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
  validated: Validated | undefined;
  /** While the batch is on its way, where the direct lane has checked it. */
  cells: LaneCells | undefined;
  /** The run's time, as a row's origin gives it. */
  load = "";

  /** The records' Layout, with the spellings that they were read by. */
  layout: Layout;

  constructor(readonly records: Records) {
    this.layout = records.layout;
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
  /** The file inside an archive. */
  member?: string;
  /** The sheet, in a workbook. */
  sheet?: string;
  /** The line where its record starts. For a window, that of its first record. */
  line: number;
  /** The time of the run, as an ISO datetime. It is the same for all of the run's rows. */
  load: string;
}

/** Rows on their way to a Sink, each with its origin. */
export class Batch<Row> {
  /** For each row: which of its record's rows it is. Empty while each record has given one. A window's row has the steps from the window on. */
  readonly parts: (string | undefined)[] = [];

  constructor(
    readonly account: Account,
    /** For each row: its record in `account` or, for a window's row, all of the records in it. */
    readonly from: (number | Member[])[] = [],
    /** The rows or, until something asks for those, the cells that they would be made of. */
    private content: Row[] | LaneCells = [],
  ) {}

  get rows(): Row[] {
    if (!Array.isArray(this.content)) this.content = this.content.rows(this.from as number[]) as Row[];
    return this.content;
  }

  /** The rows as lines, where the cells' own bytes can serve for those. */
  lines(format: LineFormat): EncodedLines | undefined {
    const { cells } = this.account;
    return (
      cells && lineMakerOf?.(cells).lines(format, this.from, Array.isArray(this.content) ? this.content : undefined)
    );
  }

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
    const part = partBelow(earlier.parts[i], step);
    const wanted =
      typeof from === "number"
        ? isWanted(this.account.records, from, part)
        : from.some((it) => isWanted(it.account.records, it.record, partBelow(it.part, part)));
    if (wanted) this.add(row, from, part);
  }

  members(i: number): Member[] {
    const from = this.from[i];
    const part = this.parts[i];
    if (typeof from === "number") return [{ account: this.account, record: from, part }];
    return part === undefined ? from : from.map((it) => ({ ...it, part: partBelow(it.part, part) }));
  }

  origin(i: number): RowOrigin {
    const from = this.from[i];
    const { records } = typeof from === "number" ? this.account : from[0].account;
    const { source, member, sheet } = records.layout;
    const line = records.line(typeof from === "number" ? from : from[0].record);
    const origin: RowOrigin = { source, line, load: this.account.load };
    if (member !== undefined) origin.member = member;
    if (sheet !== undefined) origin.sheet = sheet;
    return origin;
  }

  reject(i: number, stage: string, problem: Problem): void {
    rejectAll(this.members(i), stage, problem);
  }

  warn(i: number, problem: Problem): void {
    const members = this.members(i);
    const [{ account, record }] = members;
    account.warnings.push({ ...maskedForAll(members, problem), record, line: account.records.line(record) });
  }

  arrive(i: number): void {
    const from = this.from[i];
    if (typeof from === "number") this.account.arrived[from] = 1;
    else for (const { account, record } of from) account.arrived[record] = 1;
  }
}

const partBelow = (part: string | undefined, step: string): string => (part === undefined ? step : `${part}/${step}`);

/** The step that names a window in the parts of its records. Its line keeps it apart from those of an earlier run. */
export const windowStep = (line: number, ordinal: number): string => `@${line}.${ordinal}`;
const FIRST_WINDOW = /^@\d+\.\d+/;
const LAST_WINDOWS = /(?:(?:^|\/)@\d+\.\d+)+$/;

/** In a replay, the step of the window that a row was in, if only some of that window's rows failed. */
export function earlierWindow({ account, record, part }: Member): string | undefined {
  const above = partBelow(part, "");
  const failed = account.records.replay?.parts(record)?.find((it) => it.startsWith(`${above}@`));
  return failed && FIRST_WINDOW.exec(failed.slice(above.length))?.[0];
}

/** The ledger hides a record's own sensitive cells, but a window's problem may quote those of any of its records. */
function maskedForAll(members: readonly Member[], problem: Problem): Problem {
  if (members.length === 1) return problem;
  return members.reduce((masked, { account, record }) => account.mask?.(masked, record) ?? masked, problem);
}

/** Rejects the records of one row. A window that fails whole is not named, since a replay need not form it again. */
export function rejectAll(members: readonly Member[], stage: string, problem: Problem): void {
  const errors = [maskedForAll(members, problem)];
  for (const { account, record, part } of members)
    account.rejections.push({ record, stage, errors, part: part?.replace(LAST_WINDOWS, "") || undefined });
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
