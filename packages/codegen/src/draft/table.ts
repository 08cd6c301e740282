import type { Doubt } from "@intake/core";
import type { FileProfile, HeldLine, Profile } from "@intake/profiler";
import { draftHeldLines } from "./held-lines.js";
import type { Review } from "./review.js";
import type { TableDraft } from "./types.js";

/** The options that every file asks for alike. Where files differ, a run settles each by itself. */
export function sharedPins(pins: readonly (object | undefined)[]): Record<string, unknown> {
  const [first = {}, ...others] = pins as (Record<string, unknown> | undefined)[];
  return Object.fromEntries(
    Object.entries(first).filter(([name, value]) =>
      others.every((it) => JSON.stringify(it?.[name]) === JSON.stringify(value)),
    ),
  );
}

/** What the files' Formats doubt about one column or, given none, about whole files. Each kind of doubt is asked once. */
export function layoutReviews(files: readonly FileProfile[], headers: readonly (string | undefined)[]): Review[] {
  const doubts = new Map<string, Doubt>();
  for (const doubt of files.flatMap(({ findings }) => findings?.doubts ?? []))
    if (headers.includes(doubt.column) && !doubts.has(doubt.code)) doubts.set(doubt.code, doubt);
  return [...doubts.values()].map(({ text, answers }) => ({
    text,
    choices: answers.map(({ label, table, column }) => ({
      label,
      ...(column && { options: column }),
      ...(table && { table }),
    })),
  }));
}

/** The fields that every file's closing total adds up, and `count` where every file's trailer counts its records. */
function totalsOf({ files, columns }: Profile): string[] {
  const summed = columns.filter(({ type, units, header, otherHeaders = [] }) => {
    const isAmount = ["integer", "number", "decimal"].includes(type) && !units;
    return (
      isAmount && files.every(({ closing }) => closing?.addsUp.some((it) => it === header || otherHeaders.includes(it)))
    );
  });
  return [...summed.map(({ key }) => key), ...(files.every(({ closing }) => closing?.counts) ? ["count"] : [])];
}

/** The line right under a header that starts with `#` as the header does, which gives its units. */
function secondHeaderRow({ dialect, held = [] }: FileProfile): HeldLine | undefined {
  const isMarked = ({ text, filled }: HeldLine): boolean => text.startsWith("#") && filled[0].startsWith("#");
  return held.find((it) => it.line - 1 === dialect?.headerLine && it.filled.length > 1 && isMarked(it));
}

/** What a drafted Table says of whole files, apart from its columns. */
export function draftTable(profile: Profile): Pick<TableDraft, "options" | "evidence" | "reviews"> {
  const { files } = profile;
  const totals = totalsOf(profile);
  const expected: Review = {
    text: "the sample's last lines agree with its records, so they are taken for its totals and are not loaded. A file whose totals differ or are missing will fail.",
    choices: [
      { label: "If files may come without them", table: { expect: undefined } },
      { label: "If they are records", table: { expect: undefined, footers: false } },
    ],
  };
  const hasUnits = files.every(secondHeaderRow);
  const below = (file: FileProfile) => ({ ...file, held: file.held?.filter((it) => it !== secondHeaderRow(file)) });
  const held = draftHeldLines(hasUnits ? { ...profile, files: files.map(below) } : profile);
  // The files of one table are much alike, so the first speaks for all.
  const guesses = files[0].findings?.guesses?.filter(({ rule }) => rule !== "given");
  const found = guesses?.map(({ because }) => because).join(" ");
  return {
    evidence: found ? `In ${files.length > 1 ? "the first file" : "the sample"}: ${found}` : undefined,
    options: {
      encoding: files.find((file) => file.encoding)?.encoding,
      ...sharedPins(files.map(({ findings }) => findings?.pins)),
      ...(hasUnits && { headerRows: 2 }),
      ignoreLines: held.ignoreLines,
      expect: totals.length > 0 ? { totals } : undefined,
    },
    reviews: [...layoutReviews(files, [undefined]), ...held.reviews, ...(totals.length > 0 ? [expected] : [])],
  };
}
