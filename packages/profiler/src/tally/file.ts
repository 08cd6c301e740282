import type { Footer } from "@intake/core";
import { IntakeError, type Layout, type Problem, type Records } from "@intake/core";
import { soundRecords } from "@intake/core/reading";
import type { HeldLine } from "../types.js";
import { type ColumnTally, countCell, emptyColumn, mergeColumn, talliesIn } from "./column.js";
import { MOST_SEEN, type Whereabouts } from "./form-tally.js";
import { countSpans } from "./from-spans.js";
import { GARBLED_TEXT, garbledRecords } from "./garbled.js";
import { addToHead, type Head, joinHeads } from "./head.js";
import { addHeld, heldLinesIn } from "./held-lines.js";

/** How often a record had one problem, and the first few that did. */
export interface ProblemTally {
  count: number;
  lines: number[];
  /** That of the first. */
  message: string;
}

/** What was counted in one file, or in a stretch of one. It is plain data. */
export interface FileTally {
  records: number;
  /** The line of its first record. */
  firstLine?: number;
  skipped: number;
  /** By code. */
  damage: Map<string, ProblemTally>;
  warnings: Map<string, ProblemTally>;
  /** The lines that close the table with its sums or its count. */
  closing: Footer[];
  held: HeldLine[];
  head: Head;
  /** By header or key, in the order in which they showed. */
  columns: Map<string, ColumnTally>;
}

const DEFAULT_MAX_MEMORY = 256 * 1024 * 1024;
const KEYS_BETWEEN_CHECKS = 20_000;

/** How many distinct values a column counts one by one. The columns of a wide file share a fixed number. */
function roomIn({ headers }: Layout): number {
  return headers ? Math.max(32, Math.min(2000, Math.floor(200_000 / headers.length))) : 1000;
}

export function emptyFile(layout: Layout): FileTally {
  const columns = new Map(layout.headers?.map((header) => [header, emptyColumn(roomIn(layout))]));
  return { records: 0, skipped: 0, damage: new Map(), warnings: new Map(), closing: [], held: [], head: [], columns };
}

function addProblem(problems: Map<string, ProblemTally>, code: string, added: ProblemTally): void {
  const known = problems.get(code);
  if (!known) problems.set(code, added);
  else {
    known.count += added.count;
    known.lines.push(...added.lines.slice(0, MOST_SEEN - known.lines.length));
  }
}

function noteClosing(file: FileTally, records: Records): void {
  for (const { footer } of records.damaged) {
    if ((footer?.addsUp?.length || footer?.countAgrees) && file.closing.length < MOST_SEEN) file.closing.push(footer);
  }
}

function countKeys(file: FileTally, records: Records, record: number, at: Whereabouts, onKey: () => void): void {
  const object = records.object(record);
  for (const key of Object.keys(object)) {
    let column = file.columns.get(key);
    if (!column) {
      column = emptyColumn(roomIn(records.layout));
      file.columns.set(key, column);
    }
    countCell(column, object[key], at, !!records.layout.typed, onKey);
  }
}

/** Counts a batch. Damaged records and footers count as records, and in no column. */
export function countRecords(file: FileTally, records: Records, maxMemory?: number): void {
  const { layout, spans } = records;
  const check = (): void => checkMemory(file.columns.values(), layout.source, maxMemory);
  let keys = 0;
  const onKey = (): void => {
    if (++keys % KEYS_BETWEEN_CHECKS === 0) check();
  };
  const note = (problems: FileTally["damage"], { code, message }: Problem, line: number): void =>
    addProblem(problems, code, { count: 1, lines: [line], message });
  const before = file.records;
  const locate = (record: number): Whereabouts => ({ line: records.line(record), record: before + record + 1 });
  if (records.length > 0) file.firstLine ??= records.line(0);
  file.records += records.length;
  noteClosing(file, records);
  addHeld(file.held, heldLinesIn(records));
  file.skipped += records.skipped;
  for (const { record, errors } of records.damaged) note(file.damage, errors[0], records.line(record));
  for (const warning of records.warnings ?? []) note(file.warnings, warning, warning.line);

  const sound = soundRecords(records);
  addToHead(file.head, records, sound);
  for (const record of garbledRecords(records, sound)) note(file.warnings, GARBLED_TEXT, records.line(record));
  const columns = layout.headers ? [...file.columns.values()] : [];
  if (!layout.headers) for (const record of sound) countKeys(file, records, record, locate(record), onKey);
  else if (spans) countSpans(columns, { records, spans, sound, locate });
  else {
    for (const record of sound) {
      const at = locate(record);
      for (const [i, column] of columns.entries())
        countCell(column, records.cell(record, i), at, !!layout.typed, onKey);
    }
  }
  check();
}

/** Adds the next stretch of the same file, whose lines are `shift` short of the true ones. `next` is used up. */
export function mergeFile(into: FileTally, next: FileTally, shift: number): void {
  const before = into.records;
  const move = (at: Whereabouts): void => {
    at.line += shift;
    at.record += before;
  };
  if (next.firstLine !== undefined) into.firstLine ??= next.firstLine + shift;
  into.closing = [...into.closing, ...next.closing].slice(0, MOST_SEEN);
  addHeld(
    into.held,
    next.held.map((it) => ({ ...it, line: it.line + shift })),
  );
  into.head = joinHeads(into.head, next.head);
  into.records += next.records;
  into.skipped += next.skipped;
  for (const kind of ["damage", "warnings"] as const) {
    for (const [code, problem] of next[kind])
      addProblem(into[kind], code, { ...problem, lines: problem.lines.map((line) => line + shift) });
  }
  for (const [header, column] of next.columns) {
    for (const { values, forms } of talliesIn(column)) {
      for (const value of values?.values() ?? []) move(value);
      for (const form of forms.values()) for (const seen of form.first) move(seen);
    }
    const known = into.columns.get(header);
    if (known) mergeColumn(known, column);
    else into.columns.set(header, column);
  }
}

/** What the parts of a tally take on the heap, roughly and from above. */
const BYTES = { column: 1500, value: 120, character: 2, form: 1500 };

/** Refuses to go on once the tallies take more than `limit` bytes. */
export function checkMemory(columns: Iterable<ColumnTally>, source: string, limit = DEFAULT_MAX_MEMORY): void {
  let bytes = 0;
  for (const column of columns) {
    for (const { values, characters, forms, sketch } of talliesIn(column)) {
      bytes += BYTES.column + (values?.size ?? 0) * BYTES.value + characters * BYTES.character;
      bytes += forms.size * BYTES.form + (sketch?.length ?? 0);
    }
  }
  if (bytes <= limit) return;
  throw new IntakeError(
    "profile_too_large",
    `${source} has too many columns or keys to profile in ${Math.round(limit / 1024 / 1024)} MiB. ` +
      "If they are not data, such as ids used as keys, raise `maxMemory`.",
  );
}
