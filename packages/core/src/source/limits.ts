import { IntakeError } from "../rejection/error.js";
import { counted } from "../rejection/wording.js";

/** The most cells of one line that a scan keeps, whatever the limit on columns. */
export const MOST_SCANNED_CELLS = 1 << 18;

/**
 * Bounds on the input. They lie above what real exports hold, so that a wrong or broken file gets a quick refusal and
 * not a crash for want of memory.
 */
export interface Limits {
  /** The most bytes in one record, 16 MiB by default. A longer one fails the run. */
  recordBytes: number;
  /**
   * The most columns in a file, or keys in a JSON record: 20,000 by default, where Excel has 16,384. A wider header
   * fails the run, and a wider JSON record is rejected.
   */
  columns: number;
  /** How deep JSON or XML may nest, 200 by default. A deeper JSON record is rejected, and deeper XML fails the run. */
  jsonDepth: number;
  /**
   * The most bytes that are unpacked from a workbook, a Parquet page, or a zip with all inside it. 1 GiB by default.
   */
  unzippedBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  recordBytes: 16 * 1024 * 1024,
  columns: 20_000,
  jsonDepth: 200,
  unzippedBytes: 1024 ** 3,
};

/** The limits in force: those that are given, and the defaults for the rest. */
export function limitsOf({ limits }: { limits?: Partial<Limits> }): Limits {
  return {
    ...DEFAULT_LIMITS,
    ...Object.fromEntries(Object.entries(limits ?? {}).filter(([, limit]) => limit !== undefined)),
  };
}

export function recordTooLarge(source: string, line: number, limit: number): IntakeError {
  return new IntakeError(
    "record_too_large",
    `${source}:${line}: this record is longer than ${counted(limit, "byte")}. ` +
      "If that is right, raise `limits.recordBytes`.",
  );
}

export function tooManyColumns(count: number, limit: number): string {
  return `has ${count >= MOST_SCANNED_CELLS ? "at least " : ""}${counted(count, "column")}, and the limit is ${counted(limit, "column")}. If that is right, raise \`limits.columns\`.`;
}
