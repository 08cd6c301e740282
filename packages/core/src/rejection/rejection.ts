/** One thing that is wrong with a record. It holds no position: the quarantine entry or the report adds that. */
export interface Problem {
  /** Stable, for programs. docs/reference/codes.md lists them. */
  code: string;
  /** The column's header as the file spells it, followed by the path into a nested value. */
  column?: string;
  /** The key of the Table's field, where the problem is one field's. */
  field?: string;
  /** The cell as it was read. */
  value?: unknown;
  /** The cause and, where there is one, the fix. */
  message: string;
  /** For `duplicate`: the key that was taken, so that a replay knows it too. */
  key?: string;
  /** @internal What the user's code threw. It is not enumerable, so it is never written or printed. */
  cause?: unknown;
}

/** Gives a problem its `cause`, which a copy of it would lack. */
export const withCause = (problem: Problem, cause: unknown): Problem =>
  cause === undefined ? problem : Object.defineProperty(problem, "cause", { value: cause });

/** Why a record, or one of the rows made from it, goes to the quarantine. */
export interface Rejection {
  /** The record's index in its batch. */
  record: number;
  /** `read`, `validate`, or the name of a later stage. */
  stage: string;
  errors: Problem[];
  /** Which of the record's rows failed, where it gave several. */
  part?: string;
}

/** Where a record came from, and its text. It is built only for records that are rejected. */
export interface Origin {
  /** The physical line where the record starts, from 1. */
  line: number;
  /** The offset of its first byte, in sources that have bytes. */
  byte?: number;
  raw: string;
  /** The exact bytes, where they are not valid text. */
  rawBase64?: string;
  /** The cells by header. Absent where the text could not be split. */
  record?: Record<string, unknown>;
}
