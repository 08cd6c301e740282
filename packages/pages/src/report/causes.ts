import type { ProblemExample } from "@intake/core";
import { inPlainWords } from "./rule-wording.js";

/** One kind of problem, in words for the person who made the file. */
export interface Cause {
  title: string;
  /** What they can do about it. */
  advice?: string;
  /** Picks the fact out of the message. Intake's own go on to advise the programmer, so they are never shown whole. */
  fact?(reason: string): string | undefined;
}

/** A fact that is `sentence` with the pattern's groups filled in, or nothing where the pattern is not found. */
export function pick(pattern: RegExp, sentence: string): Cause["fact"] {
  return (reason) => {
    const parts = pattern.exec(reason);
    return parts ? sentence.replace(/\$(\d)/g, (_, group) => parts[Number(group)]) : undefined;
  };
}

/** The nearest headers are left out: in a file with no header line they are someone's data. */
function missingColumns(reason: string): string | undefined {
  const names = [...reason.matchAll(/The column ("(?:[^"\\]|\\.)*") is missing/g)].map(([, name]) => name);
  const more = /So are (\d+) more/.exec(reason)?.[1];
  return names.length > 0 ? `Not found: ${names.join(", ")}${more ? ` and ${more} more` : ""}` : undefined;
}

const ISO_DATE = "Write dates as year, month and day, such as 2025-03-31.";
const WIDTH = pick(/has ([\d,]+ cells?), and the header has (\d+)/, "It has $1, and the header has $2");
const OURS = "The file may be right. Ask the sender of this report before you change it.";

const CAUSES: Record<string, Cause> = {
  required: { title: "A value is missing", advice: "Fill in this column on every line." },
  invalid_number: {
    title: "Not a number",
    advice: "Write the number in digits, with the same decimal mark on every line.",
    fact: pick(/whose decimal mark is (".")/, "This column's decimal mark is $1"),
  },
  invalid_integer: { title: "Not a whole number", advice: "Write a number with no fraction." },
  unsafe_number: {
    title: "Too many digits",
    advice: "The number is too long to keep exactly. Check that it is right.",
  },
  leading_zero: {
    title: "A number starts with a zero",
    advice: "Leave the zero out. If this is a code that needs it, tell the sender of this report.",
  },
  ambiguous_number: {
    title: "A number can be read in two ways",
    advice: "1,234 could be more than a thousand, or a little over one. Leave out thousands separators.",
  },
  wrong_unit: {
    title: "The wrong currency or unit",
    advice: "Use the agreed unit on every line.",
    fact: pick(/^(.*?, but the column .*?)\.(?: |$)/, "It $1"),
  },
  invalid_boolean: { title: "Not a yes or no", advice: "Write yes or no, true or false, or 1 or 0." },
  invalid_enum: { title: "Not one of the allowed values", fact: pick(/^is not one of (.*)/, "It must be one of $1") },
  invalid_date: {
    title: "Not a valid date",
    advice: `Check that the day exists. ${ISO_DATE}`,
    fact: pick(/^(is not a real date in a \S+ column|has a time of day)/, "It $1"),
  },
  invalid_datetime: {
    title: "Not a valid date and time",
    advice: "Write them as in 2025-03-31T14:30:00Z, where Z means UTC.",
    fact: pick(/^(has no time zone|has an offset)/, "It $1"),
  },
  invalid_time: { title: "Not a time of day", advice: "Write times as in 14:30 or 14:30:00." },
  ambiguous_date: { title: "The day and month could be swapped", advice: ISO_DATE },
  in_the_future: { title: "A date is in the future", advice: "Check the year, and the order of day and month." },
  duplicate: {
    title: "Repeats an earlier line",
    advice: "Each may appear only once. Remove or correct one of the two lines.",
    fact: pick(/is already on (line \d+.*)/, "It is already on $1"),
  },
  unknown_reference: { title: "Not a known value", advice: "Check it against the list that you were given." },
  invalid_type: { title: "The wrong kind of value", fact: inPlainWords },
  invalid_format: { title: "Not in the expected form", fact: inPlainWords },
  invalid_value: { title: "Not an allowed value", fact: inPlainWords },
  invalid_union: { title: "Not one of the allowed kinds of value", fact: inPlainWords },
  too_small: { title: "Too small or too short", fact: inPlainWords },
  too_big: { title: "Too large or too long", fact: inPlainWords },
  not_multiple_of: { title: "Not an allowed amount", fact: inPlainWords },
  unrecognized_keys: { title: "An unexpected field", fact: inPlainWords },
  custom: { title: "Breaks a rule", fact: inPlainWords },

  too_many_cells: {
    title: "A line has too many cells",
    advice: "A cell probably holds a comma or another separator. Put double quotes around it.",
    fact: WIDTH,
  },
  short_record: { title: "A line has too few cells", advice: "The missing cells were read as empty.", fact: WIDTH },
  broken_quote: {
    title: "A quotation mark is never closed",
    advice: 'Close it. Inside a quoted cell, write a quotation mark twice: "".',
  },
  merged_records: {
    title: "Stray quotation marks join several lines",
    advice: "Remove the stray marks, so that each record has a line of its own.",
  },
  cut_short: {
    title: "The file is cut short",
    advice: "It ends in the middle of a record. Send the whole file again.",
  },
  footer: {
    title: "A totals or footer line",
    advice: "It was left out, since it is not a record. Nothing else is needed.",
  },
  invalid_encoding: { title: "Characters cannot be read", advice: 'Save the file as UTF-8 ("CSV UTF-8" in Excel).' },
  invalid_json: { title: "Not valid JSON", advice: "Check its quotes, commas and brackets." },
  not_an_object: { title: "Not a record", advice: "Write each record as a JSON object." },
  too_deep: { title: "Nested too deeply", advice: "Send flatter records." },
  too_many_columns: { title: "Too many columns", advice: "Check that each record ends with a line break." },
  unknown_column: { title: "An unexpected column", advice: "Check its name. If it is new, say what it holds." },
  missing_column: {
    title: "A required column is missing",
    advice: "Add each one, or give it back its usual name.",
    fact: missingColumns,
  },
  forbidden_column: {
    title: "A column must not be sent",
    advice: "Remove it, and send the file again.",
    fact: pick(/forbids the column (".*")\. Remove/, "The column is $1"),
  },
  ambiguous_column: {
    title: "Columns have nearly the same name",
    advice: "Keep one, or rename the others.",
    fact: pick(/(The column .*")\. Give/, "$1"),
  },
  database_refused: { title: "Refused by the receiving system", advice: `It may have been sent before. ${OURS}` },
  error_cell: { title: "A formula gives an error", advice: "Correct the formula, or type the value in." },
  formula_not_computed: {
    title: "A formula has no result",
    advice: "Open the workbook in a spreadsheet and save it again.",
  },
  outside_table: { title: "A value lies beside the table", advice: "Remove it, or give its column a name." },
  several_sheets: {
    title: "The workbook has data on several sheets",
    advice: "Send each sheet that matters as a file of its own.",
    fact: pick(/(Only the sheet .*? was read)/, "$1"),
  },
  late_row: { title: "Out of order", advice: "Sort the file by time." },
  lookup_miss: { title: "Not a known value", fact: pick(/^(There is no .*)/, "$1") },
};

/** These say nothing about the file, and their messages can name the receiver's servers, tables and code. */
const RECEIVERS_OWN = new Set(["stage_threw", "lookup_failed", "no_route", "unwritable_row", "needs_program"]);

/** The words for one of Intake's own codes. */
export function knownCause(code: string): Cause | undefined {
  return Object.hasOwn(CAUSES, code) ? CAUSES[code] : undefined;
}

/** The words for any code. One that the schema's author made up, such as `free_order`, is its own title. */
export function causeOf(code: string): Cause {
  if (RECEIVERS_OWN.has(code)) return { title: "Could not be processed", advice: OURS };
  return knownCause(code) ?? { title: capital(code.replace(/[_-]+/g, " ")), fact: inPlainWords };
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The quoted cell that a message starts with, after its address if it is in a workbook. */
const CELL = /^(?:(?:.{1,40}!)?[A-Z]{1,3}\d+: )?(?:"(?:[^"\\]|\\.)*"|[[{].*?[\]}…](?=:? )|\S+?):? /;

/** What a message adds to its cause's title, as a sentence. */
export function factOf({ fact }: Cause, { message, value }: ProblemExample): string | undefined {
  const reason = value === undefined ? message : message.replace(CELL, "");
  const found = fact?.(reason);
  return found ? capital(found).replace(/(?<![.!?。])$/, ".") : undefined;
}
