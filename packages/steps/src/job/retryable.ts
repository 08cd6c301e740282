import { type Code, IntakeError } from "@intake/core";
import { systemCode } from "@intake/core/wording";
import { isFinal } from "./attempt.js";

/** The failures that come from a machine, a network or bad timing. After `commit_unknown`, a person must look first. */
const PASSING: readonly Code[] = [
  "aborted",
  "download_cut_short",
  "file_not_found",
  "input_changed",
  "job_busy",
  "lookup_failed",
  "no_worker",
  "output_busy",
  "parts_failed",
  "read_failed",
  "redis_failed",
  "redis_unreachable",
  "run_failed",
  "state_not_written",
  "step_failed",
  "step_timeout",
  "worker_failed",
  "write_failed",
];

/**
 * Whether the same run may succeed if it is tried again, as after a lost connection. It is false for a fault of the
 * file, the Table or the options, for a guard's refusal and a `FinalError`, and where rows may have been published.
 */
export function isRetryable(error: unknown): boolean {
  const cause = (error as Error | undefined)?.cause;
  if (isFinal(error) || isFinal(cause)) return false;
  // A damaged gzip file is known only by zlib's own code.
  return !(error instanceof IntakeError) || (PASSING.includes(error.code) && !systemCode(cause)?.startsWith?.("Z_"));
}
