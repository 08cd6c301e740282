import type { Votes } from "../cell/decoding.js";
import { IntakeError } from "../rejection/error.js";
import { counted, quote } from "../rejection/wording.js";

/** The votes on one column of one file. It is JSON. */
export interface ColumnVotes extends Votes {
  source: string;
  column: string;
  /** What is voted on. */
  subject: "date order" | "decimal mark";
  pinned: boolean;
}

/** Counts, over a whole run, the cells that bear out or contradict the spelling that each column is read by. */
export class SpellingVotes {
  private readonly columns = new Map<string, ColumnVotes>();

  column({ source, column, subject, pinned }: Omit<ColumnVotes, keyof Votes>): ColumnVotes {
    const key = JSON.stringify([source, column, subject]);
    const votes = this.columns.get(key) ?? { agree: 0, object: 0, open: 0, source, column, subject, pinned };
    this.columns.set(key, votes);
    return votes;
  }

  list(): ColumnVotes[] {
    return [...this.columns.values()].map((votes) => ({ ...votes }));
  }

  /** Sets the counts to zero. Decoders hold on to the counts, so those stay. */
  clear(): void {
    for (const votes of this.columns.values()) votes.agree = votes.object = votes.open = 0;
  }

  add(others: readonly ColumnVotes[]): void {
    for (const other of others) {
      const votes = this.column(other);
      for (const count of ["agree", "object", "open"] as const) votes[count] += other[count];
    }
  }

  /** Fails the run where a file contradicts a pin, or a spelling by which cells with two meanings were read. */
  check(): void {
    for (const { source, column, subject, pinned, agree, object, open } of this.columns.values()) {
      if (object <= agree || (!pinned && open === 0)) continue;
      const option = subject === "date order" ? "format" : "decimal";
      throw new IntakeError(
        "spelling_contradicted",
        `${source}, column ${quote(column)}: ${counted(object, "cell fits", "cells fit")} only another ${subject} than ` +
          `${pinned ? "the Table's" : "the one that the top of the file suggested"}, and ${agree} only that one, ` +
          `so others may have been misread. Set this column's ${option} in the Table to match the file.`,
      );
    }
  }
}
