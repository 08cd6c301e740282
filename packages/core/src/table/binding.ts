import { type DateOrder, orderOfFormat } from "../cell/date.js";
import { cellDecoder } from "../cell/decode.js";
import type { Decoder, Decoding } from "../cell/decoding.js";
import { isDateKind } from "../cell/field.js";
import type { Problem } from "../rejection/rejection.js";
import { quote, quoteList } from "../rejection/wording.js";
import type { Layout, Records } from "../source/source.js";
import { looseHeader, matchHeaders, nearestHeader, type Wanted } from "./match-headers.js";
import type { Answers } from "./options.js";
import type { ColumnSpec, TableSpec } from "./spec.js";
import type { SpellingVotes } from "./votes.js";

/** A field, paired with a column of one file. */
export interface BoundColumn extends ColumnSpec {
  /** The column's place among the headers, or -1 where the file lacks it. */
  index: number;
  /** The header as the file has it or, where it lacks it, as the Table does. */
  header: string;
  how: Decoding;
  decode: Decoder;
}

/** A Table laid over one list of headers. */
export interface Binding {
  headers: readonly string[];
  columns: BoundColumn[];
  /** The places of the headers that no field takes. */
  extras: number[];
  /** Fields that more than one header fits. */
  rivals: Map<number, string[]>;
}

const answerFor = <Value>(answer: Value | Record<string, Value | undefined> | undefined, key: string) =>
  (typeof answer === "object" && answer
    ? Object.hasOwn(answer, key)
      ? (answer as RawAnswers)[key]
      : undefined
    : answer) as Value | undefined;
type RawAnswers = Record<string, unknown>;

/** The headers that each field answers to in this run. */
export function wantedHeaders(spec: TableSpec, answers: Answers = {}): Wanted[] {
  const chosen = new Set(Object.values(answers.headers ?? {}));
  return spec.columns.map(({ field, names, options }) => {
    const answer = answerFor<string | null>(answers.headers, field.key);
    if (answer !== undefined) return { names: answer === null ? [] : [answer] };
    return { names: names.filter((name) => !chosen.has(name)), fromKey: options?.header === undefined };
  });
}

function decodingOf(
  { field, options }: ColumnSpec,
  header: string,
  layout: Layout,
  answers: Answers,
  votes?: SpellingVotes,
): Decoding {
  const shown = (layout.spellings && Object.hasOwn(layout.spellings, header) && layout.spellings[header]) || {};
  const answered = answerFor<DateOrder>(answers.dateOrder, field.key);
  const order = answered ?? orderOfFormat(options?.format ?? "");
  const mark = answerFor(answers.decimal, field.key) ?? options?.decimal;
  // Dotted dates are day-first unless the format, or an answer for this very field, is about them.
  const pinsDots = /[DMY]\.[DMY]/i.test(options?.format ?? "") || (typeof answers.dateOrder === "object" && !!answered);
  const isDate = isDateKind(field.kind);
  const subject = isDate ? "date order" : "decimal mark";
  return {
    decimal: (mark as Decoding["decimal"]) ?? shown.decimal,
    dateOrder: order ?? shown.dateOrder,
    dottedOrder: (pinsDots ? order : undefined) ?? shown.dottedOrder,
    unit: options ? options.unit : shown.unit,
    nulls: options?.nulls,
    trim: options?.trim,
    padded: options?.padded,
    typed: layout.typed,
    workbook: layout.sheet !== undefined,
    semicolons: layout.dialect?.delimiter === ";",
    votes: votes?.column({ source: layout.source, column: header, subject, pinned: !!(isDate ? order : mark) }),
  };
}

/** Pairs each field with its column, and settles how that column's cells are read. */
export function bind(
  spec: TableSpec,
  headers: readonly string[],
  layout: Layout,
  answers: Answers = {},
  votes?: SpellingVotes,
): Binding {
  const wanted = wantedHeaders(spec, answers);
  const { columns: places, rivals } = matchHeaders(wanted, headers);
  if (layout.headerless && places.every((place) => place < 0)) {
    for (const i of places.keys()) places[i] = i < headers.length ? i : -1;
  }
  const columns = spec.columns.map((column, i): BoundColumn => {
    const header = headers[places[i]] ?? wanted[i].names[0] ?? column.names[0];
    const how = decodingOf(column, header, layout, answers, votes);
    return { ...column, index: places[i], header, how, decode: cellDecoder(column.field, how) };
  });
  const taken = new Set(places);
  return { headers, columns, rivals, extras: [...headers.keys()].filter((place) => !taken.has(place)) };
}

/** The required fields that the headers lack. */
export function missingColumns({ columns }: Binding): BoundColumn[] {
  return columns.filter(({ index, field }) => index < 0 && !field.optional && !field.caught);
}

export function describeMissing(binding: Binding): Problem | undefined {
  const missing = missingColumns(binding);
  if (missing.length === 0) return undefined;
  const spare = binding.extras.map((place) => binding.headers[place]);
  const sentences = missing.slice(0, 5).map(({ header, names }) => {
    const nearest = nearestHeader([header, ...names], spare);
    return `The column ${quote(header)} is missing${nearest === undefined ? "" : `; the nearest header is ${quote(nearest)}`}.`;
  });
  if (missing.length > 5) sentences.push(`So are ${missing.length - 5} more.`);
  const noneFound = binding.columns.every(({ index }) => index < 0);
  const fix = noneFound
    ? "No line names any of the Table's columns. If the file has no header, add --no-header."
    : "Add the new name to the column's header in the Table, or make the field optional.";
  return { code: "missing_column", column: missing[0].header, message: `${sentences.join(" ")} ${fix}` };
}

/** What rules out these headers, apart from a missing column. */
export function describeRefused(spec: TableSpec, binding: Binding): Problem | undefined {
  const banned = new Set(spec.options.forbidden?.map(looseHeader));
  const forbidden = banned.size > 0 ? binding.headers.find((header) => banned.has(looseHeader(header))) : undefined;
  if (forbidden !== undefined) {
    return {
      code: "forbidden_column",
      column: forbidden,
      message: `The Table forbids the column ${quote(forbidden)}. Remove it from the file.`,
    };
  }
  for (const [i, rivals] of binding.rivals) {
    const { header } = binding.columns[i];
    const message = `The column ${quote(header)} could be any of ${quoteList(rivals)}. Give its exact header in the Table.`;
    return { code: "ambiguous_column", column: header, message };
  }
  const extra = spec.extraColumns === "error" ? binding.headers[binding.extras[0]] : undefined;
  return extra === undefined ? undefined : unknownColumn(extra);
}

export function unknownColumn(column: string): Problem {
  const message = `No field takes the column ${quote(column)}. Add one, or set extraColumns in the Table.`;
  return { code: "unknown_column", column, message };
}

/** A record's cell in a column, as it was read. */
export function cellOf(
  records: Records,
  record: number,
  { index, header }: Pick<BoundColumn, "index" | "header">,
): unknown {
  if (index < 0) return undefined;
  return records.layout.headers ? records.cell(record, index) : records.object(record)[header];
}
