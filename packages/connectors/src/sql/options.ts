import { type Field, IntakeError, type SinkContext } from "@intake/core";
import { describeField } from "@intake/core/cells";
import { MODES, type RowFeed, typeOfConstant, withConstants } from "@intake/core/loads";
import { isEmpty, quote, quoteList } from "@intake/core/wording";
import { z } from "zod";
import { typedFields } from "../rows/values.js";
import type { DatabaseOptions } from "./database.js";

/** A Sink's options, checked against the rows that it is to get. */
export interface Settled {
  /** The rows' own, and after them those that only the Sink knows of. */
  fields: Field[];
  /** Those of `missing` that the rows lack. */
  absent: Field[];
  feed: RowFeed;
  /** Without the scope's fields. */
  key: string[];
}

const invalid = (message: string): IntakeError => new IntakeError("invalid_option", message);

/** A field that the schema lacks, but whose column the table may have. */
function markField(key: string, value: string | number | boolean | Date): Field {
  const moment = z.iso.datetime({ offset: true });
  const type = value instanceof Date || moment.safeParse(value).success ? moment : typeOfConstant(value);
  return { ...describeField(key, type, "output"), nullable: true, optional: true };
}

export function settle(name: string, options: DatabaseOptions, context: SinkContext): Settled {
  const { mode = "append", columns = {}, missing = {} } = options;
  const { feed = { values: {} } } = context;
  if (!MODES.includes(mode)) throw invalid(`${quote(mode)} is not a mode. Use one of ${MODES.join(", ")}.`);
  if (!feed) throw invalid(`${name} is given the rows of several scopes. Load each by itself.`);
  // A Sink's own schema need not know of the feed.
  const given = withConstants(typedFields(name, context, options), { ...feed.set, ...feed.scope });

  const marks = Object.entries(missing);
  if (marks.length > 0 && mode !== "sync") throw invalid('`missing` goes with `mode: "sync"`.');
  const absent = marks.flatMap(([key, value]) => {
    if (isEmpty(value)) throw invalid(`\`missing\` needs a value for ${quote(key)}.`);
    return given.some((it) => it.key === key) ? [] : markField(key, value);
  });
  const fields = [...given, ...absent];
  const keys = fields.map((field) => field.key);
  const named = options.key ?? (mode === "new" ? [] : (context.key ?? []));
  const unknown = [...Object.keys(columns), ...named].find((it) => !keys.includes(it));
  if (unknown !== undefined) throw invalid(`${quote(unknown)} is not one of the fields: ${quoteList(keys)}.`);
  const taken = marks.find(([it]) => named.includes(it) || Object.hasOwn(feed.values, it));
  if (taken) throw invalid(`${quote(taken[0])} tells which row it is, so it cannot also mark a missing one.`);

  const key = named.filter((it) => !Object.hasOwn(feed.scope ?? {}, it));
  if ((mode === "upsert" && named.length === 0) || (mode === "sync" && key.length === 0)) {
    const fix = context.fields
      ? 'Give the Table a rule such as unique: ["orderId"], or name the fields with `key`.'
      : "A stage such as `map` may have changed the Table's, so name its fields with `key`.";
    throw new IntakeError("no_key", `${mode === "sync" ? "A sync" : "An upsert"} needs a key. ${fix}`);
  }
  if (mode === "new" && key.length === 0 && !(context.fields && context.own?.length))
    throw new IntakeError("no_key", "It is not known which fields come from the file. Name those to compare with key.");
  return { fields, absent, feed, key };
}
