import { IntakeError } from "@intake/core";
import { fingerprint } from "@intake/core/node";
import { messageOf } from "@intake/core/wording";

/** Raise it when tasks, results or the meaning of a shard change, so that old workers take no new work. */
const PROTOCOL = 3;

/** Every key in Redis starts with this. */
export const PREFIX = "intake";

/** All that Redis is told of a shard. */
export interface Ticket {
  /** Where the run's tasks and results are. */
  parts: string;
  shard: number;
}

/** Each version of a schema has its own queue, so that workers for several can share one Redis. */
export const queueFor = (version: string): string => fingerprint(PROTOCOL, version).slice(0, 16);

/** BullMQ keeps only a failure's text, so the code travels at its head. */
export function failureText(error: unknown, worker: string): string {
  return `${error instanceof IntakeError ? error.code : "worker_failed"}: The worker ${worker} failed: ${messageOf(error)}`;
}

/** The reverse of `failureText`. Any other text is BullMQ's own, on a job that stalled too often. */
export function failureFrom(text: string): IntakeError {
  const [, code, message] = /^(\w+): (The worker .*)$/s.exec(text) ?? [];
  if (code) return new IntakeError(code, message);
  return new IntakeError("worker_failed", `No worker could finish one of the shards (${text}). See the workers' logs.`);
}
