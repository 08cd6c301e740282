import { safeParseAsync } from "zod/v4/core";
import type { Spelling } from "../cell/spelling.js";
import { explained } from "../detect/explain.js";
import type { Problem } from "../rejection/rejection.js";
import type { SkippedLines } from "../rejection/report.js";
import { toJson } from "../rejection/wording.js";
import { type Choice, choiceOf } from "../source/choice.js";
import type { Doubt, Guess } from "../source/findings.js";
import { listRecords } from "../source/listed-records.js";
import type { Dialect, RawRecord, Records, Source } from "../source/source.js";
import { type BoundColumn, bind, cellOf, leavesOf, missingColumns } from "./binding.js";
import { checkAnswers } from "./check-answers.js";
import { filledDown } from "./fill-down.js";
import { type FieldMapping, headersOf, mappingOf, type OpenQuestion, openQuestions } from "./inspect-mapping.js";
import { listedReferences } from "./known-values.js";
import type { Answers } from "./options.js";
import { RecordChecker } from "./parse-record.js";
import { RowReader } from "./row-reader.js";
import { MASK, mask } from "./sensitive.js";
import { settleFor } from "./settle.js";
import { ShapeReaders } from "./shape-readers.js";
import type { TableSpec } from "./spec.js";
import { UniqueKeys } from "./unique.js";
import { wantOf } from "./want.js";

export type { FieldMapping, OpenQuestion };

type AsJson<Value> = Value extends Date | bigint ? string : Value;

/** One record at the top of a file. Sensitive values are `***`. */
export interface SampleRecord<Row = RawRecord, Key extends string = string> {
  line: number;
  /** The cells by header. A damaged record has none where the Table has a sensitive column. */
  cells: RawRecord;
  /** The value of each field that has a column and no error. */
  row: { [Field in Key]?: Field extends keyof Row ? AsJson<Row[Field]> : unknown };
  /** What a run would reject it for, apart from columns that are missing. */
  errors: Problem[];
}

/** What the head of a file shows against a Table. It is JSON. */
export interface Inspection<Row = RawRecord, Key extends string = string> {
  source: string;
  format: string;
  dialect: Dialect | null;
  /** The sheet that was read, and the names of all that hold data. */
  sheet: string | null;
  sheets: string[];
  /** The file's sheets, tables or lists, where it has several. If a run would stop to ask for one, nothing else is filled in. */
  choice: Choice | null;
  /** What was decided from the file itself, each with its evidence. */
  guesses: Guess[];
  doubts: Doubt[];
  /** By header: the date order, decimal mark or unit that its cells show, and how many cells show it. */
  spellings: Record<string, Spelling>;
  skippedLines: SkippedLines[];
  headers: string[];
  mapping: FieldMapping<Key>[];
  /** The required fields that have no header. */
  missing: Key[];
  /** The headers that no field takes. */
  extra: string[];
  /** The first ten records, and then the head's first ten damaged ones. */
  sample: SampleRecord<Row, Key>[];
  ambiguities: OpenQuestion<Key>[];
}

const SAMPLE = 10;

async function valueOf({ decode, field, options }: BoundColumn, cell: unknown): Promise<unknown> {
  if (options?.sensitive) return MASK;
  return (await safeParseAsync(field.schema, decode(cell)).catch(() => undefined))?.data;
}

async function sampleOf(reader: RowReader, checker: RecordChecker, head: Records, record: number) {
  const { columns } = reader.binding;
  const present = columns.filter(({ index, read }) => index >= 0 || read);
  const sensitive = leavesOf(present).filter(({ options }) => options?.sensitive);
  const sample: SampleRecord = { line: head.line(record), cells: { ...head.object(record) }, row: {}, errors: [] };
  const damage = head.damaged.find((it) => it.record === record);
  const found = damage?.errors ?? (await checker.check(reader, head, record)).errors ?? [];
  const errors = found.filter(({ field }) => field === undefined || reader.byKey.get(field)?.index !== -1);
  sample.errors = errors.map((problem) => mask(problem, columns, head, record));
  if (damage) return sensitive.length > 0 ? { ...sample, cells: {} } : sample;

  for (const column of present) {
    if (errors.some(({ field }) => field === column.field.key)) continue;
    sample.row[column.field.key] = await valueOf(column, cellOf(head, record, column));
  }
  const slipped = sample.errors.flatMap(({ value, column = "" }) => (value === MASK ? [column] : []));
  for (const header of [...sensitive.flatMap((it) => it.inputs ?? it).map((it) => it.header), ...slipped])
    if (Object.hasOwn(sample.cells, header)) sample.cells[header] = MASK;
  return sample;
}

async function describe(spec: TableSpec, given: Records, answers?: Answers, asked?: Choice): Promise<Inspection> {
  const layout = settleFor(spec, given, answers);
  const head = filledDown(new ShapeReaders(spec, layout, { answers, onUnknown() {} }), { ...given, layout }, {});
  const headers = headersOf(head);
  const binding = bind(spec, headers, layout, answers, undefined, new Date());
  // A column that no field takes is in `extra`, and is no fault of each record.
  const reader = new RowReader({ ...spec, extraColumns: "ignore" }, binding, () => {});
  const checker = new RecordChecker(spec, listedReferences(spec), new UniqueKeys());
  const later = head.damaged.map(({ record }) => record).filter((record) => record >= SAMPLE);
  const sample: SampleRecord[] = [];
  for (const record of [...Array(Math.min(SAMPLE, head.length)).keys(), ...later.slice(0, SAMPLE)])
    sample.push(await sampleOf(reader, checker, head, record));
  const choice = asked ?? layout.findings?.choice ?? null;
  const sheets = choice?.option === "sheet" ? choice.among.map(({ value }) => String(value)) : undefined;
  return {
    source: layout.source,
    format: layout.format,
    dialect: layout.dialect ?? null,
    sheet: layout.sheet ?? null,
    sheets: sheets ?? (layout.sheet === undefined ? [] : [layout.sheet]),
    choice,
    guesses: layout.findings?.guesses ?? [],
    doubts: layout.findings?.doubts ?? [],
    spellings: layout.spellings ?? {},
    skippedLines: head.skippedLines ?? [],
    headers,
    mapping: mappingOf(binding, head),
    missing: missingColumns(binding).map(({ field }) => field.key),
    extra: binding.extras.map((place) => headers[place]),
    sample: JSON.parse(toJson(sample) ?? "[]"),
    ambiguities: openQuestions(binding, head).map((question) =>
      reader.byKey.get(question.field)?.options?.sensitive ? { ...question, example: MASK } : question,
    ),
  };
}

/** Reads the first batch and closes the Source. */
export async function inspect(spec: TableSpec, source: Source, answers?: Answers): Promise<Inspection> {
  checkAnswers(spec, answers);
  const done = new AbortController();
  const nothing = listRecords({ source: source.bytes?.name ?? "records", format: "records" }, []);
  try {
    for await (const head of source.open(explained({ ...wantOf(spec, answers), signal: done.signal })))
      return await describe(spec, head, answers);
    return await describe(spec, nothing, answers);
  } catch (thrown) {
    const choice = choiceOf(thrown);
    if (!choice) throw thrown;
    return await describe(spec, nothing, answers, choice);
  } finally {
    done.abort();
  }
}
