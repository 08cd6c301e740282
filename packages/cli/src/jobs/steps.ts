import { readFileSync, statSync } from "node:fs";
import { IntakeError } from "@intake/core";
import { parseJson, withPlainNumbers } from "@intake/core/cells";
import { counted, messageOf } from "@intake/core/wording";
import * as library from "@intake/steps";
import { isSteps, type JobEvent, observeAll, type Steps } from "@intake/steps";
import { refuseOverlap } from "../run/paths.js";
import { loadModule } from "../schema/load.js";
import { EXIT, interruption } from "../terminal/exit.js";
import { shellWord } from "../terminal/in-flags.js";
import { say, sayFailure } from "../terminal/say.js";
import { saySummary } from "../terminal/summary.js";
import { listSteps } from "./list-steps.js";
import { terminalLogs, watching } from "./watch.js";
import type { WatchFlags } from "./watch-flags.js";

export interface StepsFlags extends WatchFlags {
  input?: string;
  retry?: string;
  resume?: boolean;
  list?: boolean;
  json?: boolean;
  state?: string;
}

const LINGER_MS = 1000;

async function loadJob(file: string): Promise<Steps<unknown>> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new IntakeError("invalid_job", `${file} does not exist. Check the path.`);
  const { default: job } = await loadModule(file, { "intake/steps": library, "@intake/steps": library });
  if (isSteps(job)) return job;
  throw new IntakeError(
    "invalid_job",
    `${file} must have a job as its default export, as in: export default steps("name").step("first", …);`,
  );
}

function inputOf(flag: string | undefined): unknown {
  if (flag === undefined) return undefined;
  try {
    const text = flag.startsWith("@") ? readFileSync(flag.slice(1), "utf8").replace(/^\ufeff/, "") : flag;
    return withPlainNumbers(parseJson(text));
  } catch (cause) {
    throw new IntakeError(
      "invalid_input",
      `--input cannot be read: ${messageOf(cause)}. Give JSON, such as '{"day":"2026-03-01"}', or @FILE.`,
      { cause },
    );
  }
}

/** Fires on Ctrl-C, and where Node would end the process itself with no word of the step, and the wrong exit code. */
function stopSignal(): AbortSignal {
  const fault = new AbortController();
  const stop = (reason: string, cause?: unknown): void =>
    fault.abort(new IntakeError("step_failed", reason, { cause }));
  process.on("uncaughtException", (error) => stop(`Nothing caught this error: ${messageOf(error)}`, error));
  process.once("beforeExit", () => stop("It waits for a promise that nothing will settle."));
  return AbortSignal.any([interruption(), fault.signal]);
}

function sayHowToGoOn(file: string, failed: readonly string[], { state }: StepsFlags): void {
  const from = failed.length === 1 ? ["--retry", failed[0]] : ["--resume"];
  const words = [file, ...from, ...(state === undefined ? [] : ["--state", state])];
  say("What has finished is stored. To go on from here:");
  say(`  intake steps ${words.map(shellWord).join(" ")}`);
}

async function runJob(job: Steps<unknown>, file: string, flags: StepsFlags): Promise<void> {
  const { retry, resume, state } = flags;
  refuseOverlap([flags.logJson, flags.metricsFile], [file]);
  const input = inputOf(flags.input);
  const unfinished = new Set<string>();
  const track = (it: JobEvent): void => {
    if (it.event === "step_started") unfinished.add(it.step);
    if (it.event === "step_finished") unfinished.delete(it.step);
  };
  try {
    const { pipelines } = await watching(flags, (observe) =>
      job.run({
        input,
        retry,
        resume,
        state,
        signal: stopSignal(),
        onEvent: observeAll(terminalLogs(), observe, track),
      }),
    );
    for (const { step, report, budgeted } of pipelines) {
      if (report.errors.length + report.warnings.length === 0) continue;
      say();
      saySummary(report);
      if (report.rejected === 0) continue;
      say(`The step "${step}" kept ${counted(report.rejected, "record")} in its quarantine.`, "yellow");
      if (!budgeted) process.exitCode = EXIT.rejected;
    }
  } catch (error) {
    sayFailure(error);
    if (unfinished.size > 0) sayHowToGoOn(file, [...unfinished], flags);
    process.exitCode = EXIT.failed;
  }
}

/** `intake steps`. */
export async function runSteps(file: string, flags: StepsFlags): Promise<void> {
  try {
    const job = await loadJob(file);
    if (flags.list || flags.json) listSteps(job.list(flags), flags);
    else await runJob(job, file, flags);
  } finally {
    // An attempt that ignored its timeout, or a connection left open, must not keep the command from ending.
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}
