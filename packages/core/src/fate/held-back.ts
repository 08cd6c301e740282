import type { Problem } from "../rejection/rejection.js";
import type { Footer } from "../source/findings.js";
import type { Fate } from "./lines.js";

export const AS_RECORD = "replay it with `asRecords`";

/** The codes of lines that were held back for what they seem to be, and that a replay can be told are records. */
export const HELD_BACK = ["footer", "doubtful_line", "records_above_header", "short_record"];

const SEEMS: Record<Footer["kind"], string> = {
  total: "a total of the records above it",
  subtotal: "a subtotal of the records above it",
  trailer: "a count of the records above it",
  heading: "a heading or a title",
  note: "a note or a summary",
};

const DOUBTFUL: Problem = {
  code: "doubtful_line",
  message:
    "This line is either a record that is not complete, or no record but a heading or a note. If it is a record, " +
    "complete it. If it is none, remove it, or name it in the Table with ignoreLines or heading.",
};

export function asFooter(footer: Footer): Fate {
  const message =
    `This line reads as ${SEEMS[footer.kind]}, so it was not loaded. If that is right, ignoreLines in the Table skips it. ` +
    `If it is a record, ${AS_RECORD}, or set footers: false.`;
  return { damage: { code: "footer", message }, footer };
}

/** A line that is no row, though nothing shows which of its two meanings is right. `column` is one that it lacks. */
export const asDoubtful = (kind: "heading" | "note", rule: string, column?: string): Fate => ({
  damage: { ...DOUBTFUL, ...(column !== undefined && { column }) },
  footer: { kind, rule },
});
