import { IntakeError } from "@intake/core";
import { readManifest } from "./manifest.js";
import { Store } from "./store.js";

/** How a step stood at the end of the job's last run, or stands now. */
export interface StepStatus {
  step: string;
  /** `interrupted` is a step whose process died. */
  state: "not run" | "running" | "interrupted" | "finished" | "failed";
  /** An ISO time. */
  startedAt?: string;
  /** From the first attempt's start to the last one's end. */
  seconds?: number;
  attempts: number;
  error?: string;
}

function isHeld(folder: string): boolean {
  try {
    new Store(folder).release();
    return false;
  } catch (error) {
    if (error instanceof IntakeError && error.code === "job_busy") return true;
    throw error;
  }
}

export function statusOf(folder: string, names: readonly string[]): StepStatus[] {
  const records = readManifest(folder)?.steps ?? [];
  const dead = records.some(({ state }) => state === "running") && !isHeld(folder);
  return names.map((step) => {
    const record = records.find(({ name }) => name === step);
    if (!record) return { step, state: "not run", attempts: 0 };
    const { state, startedAt, endedAt, attempts, error } = record;
    const seconds = endedAt === undefined ? undefined : (Date.parse(endedAt) - Date.parse(startedAt)) / 1000;
    return { step, state: dead && state === "running" ? "interrupted" : state, startedAt, seconds, attempts, error };
  });
}
