import type { z } from "zod";
import type { Failure } from "../cell/decoding.js";
import type { RawRecord, Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "../table/binding.js";
import type { CellFailure } from "../table/decode-row.js";
import { Invalid, problemsOf, thrownProblem } from "../table/problems.js";
import type { RowReader } from "../table/row-reader.js";
import type { Step } from "./step.js";

/** What a rule has said against a value. */
export interface Objection {
  thrown?: { value: unknown };
  /** Why zod refused it, where that is known already. */
  issues?: readonly z.core.$ZodIssue[];
}

/** What is wrong with one cell: it did not decode, the user's code threw, or else zod refused its value. */
export interface Fault extends Objection {
  step: Step;
  /** The step's own, unless the record has other keys than the lane's. */
  column: BoundColumn;
  decoded: unknown;
  failure?: Failure;
}

const MOST_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 100;

export const failuresOf = (faults: readonly Fault[]): CellFailure[] =>
  faults.flatMap(({ column, failure }) => (failure ? [{ column, failure }] : []));

/** Words the faults of records. A column's bad cells tend to be the same few, such as `n/a`, so each is worded once. */
export class FaultWording {
  private readonly known = new Map<Step, Map<unknown, Invalid>>();
  private remembered = 0;

  /** Its problems may be shared with those of other records. */
  invalid(reader: RowReader, records: Records, record: number, faults: readonly Fault[]): Invalid {
    const [{ step, column }] = faults;
    const { rule } = step;
    const cell = column.read ? undefined : cellOf(records, record, column);
    // Wording also notes the line of a column's first objection to its spelling.
    const objection = column.how.votes?.firstObjection;
    if (
      faults.length > 1 ||
      rule.parses ||
      records.address ||
      column.read ||
      column !== step.column ||
      typeof cell === "object" ||
      (objection && objection.line === undefined)
    )
      return this.word(reader, records, record, faults);

    const known = this.known.get(step) ?? new Map<unknown, Invalid>();
    const found = known.get(cell);
    if (found) return found;
    const invalid = this.word(reader, records, record, faults);
    if (this.remembered < MOST_REMEMBERED && String(cell).length <= LONGEST_REMEMBERED) {
      this.remembered++;
      // Copies, since text that is cut from a batch keeps all of it alive.
      const [key, problems] = structuredClone([cell, invalid.problems] as const);
      this.known.set(step, known.set(key, new Invalid(problems, {})));
    }
    return invalid;
  }

  /** `across` is what the rules across the record's fields have said, and `input` has the cells that they may name. */
  word(
    reader: RowReader,
    records: Records,
    record: number,
    faults: readonly Fault[],
    across: Objection = {},
    input: RawRecord = {},
  ): Invalid {
    const all: z.core.$ZodIssue[] = [];
    const thrown = faults.find((fault) => fault.thrown)?.thrown ?? across.thrown;
    for (const { step, decoded, failure, issues } of faults) {
      if (failure || thrown) continue;
      const { key } = step.column.field;
      input[key] = decoded;
      for (const issue of issues ?? step.checker.issuesOf(decoded)) {
        issue.path.unshift(key);
        all.push(issue);
      }
    }
    all.push(...(across.issues ?? []));
    const problems = problemsOf(reader.byKey, [records, record], input, failuresOf(faults), all);
    if (thrown) problems.push({ problem: thrownProblem(thrown.value) });
    return new Invalid(problems, input);
  }
}
