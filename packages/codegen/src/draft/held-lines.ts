// What a draft says of the sample's headings and notes.
import { counted, quoteList } from "@intake/core/wording";
import { type ColumnProfile, type HeldLine, keysOf, type Profile } from "@intake/profiler";
import type { Choice, Review } from "./review.js";

const SPECIAL = /[$()*+./?[\\\]^|]/g;
/** Quotes and braces are escaped too, so that a REVIEW can be read back. */
const UNPRINTED = /["'{}]|(?![\p{L}\p{M}\p{N}\p{P}\p{S}])[^ \ud800-\udfff]/gu;

function patternOf({ text, goesOn }: HeldLine): RegExp {
  const escaped = text
    .replace(/[\ud800-\udbff]$/, "")
    .replace(SPECIAL, "\\$&")
    .replace(UNPRINTED, escapeUnits)
    .replace(/ {2,}/g, " +");
  return new RegExp(`^${escaped}${goesOn ? "" : "$"}`);
}

const escapeUnits = (char: string): string =>
  char
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");

/** Whether the drafted fields would take a line: it lacks only cells that may be empty, and has words only in text. */
function wouldLoad({ proved, filled, text }: HeldLine, columns: readonly ColumnProfile[]): boolean {
  const takes = ({ header, otherHeaders = [], type, nulls, missing, members }: ColumnProfile): boolean => {
    if (![header, ...otherHeaders].some((it) => filled.includes(it))) return nulls + missing > 0;
    return type === "text" || type === "empty" ? !members : filled.length === 1 && !/\p{L}/u.test(text);
  };
  return !proved && columns.every(takes);
}

/** A line that is skipped is not seen again, so it must look like no record: a closing note, a label, or capitals. */
const isPlain = ({ kind, text }: HeldLine): boolean =>
  kind === "note" || text.endsWith(":") || (text === text.toUpperCase() && /\p{Lu}{4}/u.test(text));

/** `ignoreLines` for the lines that would otherwise load as rows, and the REVIEW that offers the other ways to take them. */
export function draftHeldLines({ files, columns }: Profile): { ignoreLines?: RegExp[]; reviews: Review[] } {
  const all = files.flatMap(({ held = [] }) => held);
  const lines = all.filter((line, i) => all.findIndex(({ text }) => text === line.text) === i);
  if (lines.length === 0) return { reviews: [] };
  const loaded = lines.filter((line) => wouldLoad(line, columns));
  const skipped = loaded.filter(isPlain);
  const isHeading = ({ kind, filled }: HeldLine): boolean => kind === "heading" && filled.length === 1;
  const notes = lines.filter((line) => !isHeading(line));
  const patterns = (some: HeldLine[]): RegExp[] | undefined => (some.length > 0 ? some.map(patternOf) : undefined);
  const [key] = keysOf(
    ["heading"],
    undefined,
    columns.map((column) => column.key),
  );
  const choices: (Choice | false)[] = [
    skipped.length < lines.length && { label: "If they are no records", table: { ignoreLines: patterns(lines) } },
    lines.some(isHeading) && {
      label: "If each heading belongs to the records below it",
      ...{ adds: key, zod: "z.string().nullable()", options: { heading: true } },
      ...((notes.length > 0 || skipped.length > 0) && { table: { ignoreLines: patterns(notes) } }),
    },
    skipped.length > 0 && { label: "If they are records", table: { ignoreLines: undefined } },
  ];
  const fates = [
    skipped.length > 0 && `ignoreLines skips ${skipped.length}, which the fields would take.`,
    loaded.length > skipped.length &&
      `${counted(loaded.length - skipped.length, "loads as a row", "load as rows")}, with the other fields empty.`,
    loaded.length < lines.length && `${counted(lines.length - loaded.length, "goes", "go")} to the quarantine.`,
  ];
  const fate = fates.filter(Boolean).join(" ");
  const shown = quoteList(
    lines.map(({ text }) => text),
    3,
  );
  const text = `${counted(lines.length, "line reads as a heading or a note", "lines read as headings or notes")}: ${shown}. ${fate}`;
  return { ignoreLines: patterns(skipped), reviews: [{ text, choices: choices.filter((it) => !!it) }] };
}
