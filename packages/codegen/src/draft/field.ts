import type { ColumnOptions } from "@intake/core";
import type { ColumnProfile, Profile } from "@intake/profiler";
import { asksWhyText, doubtsOn } from "./doubts.js";
import { evidenceOf } from "./evidence.js";
import { type Call, call, flat, INDENT, propertyLines } from "./layout.js";
import { stringLiteral } from "./literal.js";
import type { Review } from "./review.js";
import type { DraftField } from "./types.js";
import { propertyOf } from "./write-module.js";

const PLAIN_TYPES = {
  integer: "int",
  number: "number",
  boolean: "boolean",
  date: "iso.date",
  time: "iso.time",
  email: "email",
  url: "url",
  uuid: "uuid",
  text: "string",
};

/** Whether a column, or one nested in it, passes a test. */
function anyIn(column: ColumnProfile, test: (column: ColumnProfile) => boolean): boolean {
  const { columns = [], items, variants } = column;
  return test(column) || (variants ?? [...columns, ...(items ? [items] : [])]).some((inner) => anyIn(inner, test));
}

function objectType({ columns, items }: ColumnProfile): Call {
  if (!columns) {
    // The values of a record are not decoded, so a huge integer in one never becomes the text that its type expects.
    const typed = items && !anyIn(items, ({ whyText }) => whyText?.code === "unsafe_integer");
    return call("z.record", call("z.string"), typed ? typeOf(items) : call("z.unknown"));
  }
  // z.object would drop this key without a word.
  if (columns.some(({ key }) => key === "__proto__")) return call("z.unknown");
  return call("z.object", { properties: columns.map((column) => describe(column, true).property), open: true });
}

function valueType(column: ColumnProfile): Call {
  const { type, variants, zones, members = [], items, nulls } = column;
  if (variants) return call("z.union", { items: variants.map(valueType) });
  switch (type) {
    case "enum":
      return call("z.enum", { items: members.map(stringLiteral) });
    case "datetime": {
      const allowed = (["local", "offset"] as const).filter((zone) => zones?.[zone]);
      const properties = allowed.map((key) => ({ key, value: "true" }));
      return allowed.length > 0 ? call("z.iso.datetime", { properties }) : call("z.iso.datetime");
    }
    case "object":
      return objectType(column);
    case "array":
      return call("z.array", items ? typeOf(items) : call("z.unknown"));
    case "empty":
      return call(nulls > 0 ? "z.string" : "z.unknown");
    default:
      return call(`z.${PLAIN_TYPES[type]}`);
  }
}

function typeOf(column: ColumnProfile): Call {
  const { nulls, missing } = column;
  const modifier = nulls > 0 ? (missing > 0 ? "nullish" : "nullable") : missing > 0 ? "optional" : undefined;
  return { ...valueType(column), modifier };
}

/** A Table has no options for a nested key, so a choice that needs some cannot be offered there. */
function reviewsOf(column: ColumnProfile, nested: boolean): Review[] {
  return doubtsOn(column).flatMap(({ text, choices }) => {
    const edits = choices.map(({ label, column: changed, options = {} }) => ({
      label,
      ...(changed && { zod: flat(typeOf(changed)) }),
      ...(Object.keys(options).length > 0 && { options }),
    }));
    const possible = edits.filter(({ options }) => !options || !(nested || column.items));
    return possible.length > 0 || edits.length === 0 ? [{ text, choices: possible }] : [];
  });
}

function describe(column: ColumnProfile, nested: boolean, more: readonly Review[] = []) {
  const evidence = evidenceOf(column, !asksWhyText(column) && !column.variants, nested ? "objects" : "records");
  const reviews = [...reviewsOf(column, nested), ...more];
  const property = propertyOf({ key: column.key, type: typeOf(column), evidence, reviews });
  return { evidence, reviews, property };
}

/** Drafts the field for one column. `more` are REVIEW marks to put on it besides its own. */
export function draftField(column: ColumnProfile, more: readonly Review[] = []): DraftField {
  const { key, header, otherHeaders, pins } = column;
  const { evidence, reviews, property } = describe(column, false, more);
  const options: ColumnOptions = {
    header: otherHeaders ? [header, ...otherHeaders] : header,
    ...pins,
    ...(anyIn(column, ({ sensitive }) => !!sensitive) && { sensitive: true }),
  };
  return {
    key,
    type: property.value,
    zod: flat(property.value),
    options,
    evidence,
    reviews,
    lines: propertyLines(property, INDENT),
  };
}

/** Drafts every field. A doubt about the header goes on the first, and one about short records on the last, which they lack. */
export function draftFields({ columns, issues }: Profile): DraftField[] {
  const reviews = (wanted: string, more = ""): Review[] => {
    const issue = issues.find(({ code }) => code === wanted);
    return issue ? [{ text: issue.message + more, choices: [] }] : [];
  };
  return columns.map((column, i) =>
    draftField(column, [
      ...(i === 0 ? reviews("doubtful_header") : []),
      ...(i === columns.length - 1 ? reviews("short_records", " Each will load as a row, with the rest empty.") : []),
    ]),
  );
}
