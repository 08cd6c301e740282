import { IntakeError, type Pipeline, type RawRecord, type RowOrigin, type Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { quote } from "@intake/core/wording";
import { z } from "zod";
import type { WritingFlags } from "./flags.js";

type Added = [field: string, type: z.ZodType, compute: (origin: RowOrigin) => unknown];

function fileOf({ source, member, sheet }: RowOrigin): string {
  const file = member === undefined || source.endsWith(member) ? source : `${source}/${member}`;
  return sheet === undefined ? file : `${file}#${sheet}`;
}

function addedFields({ set = [], origin }: WritingFlags): Added[] {
  const constants = set.map((pair): Added => {
    const [field, value] = pair.split(/=(.*)/s);
    return [field, z.string(), () => value];
  });
  if (!origin) return constants;
  return [
    ...constants,
    ["sourceFile", z.string(), fileOf],
    ["sourceLine", z.int(), ({ line }) => line],
    ["loadedAt", z.iso.datetime(), ({ load }) => load],
  ];
}

/** Adds the fields of `--set` and `--origin`. Neither may take the place of a value from the file. */
export function withAddedFields(
  rows: Pipeline<RawRecord>,
  table: Table<RawRecord>,
  flags: WritingFlags,
): Pipeline<RawRecord> {
  const { fields, columns } = specOf(table);
  const taken = new Set((fields ?? columns.map(({ field }) => field)).map(({ key }) => key));
  return addedFields(flags).reduce((before, [field, type, compute]) => {
    if (taken.has(field)) {
      const message = `--set and --origin add fields, and the rows already have ${quote(field)}. Rename one of the two.`;
      throw new IntakeError("invalid_option", message);
    }
    taken.add(field);
    return before.derive(field, type, (_, origin) => compute(origin));
  }, rows);
}

/** The same file with another `--set` is another load, whatever the order of the flags. */
export const variantOf = ({ set }: WritingFlags): string | undefined => set && JSON.stringify(set.toSorted());
