import { IntakeError, type Pipeline, type RawRecord, type RowOrigin, type Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { quote } from "@intake/core/wording";
import { z } from "zod";
import type { WritingFlags } from "./flags.js";

function fileOf({ source, member, sheet }: RowOrigin): string {
  const file = member === undefined || source.endsWith(member) ? source : `${source}/${member}`;
  return sheet === undefined ? file : `${file}#${sheet}`;
}

/** The fields that `--origin` adds. */
export const ORIGIN: Record<string, [type: z.ZodType, compute: (origin: RowOrigin) => unknown]> = {
  sourceFile: [z.string(), fileOf],
  sourceLine: [z.int(), ({ line }) => line],
  loadedAt: [z.iso.datetime(), ({ load }) => load],
};

/** Adds the fields of `--origin`. None may take the place of another value. */
export function withOrigin(
  rows: Pipeline<RawRecord>,
  table: Table<RawRecord>,
  flags: WritingFlags,
): Pipeline<RawRecord> {
  if (!flags.origin) return rows;
  const { fields, columns } = specOf(table);
  const own = (fields ?? columns.map(({ field }) => field)).map(({ key }) => key);
  const taken = new Set([...own, ...Object.keys({ ...flags.set, ...flags.scope })]);
  return Object.entries(ORIGIN).reduce((before, [field, [type, compute]]) => {
    if (!taken.has(field)) return before.derive(field, type, (_, origin) => compute(origin));
    throw new IntakeError(
      "invalid_option",
      `--origin adds fields, and the rows already have ${quote(field)}. Rename that one.`,
    );
  }, rows);
}
