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
  const takes = ({ header, otherHeaders = [], type, nulls, missing, members }: ColumnProfile): boolean =>
    [header, ...otherHeaders].some((it) => filled.includes(it))
      ? ["string", "empty"].includes(type)
        ? !members
        : filled.length === 1 && !/\p{L}/u.test(text)
      : nulls + missing > 0;
  return !proved && columns.every(takes);
}

/** `ignoreLines` for the lines that would otherwise load as rows, and the REVIEW that offers the other ways to take them. */
export function draftHeldLines({ files, columns }: Profile): { ignoreLines?: RegExp[]; reviews: Review[] } {
  const all = files.flatMap(({ held = [] }) => held);
  const lines = all.filter((line, i) => all.findIndex(({ text }) => text === line.text) === i);
  if (lines.length === 0) return { reviews: [] };
  const skipped = lines.filter((line) => wouldLoad(line, columns));
  const isHeading = ({ kind, filled }: HeldLine): boolean => kind === "heading" && filled.length === 1;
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
      table: { ignoreLines: patterns(lines.filter((line) => !isHeading(line))) },
    },
    skipped.length > 0 && { label: "If they are records", table: { ignoreLines: undefined } },
  ];
  const fate =
    skipped.length === 0
      ? "Such lines go to the quarantine."
      : `The fields would take ${skipped.length < lines.length ? skipped.length : "them"}, so ignoreLines skips those. A new one would load as a row.`;
  const shown = quoteList(
    lines.map(({ text }) => text),
    3,
  );
  const text = `${counted(lines.length, "line reads as a heading or a note", "lines read as headings or notes")}: ${shown}. ${fate}`;
  return { ignoreLines: patterns(skipped), reviews: [{ text, choices: choices.filter((it) => !!it) }] };
}
