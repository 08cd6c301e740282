import { cellDecoder } from "../cell/decode.js";
import { Failure } from "../cell/decoding.js";
import { inProportion } from "../cell/spelling.js";
import { holds } from "../cell/types.js";
import { noVotes, settledValues } from "../cell/votes.js";
import { toJson } from "../rejection/wording.js";
import type { Layout, Records } from "../source/source.js";
import { type Binding, type BoundColumn, cellOf, leavesOf } from "./binding.js";
import { type SpellingFault, SUBJECTS } from "./spelling-fault.js";
import { type ColumnVotes, thinEvidence } from "./votes.js";

/** A column in which the head has cells with two meanings, and nothing or too little to choose by. */
export interface Ambiguity {
  column: BoundColumn;
  /** Its `choices` are the meanings. */
  failure: Failure;
  /** The first such cell. */
  record: number;
  /** It is the whole column's fault: most of its values are such cells, or too many rest on too few. */
  prevalent: boolean;
}

/** Whether any cell of a column could have a meaning that nothing settles, so that its head is worth decoding. */
function mayBeOpen({ field, how }: BoundColumn, records: number): boolean {
  const isSettled = how.decimal && inProportion(records, how.basis?.decimal?.telling ?? Infinity);
  return holds(field, "date") || (holds(field, "number") && !isSettled);
}

function ambiguityOf(column: BoundColumn, head: Records, records: readonly number[]): Ambiguity | undefined {
  const votes = noVotes();
  const decode = cellDecoder(column.field, { ...column.how, votes });
  let open: { failure: Failure; record: number } | undefined;
  let [values, opens, firstSettled] = [0, 0, -1];
  for (const record of records) {
    const value = decode(cellOf(head, record, column));
    if (firstSettled < 0 && votes.firstSettled) firstSettled = record;
    if (value != null) values++;
    if (!(value instanceof Failure && SUBJECTS[value.code])) continue;
    open ??= { failure: value, record };
    opens++;
  }
  const { decimal, date } = column.how.basis ?? {};
  const [settled, telling] = [settledValues(votes), (decimal ?? date)?.telling ?? 0];
  if (inProportion(settled, telling)) return open && { column, ...open, prevalent: opens * 2 >= values };
  const subject = decimal ? "decimal mark" : column.how.language && !column.how.dateOrder ? "language" : "date order";
  const failure = thinEvidence(subject, settled, telling, votes.firstSettled?.choices ?? []);
  return { column, failure, record: firstSettled, prevalent: true };
}

export function findAmbiguities(binding: Binding, head: Records, records: readonly number[]): Ambiguity[] {
  return leavesOf(binding.columns).flatMap(
    (column) => (column.index >= 0 && mayBeOpen(column, records.length) && ambiguityOf(column, head, records)) || [],
  );
}

/** A pin that this many cells of the head bear out needs no other support. */
const ENOUGH_AGREEING = 100;

/**
 * Notes how many distinct values a pin decides in the head, so that a stray cell among them costs only its own record.
 * Times count by their day: a log of twelve days is no more evidence for being long.
 */
export function weighPin(column: BoundColumn, head: Records, records: readonly number[]): void {
  const ballot = column.how.votes as ColumnVotes | undefined;
  if (!ballot?.pinned) return;
  const votes = noVotes();
  const decode = cellDecoder(column.field, { ...column.how, votes });
  const decided = new Set<unknown>();
  for (const record of records) {
    if (votes.agree === ENOUGH_AGREEING) break;
    const { open } = votes;
    const value = decode(cellOf(head, record, column));
    if (votes.open === open || value instanceof Failure) continue;
    decided.add(ballot.subject === "decimal mark" ? value : toJson(value)?.split("T")[0]);
  }
  ballot.pinnedValues = decided.size;
}

export function faultOf({ column, failure, record }: Ambiguity, head: Records, layout: Layout): SpellingFault {
  const example = { line: head.line(record), cell: String(cellOf(head, record, column)) };
  return {
    code: failure.code,
    source: layout.source,
    sheet: layout.sheet,
    column: column.header,
    field: column.field.key,
    subject: SUBJECTS[failure.code] ?? "date order",
    choices: failure.choices ?? [],
    example: column.options?.sensitive ? undefined : example,
    reason: failure.reason,
  };
}
