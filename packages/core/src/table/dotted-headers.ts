import { cellDecoder, emptyValue } from "../cell/decode.js";
import type { Field } from "../cell/field.js";
import { decodeChildren } from "../cell/nested.js";
import type { BoundColumn } from "./bound-column.js";
import { isBlank } from "./bound-column.js";
import { decodingOf, type Setting } from "./column-decoding.js";
import { matchHeaders } from "./match-headers.js";

/** The fields of an object, each with the dotted headers that it answers to. */
export function dottedHeaders({ kind, fields = [] }: Field, names: readonly string[]): [Field, string[]][] {
  return kind === "object" ? fields.map((child) => [child, names.map((name) => `${name}.${child.key}`)]) : [];
}

/** Fills an object that has no column from those of its fields. `free` holds the dotted headers that no field has taken. */
export function withParts(column: BoundColumn, key: string, free: Map<string, number>, setting: Setting): BoundColumn {
  const { field, options, names } = column;
  const children = column.index < 0 && free.size > 0 ? dottedHeaders(field, names) : [];
  if (children.length === 0) return column;
  const headers = [...free.keys()];
  const places = matchHeaders(
    children.map(([, dotted]) => ({ names: dotted })),
    headers,
  ).columns;
  const parts = children.map(([child, dotted], i) => {
    const header = headers[places[i]] ?? dotted[0];
    const index = places[i] < 0 ? -1 : (free.get(header) ?? -1);
    free.delete(header);
    const how = decodingOf({ key, field: child, header, options }, setting);
    return withParts(
      { field: child, options, names: dotted, index, header, how, decode: cellDecoder(child, how) },
      key,
      free,
      setting,
    );
  });
  const first = parts.find(({ index }) => index >= 0);
  if (!first) return column;
  const decodeParts = decodeChildren(
    parts.map((part) => part.field),
    parts.map((part) => part.decode),
    (cell) => cell,
  );
  const decode = cellDecoder(field, column.how, decodeParts);
  const mayBeEmpty = field.nullable || field.optional;
  const empty = emptyValue(field, column.how);
  return {
    ...column,
    index: first.index,
    parts,
    decode: (cell) => (mayBeEmpty && isBlank(cell) ? empty : decode(cell)),
  };
}
