import { cellDecoder } from "../cell/decode.js";
import { unitDecoder } from "../cell/decode-unit.js";
import type { Decoder, Decoding } from "../cell/decoding.js";
import { Failure } from "../cell/decoding.js";
import type { Problem } from "../rejection/rejection.js";
import { quote, quoteList } from "../rejection/wording.js";
import type { Layout } from "../source/source.js";
import { type BoundColumn, leavesOf, type Placed } from "./bound-column.js";
import { answerFor, decodingOf } from "./column-decoding.js";
import { withParts } from "./dotted-headers.js";
import { keptKey } from "./extras.js";
import { withCarried, withMadeCells } from "./made-cells.js";
import { looseHeader, matchHeaders, nearestHeader, type Wanted } from "./match-headers.js";
import type { Answers } from "./options.js";
import { type ColumnSpec, hasColumn, type TableSpec } from "./spec.js";
import type { SpellingVotes } from "./votes.js";

export { type BoundColumn, cellOf, leavesOf } from "./bound-column.js";

/** A Table laid over one list of headers. */
export interface Binding {
  headers: readonly string[];
  columns: BoundColumn[];
  /** The places of the headers that no field takes. */
  extras: number[];
  /** Fields that more than one header fits. */
  rivals: Map<number, string[]>;
}

/** The headers that each field answers to in this run. */
export function wantedHeaders(spec: TableSpec, answers: Answers = {}): Wanted[] {
  const chosen = new Set(Object.values(answers.headers ?? {}));
  return spec.columns.map(({ field, names, title, options }) => {
    const answer = hasColumn({ options }) ? answerFor<string | null>(answers.headers, field.key) : null;
    if (answer !== undefined) return { names: answer === null ? [] : [answer] };
    const fromKey = options?.header === undefined;
    return { names: names.filter((name) => !chosen.has(name)), title, fromKey };
  });
}

function decoderOf({ field, scoped, options }: ColumnSpec, how: Decoding): Decoder {
  if (scoped) {
    // A field of the scope has its one value wherever the file gives none.
    const decode = cellDecoder({ ...field, optional: true, empty: undefined }, how);
    return (cell) => decode(cell) ?? scoped.input;
  }
  const decode = cellDecoder(field, how);
  if (!options?.separator || !how.values) return decode;
  // A cell that is one of the Table's words is a list of one.
  return (cell) => {
    const value = decode(cell);
    return value == null || typeof value === "object" ? value : [value];
  };
}

/** The name under which a column's spelling is settled. */
export const spellingName = ({ header, options }: Pick<BoundColumn, "header" | "options">): string =>
  options?.from?.join(" + ") || header;

/** Pairs each field with its column, and settles how that column's cells are read. */
export function bind(
  spec: TableSpec,
  headers: readonly string[],
  layout: Layout,
  answers: Answers = {},
  votes?: SpellingVotes,
  now?: Date,
): Binding {
  const setting = { spec, layout, answers, votes, now };
  const wanted = wantedHeaders(spec, answers);
  const { columns: places, rivals } = matchHeaders(wanted, headers);
  if (layout.headerless && places.every((place) => place < 0)) {
    const inOrder = [...places.keys()].filter((i) => wanted[i].names.length > 0).slice(0, headers.length);
    for (const [place, i] of inOrder.entries()) {
      if (!answerFor(answers.headers, spec.columns[i].field.key)) places[i] = place;
    }
  }
  const named = new Set(places);
  const free = new Map(headers.flatMap((header, i) => (header.includes(".") && !named.has(i) ? [[header, i]] : [])));
  const own = spec.columns.map((column, i): BoundColumn => {
    const { field, options } = column;
    const header = headers[places[i]] ?? wanted[i].names[0] ?? column.names[0];
    const how = decodingOf({ key: field.key, field, header: spellingName({ header, options }), options }, setting);
    const answer = answerFor<string | null>(answers.headers, field.key);
    const bound = { ...column, index: places[i], header, how, decode: decoderOf(column, how), answer };
    return withCarried(answer === undefined ? withParts(bound, field.key, free, setting) : bound, !!layout.headers);
  });
  const made = own.map((column, i) => {
    const from = column.options?.from;
    if (!from) return withMadeCells(column);
    const found = matchHeaders(
      from.map((name) => ({ names: [name] })),
      headers,
    );
    for (const alike of found.rivals.values()) rivals.set(i, alike);
    const inputs = found.columns.map((index, n): Placed => {
      const placed = { index, header: headers[index] ?? from[n] };
      // A column that is filled down is so for every field that reads it.
      return (
        own.find((it) => it.options?.fillDown && (index < 0 ? it.names.includes(from[n]) : it.index === index)) ??
        placed
      );
    });
    const { index, header } = inputs.find((it) => it.index >= 0) ?? inputs[0] ?? column;
    return withMadeCells({ ...column, index, header, inputs });
  });
  const columns = made.map((column) => {
    const owner = column.options?.unitOf && made.find(({ field }) => field.key === column.options?.unitOf);
    const { index, header, how, answer, read } = owner || column;
    const decode = owner ? unitDecoder(column.field, column.how, how) : column.decode;
    const passing: Decoder = (cell) => (cell instanceof Failure ? cell : decode(cell));
    return { ...column, index, header, answer, read, decode: read ? passing : decode };
  });
  const taken = new Set(
    leavesOf(columns)
      .flatMap((it) => it.inputs ?? it)
      .map(({ index }) => index),
  );
  return { headers, columns, rivals, extras: [...headers.keys()].filter((place) => !taken.has(place)) };
}

/** The same for reading rows. Under a `catchall`, each column that no field takes is a field of that type. */
export function bindAll(...given: Parameters<typeof bind>): Binding {
  const [spec, headers, layout, answers = {}, votes, now] = given;
  const binding = bind(...given);
  const { rest } = spec;
  if (!rest) return binding;
  // zod leaves out a key of this name.
  const keys = new Set(["__proto__", ...spec.columns.map(({ field }) => field.key)]);
  for (const index of binding.extras) {
    const header = headers[index];
    const field = { ...rest, key: keptKey(header, (key) => keys.has(key)) };
    keys.add(field.key);
    const how = decodingOf(
      { key: field.key, field, header, options: undefined },
      { spec, layout, answers, votes, now },
    );
    binding.columns.push({
      field,
      options: undefined,
      names: [header],
      index,
      header,
      how,
      decode: cellDecoder(field, how),
    });
  }
  return binding;
}

function isMissing({ index, field, answer, options, scoped }: BoundColumn): boolean {
  if (index >= 0 || scoped || !hasColumn({ options })) return false;
  return typeof answer === "string" || !(field.optional || field.caught || (answer === null && field.nullable));
}

/** The required fields that the headers lack, and any field whose answer names a header that they lack. */
export function missingColumns({ columns }: Binding): BoundColumn[] {
  return leavesOf(columns).flatMap((column) => {
    const { inputs, index, field } = column;
    if (!inputs) return isMissing(column) ? column : [];
    // With only some of its columns, even an optional field would be made wrongly.
    const lacking = index < 0 && field.optional ? [] : inputs.filter((it) => it.index < 0);
    return lacking.map(({ header }) => ({ ...column, header, names: [] }));
  });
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
  const fix = missing[0].answer
    ? `It is the answer for the field ${quote(missing[0].field.key)}. Name a header that the file has.`
    : noneFound
      ? "No line names any of the Table's columns. If the file has no header, add `header: false`."
      : "Add the new name to the column's header in the Table, or make the field optional.";
  return {
    code: "missing_column",
    field: missing[0].field.key,
    column: missing[0].header,
    message: `${sentences.join(" ")} ${fix}`,
  };
}

/** Where no field is required, a file that has none of them, such as an API's error, would load as empty rows. */
export function describeUnrelated(spec: TableSpec, binding: Binding): Problem | undefined {
  const { columns, extras, headers } = binding;
  const isAbsent = (column: BoundColumn): boolean =>
    column.index < 0 && column.answer === undefined && !isMissing(column);
  if (spec.extraColumns !== "warn" || spec.pivot || columns.length === 0 || extras.length === 0) return undefined;
  if (!leavesOf(columns).every(isAbsent)) return undefined;
  const found = `The file has ${quoteList(headers.slice(0, 5))}, and none of the Table's columns, so every row would be empty.`;
  return { code: "missing_column", message: `${found} If it is the right file, set extraColumns: "ignore".` };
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
    const { header, field } = binding.columns[i];
    const message = `The column ${quote(header)} could be any of ${quoteList(rivals)}. Give its exact header in the Table.`;
    return { code: "ambiguous_column", field: field.key, column: header, message };
  }
  const extra = spec.extraColumns === "error" ? binding.headers[binding.extras[0]] : undefined;
  return extra === undefined ? undefined : unknownColumn(extra);
}

export function unknownColumn(column: string): Problem {
  const message = `No field takes the column ${quote(column)}. Add one, or set extraColumns in the Table.`;
  return { code: "unknown_column", column, message };
}
