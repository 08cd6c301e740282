import { addDecimals } from "../cell/decimal-text.js";
import type { Layout } from "../source/source.js";

/** Logarithms are added as whole numbers of these steps, so that the order of adding changes nothing. */
export const LOG_STEPS = 4096;

/** What the cells of one number column come to. */
export interface ColumnMeasure {
  header: string;
  /** Exact, as plain text. */
  sum: string;
  /** The logarithms of the values that are not zero, added up, and how many those are. */
  logs: number;
  nonZero: number;
  /** Cells that are no number, and so are not in the sum. */
  unread: number;
}

/** A line that closes a table and states its total or its count. */
export interface ClosingLine {
  line: number;
  count?: number;
  /** By field: the line's numbers as that field reads them. The one in its own column is first. */
  figures: Record<string, string[]>;
}

/** What one table of one file holds. It is JSON, and two stretches of a table add up. */
export interface Measure {
  /** The file's place in the run. */
  file: number;
  source: string;
  choice: TableChoice;
  records: number;
  /** The lines besides those that may be records or not. */
  doubtful?: number;
  /** Its numbers have been through a spreadsheet's or JSON's floating point. */
  floats?: boolean;
  /** By field, for those that `expect` names. */
  columns: Record<string, ColumnMeasure>;
  closing: ClosingLine[];
}

/** Which of a file's tables was read. It is empty for a file that has one. */
export type TableChoice = Record<string, string | number>;

export function choiceIn({ member, sheet, section, records }: Layout): TableChoice {
  return JSON.parse(JSON.stringify({ member, sheet, section, records }));
}

export const isSameChoice = (a: TableChoice, b: TableChoice): boolean =>
  Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** The two as one, where `next` counts its lines from `lineShift` lines further on. */
export function joinMeasures(first: Measure, next: Measure, lineShift = 0): Measure {
  const columns = { ...first.columns };
  for (const [key, more] of Object.entries(next.columns)) {
    const { sum, logs, nonZero, unread } = Object.hasOwn(columns, key) ? columns[key] : NO_CELLS;
    columns[key] = {
      header: more.header,
      sum: addDecimals(sum, more.sum),
      logs: logs + more.logs,
      nonZero: nonZero + more.nonZero,
      unread: unread + more.unread,
    };
  }
  const closing = [...first.closing, ...next.closing.map((it) => ({ ...it, line: it.line + lineShift }))];
  const doubtful = (first.doubtful ?? 0) + (next.doubtful ?? 0);
  return { ...next, records: first.records + next.records, doubtful, columns, closing };
}

export const NO_CELLS: Omit<ColumnMeasure, "header"> = { sum: "0", logs: 0, nonZero: 0, unread: 0 };

/** Adds a stretch to the table that it continues, or begins a new one. */
export function addMeasure(all: Measure[], next: Measure, lineShift = 0): void {
  const last = all.at(-1);
  const continues = last?.file === next.file && last.source === next.source && isSameChoice(last.choice, next.choice);
  const first = continues ? all.pop() : undefined;
  all.push(joinMeasures(first ?? { ...next, records: 0, doubtful: 0, columns: {}, closing: [] }, next, lineShift));
}

/** One file, or one member of an archive, with all of its tables as one. */
export interface Delivery extends Measure {
  tables: Measure[];
}

export function deliveriesIn(measures: readonly Measure[]): Delivery[] {
  const deliveries: Delivery[] = [];
  for (const next of measures) {
    const last = deliveries.at(-1);
    const continues =
      last?.file === next.file && last.source === next.source && last.choice.member === next.choice.member;
    if (continues) Object.assign(last, joinMeasures(last, next)).tables.push(next);
    else deliveries.push({ ...next, tables: [next] });
  }
  return deliveries;
}
