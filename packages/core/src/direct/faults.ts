import type { z } from "zod";
import type { Failure } from "../cell/decoding.js";
import type { RawRecord, Records } from "../source/source.js";
import { cellOf } from "../table/binding.js";
import type { CellFailure } from "../table/decode-row.js";
import { Invalid, problemsOf, thrownProblem } from "../table/problems.js";
import type { RowReader } from "../table/row-reader.js";
import type { Step } from "./step.js";

/** What is wrong with one cell: it did not decode, the user's code threw, or else zod refused its value. */
export interface Fault {
  step: Step;
  decoded: unknown;
  failure?: Failure;
  thrown?: { value: unknown };
  /** Why zod refused it, where that is known already. */
  issues?: readonly z.core.$ZodIssue[];
}

const MOST_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 100;

export const failuresOf = (faults: readonly Fault[]): CellFailure[] =>
  faults.flatMap(({ step, failure }) => (failure ? [{ column: step.column, failure }] : []));

/** Words the faults of records. A column's bad cells tend to be the same few, such as `n/a`, so each is worded once. */
export class FaultWording {
  private readonly known = new Map<Step, Map<unknown, Invalid>>();
  private remembered = 0;

  constructor(private readonly reader: RowReader) {}

  /** Its problems may be shared with those of other records. */
  invalid(records: Records, record: number, faults: readonly Fault[]): Invalid {
    const [{ step }] = faults;
    const { column, rule } = step;
    // Wording also notes the line of a column's first objection to its spelling.
    const objection = column.how.votes?.firstObjection;
    if (
      faults.length > 1 ||
      rule.parses ||
      records.address ||
      column.read ||
      (objection && objection.line === undefined)
    )
      return this.word(records, record, faults);

    const cell = cellOf(records, record, column);
    const known = this.known.get(step) ?? new Map<unknown, Invalid>();
    const found = known.get(cell);
    if (found) return found;
    const invalid = this.word(records, record, faults);
    if (this.remembered < MOST_REMEMBERED && String(cell).length <= LONGEST_REMEMBERED) {
      this.remembered++;
      // Copies, since text that is cut from a batch keeps all of it alive.
      const [key, problems] = structuredClone([cell, invalid.problems] as const);
      this.known.set(step, known.set(key, new Invalid(problems, {})));
    }
    return invalid;
  }

  private word(records: Records, record: number, faults: readonly Fault[]): Invalid {
    const input: RawRecord = {};
    const all: z.core.$ZodIssue[] = [];
    const thrown = faults.find((fault) => fault.thrown)?.thrown;
    for (const { step, decoded, failure, issues } of faults) {
      if (failure || thrown) continue;
      const { key } = step.column.field;
      input[key] = decoded;
      for (const issue of issues ?? step.checker.issuesOf(decoded)) {
        issue.path.unshift(key);
        all.push(issue);
      }
    }
    const problems = problemsOf(this.reader.byKey, [records, record], input, failuresOf(faults), all);
    if (thrown) problems.push({ problem: thrownProblem(thrown.value) });
    return new Invalid(problems, input);
  }
}
