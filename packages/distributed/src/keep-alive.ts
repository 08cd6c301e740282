import { Worker } from "node:worker_threads";
import { entryUrl } from "@intake/core/node";
import type { Presence } from "./queue/roll.js";

/** What the keeper's thread starts with. */
export interface KeeperSetup {
  redis: string;
  presence: Presence;
  lockMs: number;
}

/** The lock on the shard in hand. */
export interface Lock {
  job: string;
  token: string;
}

/**
 * Renews a worker's lock, and its place on the roll, from another thread. The worker's own timers stand still while a
 * slow rule checks a batch, and it would be taken for dead. In a bundle there is no such thread, and those timers remain.
 */
export function keepAlive(workerData: KeeperSetup, onError: (error: unknown) => void) {
  const entry = entryUrl("keeper");
  const thread = entry && new Worker(entry, { workerData, execArgv: [] }).on("error", onError);
  return {
    hold: (lock: Lock | undefined): void => thread?.postMessage(lock),
    stop: async (): Promise<void> => void (await thread?.terminate()),
  };
}
