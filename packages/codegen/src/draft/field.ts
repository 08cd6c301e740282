import type { ColumnOptions } from "@intake/core";
import { COUNTERPARTS } from "@intake/core/cells";
import { quoteList } from "@intake/core/wording";
import { type ColumnProfile, isOpenText, type Profile } from "@intake/profiler";
import { doubtsOn } from "./doubts.js";
import { evidenceOf } from "./evidence.js";
import { type Call, call, flat, INDENT, propertyLines } from "./layout.js";
import { stringLiteral } from "./literal.js";
import { offersOn } from "./offers.js";
import type { Review } from "./review.js";
import { layoutReviews, sharedPins } from "./table.js";
import type { DraftField, FieldDraft } from "./types.js";
import { propertyOf } from "./write-module.js";

/** Whether a column, or one nested in it, passes a test. */
function anyIn(column: ColumnProfile, test: (column: ColumnProfile) => boolean): boolean {
  const { columns = [], items, variants } = column;
  return test(column) || (variants ?? [...columns, ...(items ? [items] : [])]).some((inner) => anyIn(inner, test));
}

function objectType({ columns, items }: ColumnProfile): Call {
  if (!columns) {
    // The values of a record are not decoded, so a huge integer in one never becomes the text that its type expects.
    const typed =
      items && !anyIn(items, ({ whyText, type }) => whyText?.code === "unsafe_integer" || type === "decimal");
    return call("z.record", call("z.string"), typed ? typeOf(items) : call("z.unknown"));
  }
  // z.object would drop this key without a word.
  if (columns.some(({ key }) => key === "__proto__")) return call("z.unknown");
  return call("z.object", { properties: columns.map((column) => propertyOf(describe(column, true))), open: true });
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
      return call(COUNTERPARTS[type].draft);
  }
}

const modifierFor = (nullable: boolean, optional: boolean): string | undefined =>
  nullable ? (optional ? "nullish" : "nullable") : optional ? "optional" : undefined;

function typeOf(column: ColumnProfile): Call {
  return { ...valueType(column), modifier: modifierFor(column.nulls > 0, column.missing > 0) };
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
  const evidence = evidenceOf(
    column,
    !(column.whyText && isOpenText(column.whyText)) && !column.variants,
    nested ? "objects" : "records",
  );
  return { key: column.key, type: typeOf(column), evidence, reviews: [...reviewsOf(column, nested), ...more] };
}

function laidOut(field: FieldDraft): DraftField {
  return { ...field, zod: flat(field.type), lines: propertyLines(propertyOf(field), INDENT) };
}

/** Drafts the field for one column. `more` are REVIEW marks to put on it besides its own. */
export function draftField(column: ColumnProfile, more: readonly Review[] = []): DraftField {
  const { header, otherHeaders, pins } = column;
  const options: ColumnOptions = {
    header: otherHeaders ? [header, ...otherHeaders] : header,
    ...pins,
    ...(anyIn(column, ({ sensitive }) => !!sensitive) && { sensitive: true }),
  };
  return laidOut({ ...describe(column, false, more), options });
}

/** The field for the currency of each amount, where a column has several. */
export function draftUnit({ key, units, nulls, missing }: ColumnProfile): DraftField[] {
  if (!units) return [];
  const type = { ...call("z.string"), modifier: modifierFor(nulls > 0 || units.nullable, missing > 0) };
  const evidence = `The currency of ${key}, as the file writes it: ${quoteList(units.seen)}.`;
  return [laidOut({ key: units.key, type, options: { unitOf: key }, evidence, reviews: [] })];
}

/** Drafts every field. A doubt about short records goes on the last, which they lack. */
export function draftFields({ columns, files, issues }: Profile): DraftField[] {
  const short = issues.find(({ code }) => code === "short_records");
  const lacking = short
    ? [{ text: `${short.message} Each will load as a row, with the rest empty.`, choices: [] }]
    : [];
  return columns.flatMap((column, i) => {
    const headers = [column.header, ...(column.otherHeaders ?? [])];
    const laid = sharedPins(files.map(({ findings }) => headers.map((it) => findings?.columnPins?.[it]).find(Boolean)));
    const offers = offersOn(column, typeOf(column).modifier);
    const reviews = [...layoutReviews(files, headers), ...offers, ...(i === columns.length - 1 ? lacking : [])];
    return [draftField({ ...column, pins: { ...laid, ...column.pins } }, reviews), ...draftUnit(column)];
  });
}
