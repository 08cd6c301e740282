import type { IntakeError } from "@intake/core";
import { type Cause, factOf, knownCause, pick } from "./causes.js";
import { inPlainWords } from "./rule-wording.js";

/** Why a run stopped, in words for the person who made the file. */
export interface Stop {
  /** False where the receiver's own setup failed. */
  fileAtFault: boolean;
  title: string;
  fact?: string;
  advice?: string;
  source?: string;
  line?: string;
  /** The header, in quotes. */
  column?: string;
}

const SEND_AGAIN = "Correct the problems below, and send the file again.";

/** The faults of a whole file. A record's fault can also stop a run, and is worded as it is for one record. */
const STOPS: Record<string, Cause> = {
  too_many_invalid: {
    title: "Too many records have problems",
    advice: SEND_AGAIN,
    fact: pick(/the limit is ([\d.]*\d%?)/, "The most that is allowed is $1"),
  },
  all_rejected: { title: "Every record has a problem", advice: SEND_AGAIN },
  empty_file: { title: "The file is empty", advice: "Export it again." },
  wrong_format: {
    title: "The file is of the wrong kind",
    advice: "Send it in the agreed format, such as CSV.",
    fact: pick(/ is ((?:an?|compressed) .*?)\.(?: |$)/, "It is $1"),
  },
  damaged_file: { title: "The file is damaged or cut short", advice: "Send it again." },
  workbook_too_large: { title: "The workbook is too large", advice: "Send the data as CSV." },
  no_sheet: {
    title: "A sheet is missing",
    advice: "Give it back its usual name.",
    fact: pick(/ has no sheet (".*?")\. It has/, "Not found: $1"),
  },
  no_header: {
    title: "The column names cannot be read",
    advice: "Start the file with one line that names the columns.",
  },
  records_above_header: {
    title: "The column names are not at the top",
    advice: "Move the line that names the columns above the records.",
  },
  header_changed: {
    title: "The column names come again, but changed",
    advice: "Send each part as a file of its own.",
  },
  record_too_large: { title: "A record is too long", advice: "Check for a quotation mark that is never closed." },
  spelling_contradicted: {
    title: "Dates or numbers are not written as expected",
    advice: "Use the agreed order of day and month, and the agreed decimal mark, on every line.",
    fact: pick(/([\d,]+ cells? fits? only another (?:date order|decimal mark))/, "$1"),
  },
  unknown_column: {
    title: "An unexpected column",
    advice: "Remove it, or check its name.",
    fact: pick(/takes the column (".*")\. Add/, "The column is $1"),
  },
};

const FILE_NAME = /^[^"]+?\.[a-z0-9]{2,7}(?=:|, column | is | has )/i;
const AFTER_NAME = /^(?::(?<line>\d+))?(?:, column (?<column>"(?:[^"\\]|\\.)*"))?/;

/** The place that a message starts with, as in `a.csv:3, column "Price": …` or `a.csv is empty.` */
function placeOf(message: string, files: readonly string[]): Pick<Stop, "source" | "line" | "column"> {
  const source =
    files
      .filter((file) => message.startsWith(file))
      .sort()
      .at(-1) ?? FILE_NAME.exec(message)?.[0];
  return source ? { source, ...AFTER_NAME.exec(message.slice(source.length))?.groups } : {};
}

/** Words a failure. The message of one that is not the file's fault is left out: it can name paths and servers. */
export function stopOf({ code, message }: Pick<IntakeError, "code" | "message">, files: readonly string[]): Stop {
  const cause = Object.hasOwn(STOPS, code) ? STOPS[code] : knownCause(code);
  if (!cause) {
    const advice = "This is no sign of a fault in the file. The sender of this report has the details.";
    return { fileAtFault: false, title: "The check stopped on the receiving side", advice };
  }
  // These two are about all the files, and only quote an example.
  const place = code === "too_many_invalid" || code === "all_rejected" ? {} : placeOf(message, files);
  const fact = cause.fact === inPlainWords ? undefined : factOf(cause, { message });
  return { fileAtFault: true, title: cause.title, advice: cause.advice, fact, ...place };
}
