// Every option of a column. Its type, its check, its line in the reference and what the lane makes of it all come from here.
import { quoteList } from "../rejection/wording.js";
import type { DateFormat } from "./date.js";
import { COUNT_FORMATS, type CountFormat, countFormatOf } from "./date-count.js";
import { orderOfFormat } from "./date-pattern.js";
import type { Family, Field } from "./field.js";
import { rivalLanguages } from "./months.js";
import { isCount, isText, isTexts, oneOf, type Rule, SWITCH, TEXT, TEXTS } from "./option-rules.js";
import { isPlainObject } from "./parse-json.js";

/** Where a column lies in a line of fixed width: its first and last character, from 1. */
export type CharacterRange = readonly [from: number, to: number];

interface Option {
  takes: Rule;
  /**
   * What it bears on. A `source` gives the field its cells in the place of a column. Those of the `cell` go into its
   * Decoding, and the `nested` ones also into that of the values inside it. The rest are about the `column`.
   */
  on: "source" | "column" | "cell" | "nested";
  /** Whether the plainest cells still mean what they show, so that the lane may read them without the decoder. */
  plain: boolean | ((value: never, field: Field) => boolean);
  /** Whether an export to a Table Schema can do without a note that it has left the option out. */
  exported: boolean;
  /** The types that have a use for it. Another refuses it, unless it is `harmless` there. */
  family?: Family;
  harmless?: true;
}

function isTimeZone(timeZone: unknown): boolean {
  try {
    // Runtimes differ in the abbreviations that they take, and in what they take them for.
    return isText(timeZone) && /\/|^(?:UTC|GMT)$/.test(timeZone) && !!new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return false;
  }
}

const rule = <Value>(...words: Rule<Value>): Rule<Value> => words;

const table = () =>
  ({
    /** The header, or each header that the column has had. By default it is the field's key. */
    header: {
      takes: rule<string | readonly string[]>("a string or a list of strings", (it) => isText(it) || isTexts(it)),
      on: "column",
      plain: true,
      exported: true,
    },
    /** Where the column lies in a line of fixed width: characters from 1, both ends included. */
    at: {
      takes: rule<CharacterRange>(
        "its first and last character, such as [1, 8]",
        (at) => Array.isArray(at) && at.length === 2 && isCount(at[0], 1) && isCount(at[1], at[0]),
      ),
      on: "column",
      plain: true,
      exported: false,
    },
    /**
     * A date alone, such as `DD/MM/YYYY`, pins the order of dates that are all digits. For a spelling that is not
     * read otherwise, give its whole pattern, such as `YYYYMMDDHHmm` or `HH'h'mm DD/MM/YY`, from `YYYY`, `YY`, `MM`,
     * `MMM`, `DD`, `ddd`, `HH`, `mm`, `ss`, `.SSS`, `a` and `Z`. ISO dates are always read. For a date that is a count,
     * give `epoch-seconds`, `epoch-milliseconds`, `excel-serial` or `excel-serial-1904`.
     */
    format: {
      takes: rule<DateFormat | CountFormat>(
        `one such as "DD/MM/YYYY" or "YYYYMMDDHHmm", or one of ${quoteList(COUNT_FORMATS)}`,
        (format) => isText(format) && !!(countFormatOf(format) ?? orderOfFormat(format)),
      ),
      on: "nested",
      plain: (format: string) => !countFormatOf(format),
      exported: true,
      family: "date",
    },
    /** Pins the decimal mark. Without it, the file's own cells must settle a number such as `1,234`. */
    decimal: { takes: oneOf(".", ","), on: "nested", plain: true, exported: true, family: "number" },
    /**
     * The currency sign or other unit beside an amount. A cell may leave it out, and a cell in another is rejected.
     * With `%`, `12%` is 0.12 and every cell needs the sign. A column that is listed with no unit rejects any, and one
     * that is not listed takes the unit that the file's head shows most.
     */
    unit: {
      takes: TEXT,
      on: "cell",
      plain: (unit: string, { kind }) => unit !== "%" || kind === "string",
      exported: true,
      family: "number",
      harmless: true,
    },
    /** This field has no column of its own. It takes the currency sign or code from that field's cell, as written. */
    unitOf: { takes: TEXT, on: "source", plain: false, exported: false },
    /**
     * This field has no column. It takes the nearest heading above its record: a line with one filled cell. Several
     * such fields are levels, the outermost first.
     */
    heading: { takes: SWITCH, on: "source", plain: false, exported: false },
    /**
     * This field has no column of its own. It reads the columns with these headers, which other fields may read too.
     * For none or several, `cell` says how.
     */
    from: { takes: TEXTS, on: "source", plain: false, exported: false },
    /**
     * Makes the field's cell from the text of its own column, or of those in `from`. An empty cell is `""`, and a typed
     * value comes in the column's `decimal` or `format`. The result is read as any cell is, and a throw rejects the
     * record. It may be called several times for one record.
     */
    cell: {
      takes: rule<(...texts: string[]) => string | number | boolean | null | undefined>(
        "a function",
        (it) => typeof it === "function",
      ),
      on: "column",
      plain: false,
      exported: false,
    },
    /** An empty cell repeats the cell above it, as that was written. A run with such a column takes one thread. */
    fillDown: { takes: SWITCH, on: "column", plain: false, exported: false },
    /** The cell of a `z.array` field is a list, with this text between its items. Each item is read as a cell is. */
    separator: { takes: TEXT, on: "cell", plain: false, exported: false },
    /** Which of the marks `DR` and `CR` makes an amount negative. Without it, amounts that have either are refused. */
    negative: { takes: oneOf("DR", "CR"), on: "nested", plain: true, exported: false, family: "number" },
    /**
     * The file's words for the values of an enum or a boolean, such as `{ Aktiv: "active" }`. A word that maps to null
     * is an empty cell.
     */
    values: {
      takes: rule<Readonly<Record<string, unknown>>>("an object", isPlainObject),
      on: "cell",
      plain: false,
      exported: true,
      family: "boolean",
      harmless: true,
    },
    /** Cells that mean null, besides the empty one. */
    nulls: {
      takes: TEXTS,
      on: "cell",
      plain: (nulls: string[], { kind }) =>
        !nulls.some((it) => kind === "string" || kind === "enum" || /\d|true|false/.test(it)),
      exported: true,
    },
    /** False keeps the spaces around a text cell. */
    trim: { takes: SWITCH, on: "cell", plain: true, exported: true },
    /** Lets a number start with zeros, as in `0042`. */
    padded: { takes: SWITCH, on: "cell", plain: true, exported: true, family: "number", harmless: true },
    /**
     * Takes off what keeps a spreadsheet from changing a cell: the apostrophe of `'02134`, and `="…"`. False keeps even
     * the apostrophe that Intake's own CSV puts before a formula.
     */
    armour: { takes: SWITCH, on: "cell", plain: true, exported: false },
    /** Cells here span lines, so one whose lines look like records is not a pair of stray quotes. */
    multiline: { takes: SWITCH, on: "column", plain: true, exported: true },
    /** Masks the column's values in messages, reports and logs. The quarantine keeps the record whole. */
    sensitive: { takes: SWITCH, on: "column", plain: true, exported: true },
    /**
     * Rejects a date or time after the run's clock, and puts a two-digit year in the past. A time with no zone counts
     * as UTC.
     */
    notInFuture: { takes: SWITCH, on: "column", plain: true, exported: false, family: "date" },
    /** The language of month names that have two meanings: `listopad` is November in `pl`, and October in `hr`. */
    language: { takes: oneOf(...rivalLanguages()), on: "nested", plain: true, exported: false, family: "date" },
    /**
     * The zone of times that have no offset, such as `Europe/Berlin`. It also settles letters with several meanings,
     * such as `CST`. The zone's rules come from the runtime.
     */
    timeZone: {
      takes: rule<string>('the name of a zone, such as "Europe/Berlin" or "UTC"', isTimeZone),
      on: "nested",
      plain: true,
      exported: false,
      family: "date",
    },
    /** Which moment to take for a local time that a change of the clocks skipped or repeated. Without it, that time is refused. */
    clockChange: { takes: oneOf("earlier", "later"), on: "nested", plain: true, exported: true, family: "date" },
    /**
     * The first of the hundred years that two-digit years stand for. With 1930, `30` is 1930 and `29` is 2029. Without
     * it, 00 to 44 are from 2000, 69 to 99 are from 1969, and 45 to 68 are refused.
     */
    firstYear: {
      takes: rule<number>("a year of four digits", (year) => isCount(year, 1000) && (year as number) <= 9900),
      on: "nested",
      plain: true,
      exported: false,
      family: "date",
    },
  }) satisfies Record<string, Option>;

type Options = ReturnType<typeof table>;
type Values = { [Name in keyof Options]?: Options[Name]["takes"][2] };

/** How a file spells one column, and the rules for it that zod cannot state. */
export interface ColumnOptions extends Values {}

/** The names of the options that have these traits. */
export type OptionsLike<Traits> = {
  [Name in keyof Options]: Options[Name] extends Traits ? Name : never;
}[keyof Options];

let made: Record<keyof ColumnOptions, Option> | undefined;

/** It is made when it is first needed, so that importing core does no work. */
export function columnOptions(): Record<keyof ColumnOptions, Option> {
  made ??= table();
  return made;
}

/** Those of a column's options that are set, and that pass a test. */
export function optionsThat(test: (option: Option, value: never) => unknown, given: ColumnOptions = {}): ColumnOptions {
  const set: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(columnOptions())) {
    const value = given[name as keyof ColumnOptions];
    if (value !== undefined && test(option, value as never)) set[name] = value;
  }
  return set;
}

export const hasOption = (...asked: Parameters<typeof optionsThat>): boolean =>
  Object.keys(optionsThat(...asked)).length > 0;
