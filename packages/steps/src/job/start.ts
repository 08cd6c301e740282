import { isDeepStrictEqual } from "node:util";
import { IntakeError } from "@intake/core";
import { quote, quoteList } from "@intake/core/wording";
import { z } from "zod";
import { type Manifest, readManifest, type StepRecord } from "../state/manifest.js";
import type { Store } from "../state/store.js";
import { pack, unpack } from "../state/value.js";
import type { Observer } from "../watch/events.js";
import { type Kept, refuseChangedInput } from "./changed-input.js";
import { type Outline, stepsOf } from "./step.js";

/** Options for a job's `run`. */
export interface StepsOptions<Given = unknown> {
  /** The first step's input. With `retry` or `resume`, the stored one by default. */
  input?: Given;
  /** Starts at this step, on the stored outputs of those before it. */
  retry?: string;
  /** Starts at the first step that has not finished. */
  resume?: boolean;
  /** The folder for the state of jobs, `.intake/steps` by default. */
  state?: string;
  /** Stops the job. It then rejects with the code `aborted`, and can be resumed. */
  signal?: AbortSignal;
  /** Is given the job's events, for logs and metrics. */
  onEvent?: Observer;
}

/** What a run begins with. Every step that is not kept will run. */
export interface Start {
  input: Manifest["input"];
  kept: Map<string, Kept>;
}

/** The steps whose output a group is given. */
export const namesBefore = ({ groups }: Outline, index: number): string[] =>
  groups[index - 1]?.steps.map(({ name }) => name) ?? [];

async function checkInput({ name, input: schema }: Outline, given: unknown): Promise<Start["input"]> {
  let result = await schema?.safeParseAsync(given);
  // An object whose fields all have defaults needs no input, and any other gets its missing fields named.
  if (given === undefined && result?.error && schema?.def.type === "object") result = await schema.safeParseAsync({});
  if (result?.error) {
    const issues = result.error.issues.map(({ path, message }) =>
      path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
    );
    const fault = given === undefined ? "needs an input (`input`)" : "cannot take this input";
    throw new IntakeError("invalid_input", `The job "${name}" ${fault}. ${issues.join("; ")}.`);
  }
  return { given: pack(given, "The job's input"), parsed: pack(result ? result.data : given, "The job's input") };
}

/** The stored outputs that follow from each other without a gap, up to the step to retry. */
function keptOf(outline: Outline, store: Store, records: readonly StepRecord[], retry?: string): Start["kept"] {
  const kept: Start["kept"] = new Map();
  for (const [index, { steps }] of outline.groups.entries()) {
    const after = namesBefore(outline, index);
    for (const { name } of steps) {
      const record = records.find((it) => it.name === name);
      // Where the job has been edited, a step may have been given another step's output than it would be now.
      if (name === retry || !record?.output || !isDeepStrictEqual(new Set(record.after), new Set(after))) continue;
      const packed = store.readOutput(record.output);
      if (packed !== undefined) kept.set(name, { record, packed });
    }
    if (steps.some(({ name }) => !kept.has(name))) break;
  }
  return kept;
}

function checkReachable(outline: Outline, retry: string, kept: Start["kept"], folder: string): void {
  const index = outline.groups.findIndex(({ steps }) => steps.some(({ name }) => name === retry));
  const earlier = outline.groups.slice(0, index).flatMap(({ steps }) => steps);
  const missing = earlier.find(({ name }) => !kept.has(name))?.name;
  if (missing === undefined) return;
  throw new IntakeError(
    "missing_result",
    `"${retry}" cannot start: "${missing}" has no output in ${folder} that is up to date. Run "${missing}" first, with \`retry: ${JSON.stringify(missing)}\`.`,
  );
}

export function checkKnown(outline: Outline, step: string): void {
  const names = stepsOf(outline).map(({ name }) => name);
  if (names.includes(step)) return;
  throw new IntakeError(
    "unknown_step",
    `The job "${outline.name}" has no step ${quote(step)}. Its steps are ${quoteList(names, names.length)}.`,
  );
}

/** Decides what an earlier run still has to give. It changes nothing, so a refusal costs no stored output. */
export async function settleStart(outline: Outline, store: Store, options: StepsOptions): Promise<Start> {
  const { input, retry, resume } = options;
  const earlier = retry !== undefined || resume ? readManifest(store.folder) : undefined;
  const kept = keptOf(outline, store, earlier?.steps ?? [], retry);
  if (retry !== undefined) checkReachable(outline, retry, kept, store.folder);
  if (!earlier) return { input: await checkInput(outline, input), kept };

  const given = unpack(earlier.input.given);
  if (kept.size === 0) return { input: await checkInput(outline, input === undefined ? given : input), kept };
  if (input === undefined || isDeepStrictEqual(input, given)) {
    if (kept.size === stepsOf(outline).length) refuseChangedInput(outline, kept, unpack(earlier.input.parsed));
    return { input: earlier.input, kept };
  }
  throw new IntakeError(
    "input_differs",
    `The stored outputs of "${outline.name}" were made from another input. Leave out \`input\` to go on with that one, or run the job from its first step.`,
  );
}
