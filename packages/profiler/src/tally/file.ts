import { IntakeError, type Layout, type Problem, type Records } from "@intake/core";
import { soundRecords } from "@intake/core/reading";
import { type ColumnTally, countCell, emptyColumn, mergeColumn, talliesIn } from "./column.js";
import { countSpans } from "./from-spans.js";

/** How often a record had one problem, and the first that did. */
export interface ProblemTally {
  count: number;
  line: number;
  message: string;
}

/** What was counted in one file, or in a stretch of one. It is plain data. */
export interface FileTally {
  records: number;
  skipped: number;
  /** By code. */
  damage: Map<string, ProblemTally>;
  warnings: Map<string, ProblemTally>;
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
  const columns = new Map(layout.headers?.map((header) => [header, emptyColumn(header, roomIn(layout))]));
  return { records: 0, skipped: 0, damage: new Map(), warnings: new Map(), columns };
}

function addProblem(problems: Map<string, ProblemTally>, code: string, added: ProblemTally): void {
  const known = problems.get(code);
  if (known) known.count += added.count;
  else problems.set(code, added);
}

function countKeys(file: FileTally, records: Records, record: number, onKey: () => void): void {
  const object = records.object(record);
  const line = records.line(record);
  for (const key of Object.keys(object)) {
    let column = file.columns.get(key);
    if (!column) {
      column = emptyColumn(key, roomIn(records.layout));
      file.columns.set(key, column);
    }
    countCell(column, object[key], line, !!records.layout.typed, onKey);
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
    addProblem(problems, code, { count: 1, line, message });
  file.records += records.length;
  file.skipped += records.skipped;
  for (const { record, errors } of records.damaged) note(file.damage, errors[0], records.line(record));
  for (const warning of records.warnings ?? []) note(file.warnings, warning, warning.line);

  const sound = soundRecords(records);
  if (!layout.headers) for (const record of sound) countKeys(file, records, record, onKey);
  for (const [index, column] of layout.headers ? [...file.columns.values()].entries() : []) {
    if (spans) countSpans(column, index, records, spans, sound);
    else for (const i of sound) countCell(column, records.cell(i, index), records.line(i), !!layout.typed, onKey);
  }
  check();
}

/** Adds the next stretch of the same file, whose lines are `shift` short of the true ones. `next` is used up. */
export function mergeFile(into: FileTally, next: FileTally, shift: number): void {
  into.records += next.records;
  into.skipped += next.skipped;
  for (const kind of ["damage", "warnings"] as const) {
    for (const [code, problem] of next[kind]) addProblem(into[kind], code, { ...problem, line: problem.line + shift });
  }
  for (const [header, column] of next.columns) {
    for (const { values, forms } of talliesIn(column)) {
      for (const value of values?.values() ?? []) value.line += shift;
      for (const form of forms.values()) for (const seen of form.first) seen.line += shift;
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
      "If they are not data, such as ids used as keys, raise --max-memory (maxMemory).",
  );
}
