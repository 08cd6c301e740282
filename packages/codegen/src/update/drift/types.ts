import type { Report } from "@intake/core";
import type { Profile } from "@intake/profiler";
import type { Choice } from "../../draft/review.js";

/** The ways in which a column can move away from its Table. docs/drafting.md describes each. */
export type DriftKind = "added" | "missing" | "renamed" | "type" | "spelling" | "new_values" | "empty" | "rule";

/** One cell that shows a drift. */
export interface Example {
  source: string;
  line: number;
  /** Shortened if it is long, and `***` if it is sensitive. Absent where there is no cell to show. */
  cell?: string;
}

/** One difference between a Table and some files. It is JSON. */
export interface Drift {
  kind: DriftKind;
  /** The Table's header for the column, or the file's for an added one, then the path into a nested value. */
  column: string;
  /** The keys that lead to the field, with `[]` for an array's items. For an added column, those that lead to its parent. */
  path: string[];
  /** What changed, with the evidence. It reads on from the column's name. */
  message: string;
  /** How many cells show it. */
  count: number;
  examples: Example[];
  /** The edits that would make the module fit. */
  choices: Choice[];
  /** For `added` and `renamed`: the header or key in the file. */
  header?: string;
  /** For `renamed`: the two names are alike enough for an update to act on. */
  likely?: boolean;
  /** For `rule`: `max`, `min`, or the name of a string format. */
  rule?: string;
  /** For `new_values`, the first values. For `empty`, the null markers. */
  values?: string[];
}

/** How some files stand to a Table. */
export interface Check {
  /** There is no drift, no record is rejected, and a run would not fail. */
  ok: boolean;
  drift: Drift[];
  /** Differences that the Table allows: an optional column that is absent, or one that has no value at all. */
  notes: Drift[];
  /** The report that a run would give, as far as it would get. */
  report: Report;
  /** Why a run would fail, if it would. */
  failure?: { code: string; message: string };
  /** What is in the files. Unlike the rest, it does not hide what the Table calls sensitive. */
  profile: Profile;
}
