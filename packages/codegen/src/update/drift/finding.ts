import type { ColumnOptions } from "@intake/core";
import type { ColumnProfile } from "@intake/profiler";
import type { Choice } from "../../draft/review.js";
import type { Evidence } from "./evidence.js";
import type { FieldWatch, Sightings } from "./field-watch.js";
import type { Drift } from "./types.js";

/** One field, with all that is known of its cells. */
export interface Subject {
  watch: FieldWatch;
  /** Undefined inside a nested value, where a Table has no options. */
  options: ColumnOptions | undefined;
  profile: ColumnProfile | undefined;
  evidence: Evidence;
}

/** A drift that does not know its column yet. */
export type Finding = Omit<Drift, "column" | "path">;

export function finding(kind: Drift["kind"], cells: Sightings, message: string, choices: Choice[]): Finding {
  return { kind, message, count: cells.count, examples: cells.examples, choices };
}

/** Whether a fresh draft would reject so many cells too. */
export const isOutlying = ({ count }: Sightings, { profile }: Subject): boolean =>
  count <= (profile?.outlierCount ?? 0);
