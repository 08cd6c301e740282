import { fromFile, IntakeError, type Report } from "@intake/core";
import { isPlainObject } from "@intake/core/cells";
import { readerOf, statOf } from "@intake/core/node";
import { sourcesOf } from "@intake/core/shards";
import { printable } from "@intake/core/wording";
import type { StepRecord } from "../state/manifest.js";
import { unpack } from "../state/value.js";
import { isPipeline, type Outline, stepsOf } from "./step.js";

/** A finished step of an earlier run, with its packed output. */
export interface Kept {
  record: StepRecord;
  packed: string;
}

/** The files that the texts in a job's input name, as paths or as globs. */
function filesIn(value: unknown): string[] {
  if (Array.isArray(value) || isPlainObject(value)) return Object.values(value).flatMap(filesIn);
  try {
    return typeof value === "string" && !readerOf(value) ? [...(fromFile(value).paths ?? [])] : [];
  } catch {
    return [];
  }
}

/** A copy may bring its old date along, but not the time at which it took this name. A file that is gone was put away. */
function changedSince(file: string, { endedAt = "" }: StepRecord): boolean {
  const stat = statOf(file);
  return !!stat?.isFile() && Math.floor(stat.ctimeMs) > Date.parse(endedAt);
}

/** Resuming a finished job does nothing, which is right only if its files are the ones that it read. */
export function refuseChangedInput(outline: Outline, kept: ReadonlyMap<string, Kept>, input: unknown): void {
  const refuse = (file: string, fault: string): never => {
    const message = `The job "${outline.name}" has finished, and ${printable(file)} ${fault}. To load it, run the job without \`resume\`.`;
    throw new IntakeError("input_differs", message);
  };
  const changed = "has changed since";
  for (const { name, work } of stepsOf(outline)) {
    const { record, packed } = kept.get(name) as Kept;
    const read = record.pipeline ? ((unpack(packed) as Report).inputs ?? []).map((it) => it.name) : [];
    const listed = isPipeline(work) ? sourcesOf(work.plan.flow).flatMap(({ paths = [] }) => paths) : [];
    for (const file of [...read, ...listed]) {
      if (changedSince(file, record)) refuse(file, changed);
      if (/^\w+:\/\//.test(file) || readerOf(file)) refuse(file, "may have changed since");
    }
  }
  // The input may name the job's outputs too, so its files are held to the end of the last step.
  const records = [...kept.values()].map(({ record }) => record);
  for (const file of filesIn(input)) if (records.every((record) => changedSince(file, record))) refuse(file, changed);
}
