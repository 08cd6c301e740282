import type { Sink } from "../sink/sink.js";

/** Keeps nothing. As a run's Sink and its quarantine, it makes a dry run: the report is the one that a real run would give. */
export function toNowhere(): Sink<unknown> {
  return { name: "nowhere", open: () => ({ write() {}, commit() {}, abort() {} }) };
}
