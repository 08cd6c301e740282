// What a profile found in a column, in words. The profile's issues and a draft's REVIEW marks share them.
import { counted, MASK, quote, quoteList } from "@intake/core/wording";
import { fileName } from "../file-name.js";
import type { ColumnProfile, Issue, TextReason, ValueDoubt } from "../types.js";

/** `"x23" (line 6)`, or only the place where the cell is private. */
export function describeSighting({ source, line, record, cell }: Issue["sightings"][number]): string {
  const place = [source && fileName(source), `line ${line}`, record && `record ${record}`].filter(Boolean).join(", ");
  return cell === undefined || cell === MASK ? place : `${quote(cell)} (${place})`;
}

const NOUNS: Partial<Record<ColumnProfile["type"], [string, string]>> = {
  integer: ["a whole number", "whole numbers"],
  number: ["a number", "numbers"],
  decimal: ["a number", "numbers"],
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

/** The reasons for text that leave nothing to ask. */
const CERTAIN = ["leading_zero", "unsafe_integer", "phone_number", "code", "past_midnight"];

/** Whether a column is text only until a person says what it is. */
export const isOpenText = ({ code, meanings }: TextReason): boolean =>
  !CERTAIN.includes(code) && ((code !== "quoted" && code !== "unpinnable") || meanings.length > 0);

const cellsThat = (count: number) => (one: string, many: string) => counted(count, `cell ${one}`, `cells ${many}`);

/** Why a column is text, as the rest of a sentence that begins "Text, because". `placed` adds the example's line. */
export function describeWhyText({ whyText }: ColumnProfile, placed = false): string | undefined {
  if (!whyText) return undefined;
  const { code, count, example, meanings } = whyText;
  const cells = cellsThat(count);
  const clauses: Record<typeof code, string> = {
    leading_zero: `${cells("starts", "start")} with a zero`,
    unsafe_integer: `${cells("has", "have")} more digits than a number keeps`,
    phone_number: cells("looks like a phone number", "look like phone numbers"),
    code: cells("looks like a code", "look like codes"),
    rounded_code: `a spreadsheet seems to have rounded ${counted(count, "long code")}, whose last digits only a new export can bring back`,
    dotted_code: `${cells("differs", "differ")} from another only by a zero at its end, as codes do`,
    mixed_units: `${cells("is", "are")} in another unit than the rest`,
    mixed_spellings: `${cells("does", "do")} not fit one spelling with the rest`,
    mixed_types: `${cells("does", "do")} not fit the ${meanings[0]?.name.split(",")[0] ?? "amounts"} around ${count === 1 ? "it" : "them"}`,
    ambiguous_date: `${counted(count, "date")} can be read in more than one order`,
    ambiguous_number: `${counted(count, "number")} could have a decimal mark or a thousands separator`,
    ambiguous_zone: `${cells("names", "name")} a time zone by letters that stand for several`,
    ambiguous_month: `${cells("has", "have")} a month's name that languages disagree on`,
    thin_evidence: `${cells("has", "have")} two meanings, and too few cells show which is meant`,
    swapped_dates: `a spreadsheet has probably swapped day and month in ${counted(count, "date")} and left the rest as text, which only a new export mends`,
    open_century: `${cells("has", "have")} a two-digit year that could be in either century`,
    past_midnight: `${cells("is a time", "are times")} past 24:00`,
    lone_value: "its values may be codes as well as yes or no",
    year_month: "its numbers read as a year and a month",
    currency_or_code: `${cells("has", "have")} a currency's letters beside a whole number, as a code may too`,
    unread_dates: `${cells("looks like a date", "look like dates")} in a calendar that is not read, or a spelling that needs a format`,
    zone_or_time: `${cells("ends", "end")} in what could be a zone or a time of day`,
    quoted: "the file has these values as strings",
    unpinnable: "its spelling would need an option, which a nested value cannot have by itself",
  };
  if (!example || (!placed && example.cell === MASK)) return clauses[code];
  return `${clauses[code]}, such as ${placed ? describeSighting(example) : quote(example.cell)}`;
}

/** A sentence on cells that fit their type, and yet may be misread. It starts in lower case. */
export function describeDoubt({ pins }: ColumnProfile, { code, count, sightings, lentBy = [] }: ValueDoubt): string {
  const cells = cellsThat(count);
  const such = `${count === 1 ? ":" : ", such as"} ${describeSighting(sightings[0])}.`;
  const sentences: Record<typeof code, string> = {
    rounded_code: `${cells("looks like a long code", "look like long codes")} that a spreadsheet rounded${such} The lost digits would load as zeros.`,
    dotted_code: `${cells("differs", "differ")} from another only by a zero at its end${such} As numbers they are the same.`,
    odd_places: `among amounts with two places, ${cells("has", "have")} three${such} That is read as a fraction. If thousands were meant, correct the file.`,
    grouping_assumed: `no cell shows the decimal mark, so commas are taken to group thousands${such}`,
    negative_assumed: `${pins.negative} is taken to make an amount negative${such}`,
    exact_decimal: `a number would change ${counted(count, "cell")}${such} So this is exact, and its values are text.`,
    compact_dates: `these numbers all read as days${such}`,
    day_serials: `these numbers may be days as a spreadsheet counts them${such}`,
    epoch_times: `these numbers may count the time since 1970${such}`,
    sentinel_dates: `${cells("has a day", "have days")} that systems use for "no date"${such}`,
    sentinel_numbers: `${cells("is a run", "are runs")} of nines far from the other numbers${such} Systems use those for "no value".`,
    other_era: `${cells("has a year", "have years")} of another calendar, it seems${such} Such a year loads as it is written.`,
    birth_century: `${cells("has", "have")} a two-digit year${such} Each birth is put in the last hundred years.`,
    lent_order: `no date here shows its order, so it is taken from ${quoteList(lentBy)} for ${counted(count, "cell")}${such}`,
    lone_letter: `only one letter was seen, and it is read as yes or no${such}`,
    postcode: "no postcode here starts with a zero. As a number, one that does will be quarantined.",
  };
  return sentences[code];
}
