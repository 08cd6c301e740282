import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";

/** What a column's cells can leave open. */
export type SpellingSubject = "date order" | "decimal mark" | "language" | "century" | "sign" | "time zone";

/** A column whose spelling is at fault, so that none of its cells can be trusted. It is JSON. */
export interface SpellingFault {
  /** `spelling_contradicted`, or a code such as `ambiguous_date`. */
  code: string;
  source: string;
  sheet?: string;
  column: string;
  field?: string;
  subject: SpellingSubject;
  /** The order or mark that the column was read by, where it had one. */
  expected?: string;
  /** The orders, marks or the like that could be right. */
  choices: string[];
  /** A cell that shows the fault. A sensitive column gives none. */
  example?: { line?: number; cell: string };
  /** The cause and the fix, as the words that follow the example. */
  reason: string;
}

/** The subject of each code that can be a whole column's fault. A time that came twice is only its own record's. */
export const SUBJECTS: Record<string, SpellingSubject | undefined> = {
  ambiguous_date: "date order",
  ambiguous_number: "decimal mark",
  ambiguous_month: "language",
  ambiguous_year: "century",
  ambiguous_sign: "sign",
  ambiguous_zone: "time zone",
};

/** A file, or a line of it, as messages name it. */
export function placeIn({ source, sheet }: { source: string; sheet?: string }, line?: number | null): string {
  return `${source}${line ? `:${line}` : ""}${sheet === undefined ? "" : `, sheet ${quote(sheet)}`}`;
}

const MOST_NAMED = 20;

function sentenceOf(fault: SpellingFault): string {
  const { column, example, reason } = fault;
  return `${placeIn(fault, example?.line)}, column ${quote(column)}: ${example ? quote(example.cell) : "a value"} ${reason}`;
}

/** One failure for all such columns, so that they can be mended at once. Its `spellings` has them as data. */
export function spellingError(spellings: SpellingFault[]): IntakeError & { spellings: SpellingFault[] } {
  const lines = spellings.slice(0, MOST_NAMED).map(sentenceOf);
  if (spellings.length > MOST_NAMED) lines.push(`${spellings.length - MOST_NAMED} more columns have such a fault.`);
  return Object.assign(new IntakeError(spellings[0].code, lines.join("\n")), { spellings });
}

/** The columns whose spelling made a run fail, if any did. */
export const spellingFaultsOf = (error: unknown): SpellingFault[] =>
  (error instanceof IntakeError && (error as { spellings?: SpellingFault[] }).spellings) || [];
