import { IntakeError, type Report } from "@intake/core";
import { messageOf } from "@intake/core/wording";

/** A report's numbers, without its examples. */
export interface RecordCounts {
  read: number;
  accepted: number;
  rejected: number;
  filtered: number;
  written: number;
  /** How often each error code occurred. One record can have several errors. */
  errors: Record<string, number>;
}

/** Why something failed. */
export interface Fault {
  code: string;
  message: string;
}

type InStep = { step: string; attempt: number };

/** What happened, without the run that it happened in. Durations are in seconds. */
export type Happening =
  | { event: "run_started" }
  | { event: "run_finished"; duration: number }
  | { event: "run_failed"; duration: number; error: Fault }
  | ({ event: "step_started" } & InStep)
  | ({ event: "step_finished"; duration: number } & InStep)
  | ({ event: "step_failed"; duration: number; error: Fault; retrying: boolean } & InStep)
  | { event: "step_reused"; step: string; finishedAt: string; codeChanged: boolean }
  | ({ event: "step_note"; note: string } & InStep)
  | ({ event: "pipeline_progress" | "pipeline_ended"; records: RecordCounts } & Partial<InStep>)
  | { event: "shard_finished"; shard: number; duration: number; records: RecordCounts }
  | { event: "shard_failed"; shard: number; duration: number; error: Fault };

/** Something that happened in a job, a pipeline or a worker. It is JSON, and holds no cell values. */
export type JobEvent = { job: string } & (({ run: string } & Happening) | { event: "notice"; note: string });

/** Is told of each event, as logs and metrics are. */
export type Observer = (event: JobEvent) => void;

/** Tells each event to several observers. */
export function observeAll(...observers: (Observer | undefined)[]): Observer {
  return (event) => {
    for (const observer of observers) observer?.(event);
  };
}

/** The numbers of a report, which are safe to log. */
export function countsOf(report: Omit<Report, "seconds">): RecordCounts {
  const { read, accepted, rejected, filtered, written } = report;
  const errors = new Map<string, number>();
  for (const { code, count } of report.errors) errors.set(code, (errors.get(code) ?? 0) + count);
  return { read, accepted, rejected, filtered, written, errors: Object.fromEntries(errors) };
}

/** `fetch` and others give the real reason only as the cause. */
export function reasonOf(error: unknown): string {
  const cause = error instanceof Error && !(error instanceof IntakeError) && error.cause;
  const inner = cause instanceof Error && !messageOf(error).includes(cause.message) ? ` (${cause.message})` : "";
  return messageOf(error) + inner;
}

/** A failure as logs may hold it. A pipeline's own message can quote a cell, so only its code is given. */
export function faultOf(error: unknown): Fault {
  if (!(error instanceof IntakeError)) return { code: "step_failed", message: reasonOf(error) };
  return { code: error.code, message: error.report ? `The pipeline stopped with ${error.code}.` : error.message };
}

/** Gives the seconds since it was made. */
export function stopwatch(): () => number {
  const started = performance.now();
  return () => Math.round(performance.now() - started) / 1000;
}
