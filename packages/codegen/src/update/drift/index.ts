export { type CheckOptions, checkDrift } from "./check.js";
export type { Check, Drift, DriftKind, Example } from "./types.js";
