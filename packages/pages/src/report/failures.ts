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
  no_header: {
    title: "The column names cannot be read",
    advice: "Start the file with one line that names the columns.",
  },
  header_changed: {
    title: "The column names come again, in another order",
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

/** The two ways in which a message starts with its place: `a.csv:3, column "Price": …` and `a.csv is empty.` */
const PLACE = /^(?<source>.+?)(?:(?::(?<line>\d+))?(?:, column (?<column>"(?:[^"\\]|\\.)*"))?: |:\d+ | is )/;
const PLACELESS = ["too_many_invalid", "all_rejected"];

/** Words a failure. The message of one that is not the file's fault is left out: it can name paths and servers. */
export function stopOf({ code, message }: Pick<IntakeError, "code" | "message">): Stop {
  const cause = Object.hasOwn(STOPS, code) ? STOPS[code] : knownCause(code);
  if (!cause) {
    const advice = "This is no sign of a fault in the file. The sender of this report has the details.";
    return { fileAtFault: false, title: "The check stopped on the receiving side", advice };
  }
  const place = PLACELESS.includes(code) ? undefined : PLACE.exec(message)?.groups;
  const fact = cause.fact === inPlainWords ? undefined : factOf(cause, { message });
  return { fileAtFault: true, title: cause.title, advice: cause.advice, fact, ...place };
}
