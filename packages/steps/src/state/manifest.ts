import { readFileSync } from "node:fs";
import path from "node:path";
import { IntakeError } from "@intake/core";
import { messageOf, systemCode } from "@intake/core/wording";
import { z } from "zod";

export const STATE_VERSION = 1;
export const MANIFEST = "state.json";

const StepRecord = z.object({
  name: z.string(),
  state: z.enum(["running", "finished", "failed"]),
  /** The steps whose output it was given. */
  after: z.array(z.string()),
  /** A hash of its function's text. */
  code: z.string(),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime().optional(),
  attempts: z.int(),
  error: z.string().optional(),
  /** Its output is the report of a pipeline. */
  pipeline: z.boolean().optional(),
  /** The file that holds its output. */
  output: z
    .string()
    .regex(/^output\.[\w-]+\.json$/)
    .optional(),
});
export type StepRecord = z.infer<typeof StepRecord>;

const Manifest = z.object({
  version: z.literal(STATE_VERSION),
  job: z.string(),
  run: z.string(),
  /** Packed: the input as it was given, and as its schema gave it, with defaults filled in. */
  input: z.object({ given: z.string(), parsed: z.string() }),
  steps: z.array(StepRecord),
});
/** What is known of a job's last run. docs/reference/stored-formats.md describes it. */
export type Manifest = z.infer<typeof Manifest>;

/** The folder of one job's state. */
export const stateFolder = (job: string, root = ".intake/steps"): string => path.resolve(root, job);

export function damaged(file: string, cause: unknown): IntakeError {
  const reason = cause instanceof z.ZodError || cause instanceof SyntaxError ? "it is damaged" : messageOf(cause);
  return new IntakeError("state_unreadable", `${file} cannot be read: ${reason}. Run the job from its first step.`, {
    cause,
  });
}

/** Undefined where the job has never run. */
export function readManifest(folder: string): Manifest | undefined {
  const file = path.join(folder, MANIFEST);
  let stored: { version?: number };
  try {
    stored = JSON.parse(readFileSync(file, "utf8"));
    if (!(Number(stored?.version) > STATE_VERSION)) return Manifest.parse(stored);
  } catch (cause) {
    if (systemCode(cause) === "ENOENT") return undefined;
    throw damaged(file, cause);
  }
  throw new IntakeError(
    "state_unreadable",
    `${file} has version ${stored.version}, from a newer Intake. Upgrade, or run the job from its first step.`,
  );
}
