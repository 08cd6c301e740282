import type { IntakeError, Problem, Report } from "@intake/core";
import { type SpellingFault, spellingFaultsOf } from "@intake/core";
import { quote } from "@intake/core/wording";
import { en } from "./en.js";
import { type Fact, factIn, ruleIn } from "./facts.js";

/** A problem with all taken out that is meant for a programmer, or could name the receiver's servers. It is JSON. */
export interface Cause {
  code: string;
  fact?: Fact;
}

/** These say nothing about the file, and their messages can name the receiver's servers, tables and code. */
const RECEIVERS_OWN = new Set(["stage_threw", "lookup_failed", "no_route", "unwritable_row", "needs_program"]);
const CONSTRAINTS: Record<string, string> = {
  unique: "already_stored",
  reference: "unknown_reference",
  required: "required",
};

/** The cell that a message starts with, after its address if it is in a workbook. A colon follows it in a rule's message. */
const CELL = /^(?:(?:.{1,40}!)?[A-Z]{1,3}\d+: )?(?:"(?:[^"\\]|\\.)*"|[[{].*?[\]}…](?=:? )|\S+?)(:?) /;

/** A code that the catalogue lacks is mostly an author's, whose message is shown. Intake's own speak of Tables and options. */
const FOR_PROGRAMMERS = /\bTable\b| `[a-z]|\bz\.\w/;

/** The cause of one record's problem. */
export function causeOf(problem: Pick<Problem, "code" | "message" | "value"> & { constraint?: string }): Cause {
  const { code, message, value, constraint = "" } = problem;
  if (RECEIVERS_OWN.has(code)) return { code: "receiver" };
  if (code === "no_key") return { code: "required" };
  if (code === "database_refused") return { code: CONSTRAINTS[constraint] ?? code };
  const cell = value === undefined ? null : CELL.exec(message);
  const reason = message.slice(cell?.[0].length ?? 0);
  if (!cell?.[1] && !Object.hasOwn(en.causes, code) && FOR_PROGRAMMERS.test(reason)) return { code };
  const isRule = !!cell?.[1] || code === "custom" || !Object.hasOwn(en.causes, code);
  return { code, fact: isRule ? ruleIn(reason) : factIn(code, reason) };
}

/** Whether a run that failed with this code failed because of the file. */
export const isFileFault = (code: string): boolean => Object.hasOwn(en.stops, code) || Object.hasOwn(en.causes, code);

/** Why a whole file was refused. It is JSON. */
export interface Stop extends Cause {
  /** Some sentences for each rule of `expect` that is broken, or column that is spelt in another way than was agreed. */
  details?: Fact[][];
}

const AGREED: Record<string, "dmy" | "mdy" | "ymd" | "point" | "comma"> = {
  dmy: "dmy",
  mdy: "mdy",
  ymd: "ymd",
  ".": "point",
  ",": "comma",
};

function spellingFacts({ code, column, expected = "", example }: SpellingFault): Fact[] {
  const agreed = code === "spelling_contradicted" ? AGREED[expected] : undefined;
  const rule: Fact = { key: `spelling_${agreed ?? "open"}`, values: { column: quote(column) } };
  if (!example) return [rule];
  const values = { cell: quote(example.cell), line: String(example.line ?? "") };
  return [rule, { key: example.line ? "example_line" : "example", values }];
}

/** What a failure says of the file. One that is not the file's fault has the code `receiver`, and nothing else. */
export function stopOf(failure: Pick<IntakeError, "code" | "message">, report: Report | undefined): Stop {
  const { code, message } = failure;
  const spellings = spellingFaultsOf(failure);
  if (spellings.length > 0) return { code: "spelling_contradicted", details: spellings.map(spellingFacts) };
  // A whole run that meets another scope's rows was set up wrongly, which is no fault of its file.
  if (!isFileFault(code) || code === "other_scope") return { code: "receiver" };
  if (code === "missing_column" && message.includes("No line names any"))
    return { code: "no_header", fact: factIn(code, message) };
  if (code === "all_rejected" && report?.errors.every((it) => it.code === "footer")) return { code: "only_totals" };
  // A limit on rejections, or the lack of a quarantine, can stop a run over lines that the sender cannot correct.
  const needsNoFix = ({ code }: { code: string }): boolean => code === "footer" || RECEIVERS_OWN.has(code);
  const overRejections = ["too_many_invalid", "all_rejected"].includes(code) && report?.errors.every(needsNoFix);
  if (overRejections || code === "footer") return { code: "receiver" };
  const details = report?.unmet?.map(({ rule, column = "", expected, found, unread }): Fact[] => {
    const hasFigures = expected !== undefined && found !== undefined;
    const key =
      hasFigures || rule === "no_total" || rule === "no_count"
        ? (`unmet_${rule}` as const)
        : column
          ? "unmet_hidden"
          : "unmet_hidden_records";
    const values = { column: quote(column), expected: expected ?? "", found: found ?? "" };
    return [
      { key, values },
      ...(unread ? [{ key: "unmet_unread" as const, values: { ...values, count: String(unread) } }] : []),
    ];
  });
  return { code, fact: factIn(code, message), details };
}
