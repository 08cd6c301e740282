import type { ColumnOptions } from "@intake/core";
import { matchHeaders, type TableSpec, wantedHeaders } from "@intake/core/binding";
import type { ColumnProfile, KeyStyle, Profile } from "@intake/profiler";
import { docLines } from "../draft/comments.js";
import { draftField } from "../draft/field.js";
import { INDENT } from "../draft/layout.js";
import { propertyName } from "../draft/literal.js";
import type { Review } from "../draft/review.js";
import type { DraftField } from "../draft/types.js";
import { columnsByHeader } from "./drift/evidence.js";

/** The style that most of a Table's keys are in. */
export function keyStyleOf({ columns }: TableSpec): KeyStyle {
  const count = (pattern: RegExp): number => columns.filter(({ field }) => pattern.test(field.key)).length;
  if (count(/^\p{Lu}| /u) * 2 > columns.length) return "original";
  return count(/._./) > count(/\p{Ll}\p{Lu}/u) ? "snake" : "camel";
}

/** The columns of a Profile, or the keys of the nested object that a path of fields leads to. */
export function columnsAt(profile: Profile, spec: TableSpec, path: readonly string[]): Map<string, ColumnProfile> {
  if (path.length === 0) return columnsByHeader(profile.columns);
  const headers = profile.columns.map(({ header }) => header);
  const place = matchHeaders(wantedHeaders(spec), headers).columns[
    spec.columns.findIndex(({ field }) => field.key === path[0])
  ];
  let column: ColumnProfile | undefined = profile.columns[place];
  for (const step of path.slice(1)) column = step === "[]" ? column?.items : columnsByHeader(column?.columns).get(step);
  return columnsByHeader(column?.columns);
}

/** A new field as an item of an object literal. It is optional, since older files lack it. */
export function newField(key: string, column: ColumnProfile | undefined, reviews: readonly Review[] = []): string {
  if (!column) return `${propertyName(key)}: z.unknown().optional()`;
  const docOf = ({ evidence }: DraftField): string[] => (evidence ? docLines(evidence) : []);
  const optional = draftField({ ...column, key, missing: column.missing || 1 }, reviews);
  const code = optional.lines.slice(docOf(optional).length).map((line) => line.slice(INDENT.length));
  // The evidence is that of the files as they are, in which no record may lack the column.
  return [...docOf(draftField(column)), ...code].join("\n").replace(/,$/, "");
}

/** A new field's entry in the Table, unless it has none and its key will find the column. */
export function newEntry(key: string, column: ColumnProfile, hasTable: boolean): ColumnOptions | undefined {
  const { options } = draftField(column);
  const found = matchHeaders([{ names: [key], fromKey: true }], [column.header]).columns[0] === 0;
  return !hasTable && found && Object.keys(options).length === 1 ? undefined : options;
}
