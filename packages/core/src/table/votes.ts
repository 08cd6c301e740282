import { ambiguous, type Failure } from "../cell/decoding.js";
import { type Basis, inProportion, SETTLED_PER_CELL } from "../cell/spelling.js";
import { addVotes, noVotes, settledValues, type Votes, type Witness } from "../cell/votes.js";
import { counted, quote } from "../rejection/wording.js";
import { type SpellingFault, spellingError } from "./spelling-fault.js";

/** What is voted on: the option that pins it, and what its code calls it. */
const VOTED = {
  "date order": { option: "format", about: "date" },
  "decimal mark": { option: "decimal", about: "number" },
  language: { option: "language", about: "month" },
};
type VotedSubject = keyof typeof VOTED;

/** A spelling by which one column of one file is read. */
export interface VotedSpelling {
  source: string;
  sheet?: string;
  column: string;
  field?: string;
  subject: VotedSubject;
  /** The order, mark or language in force. */
  expected?: string;
  pinned: boolean;
  basis?: Basis;
  sensitive?: boolean;
}

/** The votes on it. It is JSON, and checkpoints store it. */
export interface ColumnVotes extends Votes, VotedSpelling {
  /** How many distinct values a pin decides in the head. To overrule it takes evidence in proportion. */
  pinnedValues?: number;
}

const keyOf = ({ source, sheet, column, subject }: VotedSpelling): string =>
  JSON.stringify([source, sheet, column, subject]);

/** The Failure of a column in which too many values rest on too few cells. */
export function thinEvidence(subject: VotedSubject, values: number, telling: number, choices: string[]): Failure {
  const evidence =
    telling === 0
      ? "the file's other cells disagree on it"
      : `only ${counted(telling, "cell shows", "cells show")} it, where one settles at most ${SETTLED_PER_CELL}`;
  const cause = `has two meanings. The ${subject} decides ${counted(values, "different value")}, and ${evidence}.`;
  return ambiguous(VOTED[subject].about, `${cause} Set this column's ${VOTED[subject].option} in the Table.`, choices);
}

/** Counts, over a whole run, the cells that bear out or contradict the spelling that each column is read by. */
export class SpellingVotes {
  private readonly columns = new Map<string, ColumnVotes>();

  column(spelling: VotedSpelling): ColumnVotes {
    const votes = this.columns.get(keyOf(spelling)) ?? { ...noVotes(), ...spelling };
    this.columns.set(keyOf(spelling), votes);
    return Object.assign(votes, spelling);
  }

  /** A copy, which holds no cell of a sensitive column. */
  list(): ColumnVotes[] {
    return [...this.columns.values()].map((votes) => ({
      ...votes,
      settled: votes.settled && [...votes.settled],
      ...(votes.sensitive && { firstSettled: undefined, firstObjection: undefined }),
    }));
  }

  /** Sets the counts to zero. Decoders hold on to the counts, so those stay. */
  clear(): void {
    for (const votes of this.columns.values())
      Object.assign(votes, noVotes(), { settled: undefined, firstSettled: undefined, firstObjection: undefined });
  }

  add(others: readonly ColumnVotes[]): void {
    for (const other of others) {
      const { agree, object, open, settled, firstSettled, firstObjection, ...spelling } = other;
      addVotes(this.column(spelling), other);
    }
  }

  /** The cells that speak for a spelling: the column's own, and those of the neighbours that lent it. */
  private telling(votes: ColumnVotes, { telling, lentBy }: Basis): number {
    if (!lentBy) return Math.max(votes.agree, telling);
    const lenders = lentBy.flatMap((column) => this.columns.get(keyOf({ ...votes, column })) ?? []);
    if (votes.subject === "date order" && lenders.some(({ object }) => object > 0)) return votes.agree;
    const lent = lenders.reduce((sum, { agree }) => sum + agree, 0);
    return votes.agree + Math.max(lent, telling);
  }

  private faultOf(votes: ColumnVotes): SpellingFault | undefined {
    const { source, sheet, column, field, subject, expected, pinned, basis, agree, object, open } = votes;
    const fault = ({ code, reason }: Pick<Failure, "code" | "reason">, witness?: Witness): SpellingFault => ({
      ...{ code, source, sheet, column, field, subject, expected, reason },
      choices: witness?.choices ?? [],
      example: witness && !votes.sensitive ? { line: witness.line, cell: witness.cell } : undefined,
    });
    if (object > agree && (pinned ? inProportion(votes.pinnedValues ?? 0, object) : open > 0)) {
      const reason =
        `does not fit the column. ${counted(object, "cell fits", "cells fit")} only another ${subject} than ` +
        `${pinned ? "the Table's" : "the one that the top of the file suggested"}, and ${agree} only that one, ` +
        `so others may have been misread. Set this column's ${VOTED[subject].option} in the Table to match the file.`;
      return fault({ code: "spelling_contradicted", reason }, votes.firstObjection);
    }
    const [values, telling] = [settledValues(votes), basis ? this.telling(votes, basis) : 0];
    if (inProportion(values, telling)) return undefined;
    return fault(thinEvidence(subject, values, telling, []), votes.firstSettled);
  }

  /** The columns that contradict the spelling that they were read by, or whose spelling rests on too few cells. */
  faults(): SpellingFault[] {
    const all = [...this.columns.values()];
    const faults = new Map(all.map((votes) => [votes, this.faultOf(votes)]));
    const contradicted = all.filter((votes) => faults.get(votes)?.code === "spelling_contradicted");
    // Whoever mends the one column that shows the fault would leave the others to load with their parts swapped.
    const fellows = all.flatMap((votes): SpellingFault[] => {
      const { source, sheet, column, field, subject, expected, pinned, open } = votes;
      const isLike = (it: ColumnVotes): boolean =>
        keyOf({ ...it, column }) === keyOf(votes) && it.expected === expected;
      const first = !faults.get(votes) && (pinned || open > 0) && contradicted.find(isLike);
      if (!first) return [];
      const reason = `may have been misread too, since the column is read by the same ${subject} as ${quote(first.column)}.`;
      return [{ code: "spelling_contradicted", source, sheet, column, field, subject, expected, choices: [], reason }];
    });
    return [...all.flatMap((votes) => faults.get(votes) ?? []), ...fellows];
  }

  /** Fails the run where any column's cells may have been misread. */
  check(): void {
    const faults = this.faults();
    if (faults.length > 0) throw spellingError(faults);
  }
}
