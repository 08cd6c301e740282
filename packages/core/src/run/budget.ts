import { IntakeError } from "../rejection/error.js";
import { counted, quote } from "../rejection/wording.js";
import type { Tally } from "./tally.js";

/** How many records a run may reject: a count, or a share of those read, such as `"5%"`. */
export type MaxInvalid = number | `${number}%`;

/** Decides whether a run has rejected too much to publish. */
export class Budget {
  private readonly count: number = Number.POSITIVE_INFINITY;
  private readonly percent: number | undefined;

  constructor(readonly limit: MaxInvalid | undefined) {
    if (limit === undefined) return;
    const percent = typeof limit === "string" && /^\d+(?:\.\d+)?%$/.test(limit) ? Number.parseFloat(limit) : Number.NaN;
    if (percent === 0) this.count = 0;
    else if (percent <= 100) this.percent = percent;
    else if (Number.isInteger(limit) && (limit as number) >= 0) this.count = limit as number;
    else
      throw new IntakeError(
        "invalid_option",
        `${quote(limit)} is not a limit on rejections. Give a count, such as 10, or a share, such as "5%".`,
      );
  }

  /** Throws once the limit is certain to be passed, given that at most `remaining` more records can come. */
  check({ read, rejected }: Tally, remaining: number): void {
    // Divided, not multiplied: 2.3 * 1000 is less than 2300.
    const share = (rejected * 100) / (read + remaining);
    const overShare = this.percent !== undefined && share > this.percent;
    if (!overShare && rejected <= this.count) return;
    const counts = `${counted(rejected, "record was", "records were")} rejected of ${counted(read, "record")} read`;
    throw new IntakeError(
      "too_many_invalid",
      `${counts}, and the limit is ${this.limit}. Fix the file, or raise \`maxInvalid\`.`,
    );
  }

  /** An output with no rows must not replace a good one, unless the limit is a deliberate 100%. */
  conclude(tally: Tally): void {
    this.check(tally, 0);
    if (tally.read === 0 || tally.rejected < tally.read || tally.written > 0 || this.percent === 100) return;
    // A day with no orders may still have its totals line, and a late replay may have nothing left to add.
    const fault = tally.errors.list().find(({ code }) => code !== "footer" && code !== "outdated");
    if (!fault) return;
    const [{ source, line, message }] = fault.examples;
    throw new IntakeError(
      "all_rejected",
      `Every record was rejected. ${placeOf(source, line, fault.column)}: ${message}`,
    );
  }
}

export function placeOf(source: string | undefined, line: number | undefined, column: string | undefined): string {
  return `${source}:${line}${column === undefined ? "" : `, column ${quote(column)}`}`;
}
