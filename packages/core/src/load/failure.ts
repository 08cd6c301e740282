import type { Constants } from "./feed.js";

export const FAILURES_VERSION = 1;

/** A run that did not load its table. It has no message, since that could quote a cell. docs/reference/stored-formats.md describes it. */
export interface Failure {
  version: number;
  target: string;
  /** When the run began. */
  time: string;
  /** As far as the run had learnt it. */
  scope?: Constants;
  /** Null where the run had several, and none was to blame. */
  file: string | null;
  code: string;
}

/** What a Sink has that keeps a table of failures. */
export interface KeepsFailures {
  /** Call it once the run's own transaction has ended. It gives up after `patienceMs`. */
  addFailure(failure: Omit<Failure, "version" | "target">, patienceMs: number): Promise<void>;
}
