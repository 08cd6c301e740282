import { counted, MASK, quote } from "@intake/core/wording";
import type { CountedFile } from "../read/files.js";
import type { ColumnProfile, Issue, Sighting } from "../types.js";

const MOSTLY = 0.9;

/** `"x23" (line 6)`, or only the place where the cell is private. */
export function describeSighting({ source, line, cell }: Sighting): string {
  const place = `${source === undefined ? "" : `${source.replace(/^.*[\\/]/, "")}, `}line ${line}`;
  return cell === MASK ? place : `${quote(cell)} (${place})`;
}

const NOUNS: Partial<Record<ColumnProfile["type"], [string, string]>> = {
  integer: ["a whole number", "whole numbers"],
  number: ["a number", "numbers"],
  boolean: ["yes or no", "yes or no"],
  date: ["a date", "dates"],
  datetime: ["a date and time", "dates and times"],
  time: ["a time of day", "times of day"],
  email: ["an email address", "email addresses"],
};

/** A sentence on the cells that a run would reject. */
export function describeOutliers({ type, outliers, outlierCount, pins }: ColumnProfile): string {
  const [one, many] = NOUNS[type] ?? [type, type];
  const unit = pins.unit ? ` in ${pins.unit}` : "";
  const what = outlierCount === 1 ? `is not ${one}` : `are not ${many}`;
  const shown = outliers.slice(0, 3);
  const lead = shown.length < outlierCount ? ", such as" : ":";
  return `${counted(outlierCount, "cell")} ${what}${unit} and will be quarantined${lead} ${shown.map(describeSighting).join(", ")}.`;
}

/** Why a column is text, as the rest of a sentence that begins "Text, because". */
export function describeWhyText({ whyText, sensitive }: ColumnProfile): string | undefined {
  if (!whyText) return undefined;
  const { code, count, example, meanings } = whyText;
  const cells = (one: string, many: string): string => counted(count, `cell ${one}`, `cells ${many}`);
  const clauses: Record<typeof code, string> = {
    leading_zero: `${cells("starts", "start")} with a zero`,
    unsafe_integer: `${cells("has", "have")} more digits than a number keeps`,
    phone_number: cells("looks like a phone number", "look like phone numbers"),
    code: cells("looks like a code", "look like codes"),
    mixed_units: `${cells("is", "are")} in another unit than the rest`,
    mixed_spellings: "its cells do not agree on one spelling",
    mixed_types: `${cells("does", "do")} not fit the ${meanings[0]?.name} around ${count === 1 ? "it" : "them"}`,
    ambiguous_date: "its dates can be read in more than one order",
    ambiguous_number: "its numbers could have a decimal mark or a thousands separator",
    lone_value: "its only value may be a code as well as yes or no",
    year_month: "its numbers read as a year and a month",
    quoted: "the file has these values as strings",
  };
  const shown = example && !sensitive && example.cell !== MASK;
  return shown ? `${clauses[code]}, such as ${quote(example.cell)}` : clauses[code];
}

const DOUBTS = new Set(["mixed_units", "mixed_spellings", "mixed_types", "ambiguous_date", "ambiguous_number"]);

/** The issues of a column and of all that is nested in it. */
export function* columnIssues(profile: ColumnProfile, column = profile.header, nested = false): Generator<Issue> {
  const { type, values, nulls, whyText, variants } = profile;
  if (type === "empty" && nulls > 0) yield { code: "empty_column", column, message: "It has no value in any record." };
  else if (!nested && nulls > (values + nulls) * MOSTLY) {
    yield { code: "mostly_null", column, message: `Only ${counted(values, "record has", "records have")} a value.` };
  }
  if (variants) {
    const kinds = variants.map((variant) => `${variant.type} in ${counted(variant.values, "cell")}`);
    yield { code: "mixed_types", column, message: `It holds ${kinds.join(", and ")}.` };
  }
  if (profile.outlierCount > 0) yield { code: "mixed_types", column, message: describeOutliers(profile) };
  if (whyText && DOUBTS.has(whyText.code)) {
    yield { code: whyText.code, column, message: `It stays text, because ${describeWhyText(profile)}.` };
  }
  for (const { type, columns = [], items } of variants ?? [profile]) {
    for (const child of columns) yield* columnIssues(child, `${column}.${child.header}`, true);
    if (items) yield* columnIssues(items, `${column}${type === "array" ? "[]" : ".*"}`, true);
  }
}

/** The issues of one file's header and records. */
export function* fileIssues({ layout, tally }: CountedFile): Generator<Issue> {
  const { source, headers = [], headerCells = headers } = layout;
  if (tally.records === 0) yield { code: "no_records", message: `${source} has no records.` };
  else if (layout.headerInDoubt) {
    const message =
      "The first row is taken as the header, though it reads like the records. If it is one, give --no-header.";
    yield { code: "doubtful_header", message };
  }
  for (const [i, column] of layout.headerless ? [] : headers.entries()) {
    const cell = headerCells[i]?.trim() ?? "";
    if (cell === "") yield { code: "blank_header", column, message: `Column ${i + 1} of ${source} has no header.` };
    else if (column.startsWith(`${cell}_`)) {
      yield { code: "duplicate_header", column, message: `${source} has the header ${quote(cell)} more than once.` };
    }
  }
  for (const [code, { count, line, message }] of tally.damage) {
    const records = `${counted(count, "record")} will be quarantined${count > 1 ? ", the first" : ","}`;
    yield { code, message: `${records} at ${source}:${line}. ${message}` };
  }
  for (const [code, { count, line, message }] of tally.warnings) {
    const recurs = code === "short_record" && count >= 2;
    if (!recurs) yield { code, message: `${source}:${line}: ${message}` };
    else {
      const records = `${counted(count, "record")} have fewer cells than the header, the first on line ${line}`;
      yield { code: "short_records", message: `${records}. They may continue the record above them.` };
    }
  }
}
