import { IntakeError } from "../rejection/error.js";

/** The parts of a file, of which one must be picked before it can be read. */
export interface Choice {
  /** The option of the Source, or of the Table, that picks one. */
  option: "section" | "sheet" | "records" | "member";
  among: Alternative[];
  /** @internal Every part that holds anything, also those that do not fit, and whether that is a table. */
  all?: (Alternative & { isTable: boolean })[];
}

/** One part of a file that could be read. */
export interface Alternative {
  /** What the option is set to. */
  value: string | number;
  /** Its title or name, if it has one. */
  label?: string;
  /** From one line to another, both included. The last is null where it is not known. */
  lines?: readonly [from: number, to: number | null];
  headers?: string[];
}

/** An error that lists a file's parts in its message, and carries them as data too. */
export function choiceNeeded(code: string, message: string, choice: Choice): IntakeError {
  return Object.assign(new IntakeError(code, message), { choice });
}

/** The choice that an error asks for, if it asks for one. */
export function choiceOf(error: unknown): Choice | undefined {
  return error instanceof IntakeError ? (error as { choice?: Choice }).choice : undefined;
}
