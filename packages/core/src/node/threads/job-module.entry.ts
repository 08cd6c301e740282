import { IntakeError } from "../../rejection/error.js";
import type { Plan } from "../../run/plan.js";
import { planFingerprint } from "../resume/fingerprint.js";
import { shardPerformer } from "./thread-pool.js";

/** In a worker: loads the user's module, whose default export must be the Job that is being run. */
export default async function loadJob({ module, fingerprint }: { module: string; fingerprint: string }) {
  const { plan } = ((await import(module)).default ?? {}) as { plan?: Plan };
  if (!plan || planFingerprint(plan, undefined) !== fingerprint) {
    throw new IntakeError("worker_failed", `${module} must have the pipeline that is being run as its default export.`);
  }
  return shardPerformer(plan);
}
