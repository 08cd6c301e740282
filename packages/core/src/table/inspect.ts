import { likelyOrders, readDate } from "../cell/date.js";
import { Failure } from "../cell/decoding.js";
import { settleLayout } from "../detect/spelling/settle-layout.js";
import type { Problem } from "../rejection/rejection.js";
import { toJson } from "../rejection/wording.js";
import { listRecords } from "../source/listed-records.js";
import { soundRecords } from "../source/sound-records.js";
import type { Dialect, RawRecord, Records, Source, Want } from "../source/source.js";
import { type Binding, bind, cellOf, missingColumns, wantedHeaders } from "./binding.js";
import { findAmbiguities } from "./file-reader.js";
import { headerScorer, nearestHeader } from "./match-headers.js";
import type { Answers } from "./options.js";
import { failureMessage } from "./problems.js";
import { MASK, mask } from "./sensitive.js";
import type { TableSpec } from "./spec.js";

/** One field on a mapping screen. */
export interface FieldMapping {
  field: string;
  type: string;
  required: boolean;
  /** The header that a run would use, or null. */
  header: string | null;
  /** Where there is none: the unused header that is most alike. A run uses it only once it is given as an answer. */
  suggestion: string | null;
}

/** A column whose cells have two meanings. Give `validate` one of the `choices` as that `option`. */
export interface OpenQuestion {
  field: string;
  header: string;
  option: "dateOrder" | "decimal";
  choices: string[];
  example: string;
}

/** What the head of a file shows against a Table. It is JSON. */
export interface Inspection {
  source: string;
  format: string;
  dialect: Dialect | null;
  headers: string[];
  mapping: FieldMapping[];
  /** The required fields that have no header. */
  missing: string[];
  /** The headers that no field takes. */
  extra: string[];
  /** The first records: their cells by header, the values that those decode to, and the cells that do not. */
  sample: { line: number; cells: RawRecord; row: RawRecord; errors: Problem[] }[];
  ambiguities: OpenQuestion[];
}

const SAMPLE = 10;
const LEAST_ALIKE = 0.3;

/** What a Source needs to know of a Table. */
export function wantOf(spec: TableSpec, answers?: Answers): Omit<Want, "signal"> {
  const { encoding, footers } = spec.options;
  return { scoreHeader: headerScorer(wantedHeaders(spec, answers)), encoding, footers };
}

function mappingOf({ columns, extras, headers }: Binding): FieldMapping[] {
  const spare = new Set(extras.map((place) => headers[place]));
  return columns.map(({ field, index, header, names }) => {
    const suggestion = (index < 0 && nearestHeader([...names, field.key], [...spare], LEAST_ALIKE)) || null;
    if (suggestion) spare.delete(suggestion);
    return {
      field: field.key,
      type: field.kind,
      required: !field.optional,
      header: index < 0 ? null : header,
      suggestion,
    };
  });
}

function sampleOf({ columns }: Binding, head: Records, record: number): Inspection["sample"][number] {
  const sensitive = columns.filter(({ options }) => options?.sensitive);
  const sample = {
    line: head.line(record),
    cells: { ...head.object(record) },
    row: {} as RawRecord,
    errors: [] as Problem[],
  };
  for (const column of columns.filter(({ index }) => index >= 0)) {
    const cell = cellOf(head, record, column);
    const value = column.decode(cell);
    if (value instanceof Failure) {
      const problem = { code: value.code, column: column.header, value: cell, message: failureMessage(value, cell) };
      sample.errors.push(sensitive.length > 0 ? mask(problem, sensitive, head, record) : problem);
    } else sample.row[column.field.key] = column.options?.sensitive ? MASK : value;
    if (column.options?.sensitive) sample.cells[column.header] = MASK;
  }
  return sample;
}

function describe(spec: TableSpec, head: Records, answers?: Answers): Inspection {
  const layout = settleLayout(head);
  const records = soundRecords(head);
  const headers = layout.headers ?? [...new Set(records.flatMap((record) => Object.keys(head.object(record))))];
  const binding = bind(spec, headers, layout, answers);
  const ambiguities = findAmbiguities(binding, head, records).map(({ column, failure, record }): OpenQuestion => {
    const cell = String(cellOf(head, record, column)).trim();
    const date = failure.code === "ambiguous_date" ? readDate(cell) : undefined;
    const question = date
      ? { option: "dateOrder" as const, choices: likelyOrders(date) }
      : { option: "decimal" as const, choices: [".", ","] };
    return {
      field: column.field.key,
      header: column.header,
      ...question,
      example: column.options?.sensitive ? MASK : cell,
    };
  });
  return {
    source: layout.source,
    format: layout.format,
    dialect: layout.dialect ?? null,
    headers,
    mapping: mappingOf(binding),
    missing: missingColumns(binding).map(({ field }) => field.key),
    extra: binding.extras.map((place) => headers[place]),
    sample: JSON.parse(toJson(records.slice(0, SAMPLE).map((record) => sampleOf(binding, head, record))) ?? "[]"),
    ambiguities,
  };
}

/** Reads the first batch and closes the Source. */
export async function inspect(spec: TableSpec, source: Source, answers?: Answers): Promise<Inspection> {
  const done = new AbortController();
  try {
    for await (const head of source.open({ ...wantOf(spec, answers), signal: done.signal }))
      return describe(spec, head, answers);
    return describe(spec, listRecords({ source: "records", format: "records" }, []), answers);
  } finally {
    done.abort();
  }
}
