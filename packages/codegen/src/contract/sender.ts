import type { Field, Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { typeNameOf } from "@intake/core/cells";
import { counted, quoteList } from "@intake/core/wording";
import { fileName, type Profile, wordsOfFile } from "@intake/profiler";
import type { z } from "zod";
import { refuseEmpty, sampleName } from "../draft/module.js";
import type { Review } from "../draft/review.js";
import type { DraftOptions, ImportedRow } from "../draft/types.js";
import { writeModule } from "../draft/write-module.js";
import type { Terms } from "./contract.js";
import { overSample } from "./over-sample.js";

/** How to draft a Table on a zod object that exists. */
export interface SenderOptions extends DraftOptions {
  /** Where the draft imports the object from. */
  row: ImportedRow;
}

/** What matching needs to know of a zod type. Its rules stay where they are written. */
function termsOf(field: Field): Terms {
  const { kind, nullable, optional, caught, empty, values, zones, fields } = field;
  return {
    type: kind === "enum" ? "text" : typeNameOf(field),
    ...{
      nullable,
      zones,
      members: values,
      optional: optional || caught,
      takesEmpty: empty === "literal" || empty === "preprocess",
    },
    items: kind === "array" && fields ? termsOf(fields[0]) : undefined,
    leftOut: [],
  };
}

/**
 * Drafts a module that imports a zod object, and defines only the Table by which one sender's files fill it. Given
 * another Table on that object, it keeps that one's `unique`.
 */
export function draftSender(
  sample: Profile,
  shared: Table<unknown> | z.ZodType,
  { row, ...rest }: SenderOptions,
): string {
  refuseEmpty(sample);
  const spec = specOf(shared);
  const fields = spec.columns.map(({ field, title }) => ({ ...termsOf(field), name: field.key, title }));
  const keys = fields.map(({ name }) => name);
  const { laid, unused, table } = overSample(fields, keys, sample, { owner: row.name, unlaid: () => ({}) });

  // Otherwise every run would warn of them, and every check would call them new. A strict or loose object has its own rule.
  const ownRule = specOf(spec.schema).extraColumns;
  const ignores = unused.length > 0 && ownRule === "warn" && laid.some(({ found }) => found);
  const unread: Review = {
    text: `${row.name} has no field for ${counted(unused.length, "column")} of the sample: ${quoteList(unused, 60)}.`,
    choices: ignores
      ? [{ label: "To be told of these and of new ones", table: { extraColumns: undefined } }]
      : [{ label: "To leave them out unasked", table: { extraColumns: "ignore" } }],
  };
  const draft = {
    name: rest.name ?? wordsOfFile(fileName(sample.files[0].source)),
    row,
    fields: laid.flatMap(({ column, options, reviews }, i) =>
      column || reviews.length > 0 ? [{ key: keys[i], type: "", options, reviews }] : [],
    ),
    options: { ...table.options, unique: spec.options.unique, extraColumns: ignores ? "ignore" : undefined },
    evidence: table.evidence,
    reviews: [...table.reviews, ...(unused.length > 0 && ownRule !== "keep" ? [unread] : [])],
  };
  return writeModule({ from: sampleName([sample]), tables: [draft] }, rest);
}
