import type { Messages } from "./catalogue.js";

/** What a message adds to its cause: one of the catalogue's sentences with its values, or the words of a rule's author. */
export type Fact = { key: keyof Messages["facts"]; values: Record<string, string> } | { text: string };

type Pattern = [pattern: RegExp, key: keyof Messages["facts"]];

const WIDTH: Pattern = [/has (?<count>[\d,]+) cells?, and the header has (?<width>\d+)/, "width"];
const COLUMN: Pattern = [/(?:forbids|takes) the column (?<column>".*")\. (?:Remove|Add)/, "column"];

/** Intake's own messages go on to advise the programmer, so they are never shown whole. */
const BY_CODE: Record<string, Pattern[]> = {
  invalid_number: [[/whose decimal mark is (?<mark>".")/, "decimal_mark"]],
  wrong_unit: [
    [/^is in (?<found>.*?), but the column is in (?<unit>.*?)\.(?: |$)/, "other_unit"],
    [/^is in (?<found>.*?), but the column has no unit/, "no_unit"],
  ],
  invalid_enum: [[/^is not one of (?<values>.*?(?:"|\d|more|true|false))\.(?: [A-Z]|$)/, "one_of"]],
  invalid_date: [
    [/^is not a real date in a day-first/, "day_first"],
    [/^is not a real date in a month-first/, "month_first"],
    [/^has a time of day/, "has_time"],
  ],
  invalid_datetime: [
    [/^has no time zone/, "no_zone"],
    [/^has an offset/, "has_offset"],
  ],
  duplicate: [
    [/is already on line (?<line>\d+) of (?:.*[\\/])?(?<file>.*)\.$/, "on_line_of"],
    [/is already on line (?<line>\d+)/, "on_line"],
  ],
  too_many_cells: [WIDTH],
  short_record: [WIDTH],
  forbidden_column: [COLUMN],
  unknown_column: [COLUMN],
  ambiguous_column: [[/The column (?<column>".*") could be any of (?<values>.*")\. Give/, "any_of"]],
  several_sheets: [[/Only the sheet (?<sheet>.*?) was read/, "only_sheet"]],
  lookup_miss: [[/^There is no (?<what>.*) for (?<value>.*)\.$/, "no_match"]],
  too_many_invalid: [[/the limit is (?<limit>[\d.,]*\d%?)/, "limit"]],
  too_many_places: [[/than the (?<count>\d+) allowed/, "places"]],
  file_too_large: [[/larger than (?<limit>[\d.]+ MB)/, "limit"]],
  too_many_records: [[/more than (?<limit>\d+)/, "limit"]],
  wrong_format: [[/ is a PDF\b/, "pdf"]],
  no_sheet: [[/ has no sheet (?<values>".*?")\. It has/, "not_found"]],
};

function firstFact(patterns: readonly Pattern[], message: string): Fact | undefined {
  for (const [pattern, key] of patterns) {
    const found = pattern.exec(message);
    if (found) return { key, values: { ...found.groups } };
  }
  return undefined;
}

/** The nearest headers are left out: in a file with no header line they are someone's data. */
function missingColumns(message: string): Fact | undefined {
  const names = [...message.matchAll(/The column ("(?:[^"\\]|\\.)*") is missing/g)].map(([, name]) => name);
  const count = /So are (\d+) more/.exec(message)?.[1];
  if (names.length === 0) return undefined;
  return { key: count ? "not_found_and_more" : "not_found", values: { values: names.join(", "), count: count ?? "" } };
}

/** The fact in one of Intake's own messages. */
export function factIn(code: string, message: string): Fact | undefined {
  if (code === "missing_column") return missingColumns(message);
  return Object.hasOwn(BY_CODE, code) ? firstFact(BY_CODE[code], message) : undefined;
}

/** zod's stock messages, which speak to a programmer. */
const STOCK: Pattern[] = [
  [/^Too small: expected string to have >=(?<count>\d+)/, "min_length"],
  [/^Too big: expected string to have <=(?<count>\d+)/, "max_length"],
  [/^Too \w+: expected string to have exactly (?<count>\d+)/, "length"],
  [/^Too small: expected \w+ to have >=(?<count>\d+)/, "min_items"],
  [/^Too big: expected \w+ to have <=(?<count>\d+)/, "max_items"],
  [/^Too \w+: expected (?:\w+ to be >=|at least )(?<limit>.+)\.$/, "at_least"],
  [/^Too \w+: expected (?:\w+ to be <=|at most )(?<limit>.+)\.$/, "at_most"],
  [/^Too \w+: expected \w+ to be >(?<limit>.+)\.$/, "more_than"],
  [/^Too \w+: expected \w+ to be <(?<limit>.+)\.$/, "less_than"],
  [/^Invalid string: must match pattern \/\^\\d\{(?<count>\d+)\}\$\/\.$/, "digits"],
  [/^Invalid string: must match pattern (?<pattern>.*)\.$/, "pattern"],
  [/^Invalid string: must start with (?<value>.*)\.$/, "starts_with"],
  [/^Invalid string: must end with (?<value>.*)\.$/, "ends_with"],
  [/^Invalid string: must include (?<value>.*)\.$/, "includes"],
  [/^Invalid number: must be a multiple of (?<value>.*)\.$/, "multiple_of"],
  [/^Invalid (?:option: expected one of|discriminator value\. Expected) (?<values>.*)\.$/, "one_of"],
  [/^Invalid input: expected (?<values>["\d].*)\.$/, "one_of"],
  [/^Invalid email address\.$/, "email"],
  [/^Invalid URL\.$/, "url"],
  [/^Invalid (?<form>UUID|GUID|IPv[46]|ISO \w+|E\.164)\b.*\.$/, "form"],
];

/** The fact in a rule's message. One that a person wrote stays as it is, and one of zod's may add nothing. */
export function ruleIn(message: string): Fact | undefined {
  const stock = firstFact(STOCK, message.replace(/(?<=["'\d]) ?\| ?(?=["'\d])(?!.*\/\.$)/g, ", "));
  if (stock || /^(?:Invalid input(?:\.$|: )|Too (?:small|big): )|^The row fails the check \S+$/.test(message))
    return stock;
  return { text: message };
}
