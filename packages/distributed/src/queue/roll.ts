import type { Redis } from "ioredis";
import { PREFIX } from "./protocol.js";

// Redis's list of clients would not do: hosted services hide it, and it keeps a frozen or unplugged worker.
const ROLL = `${PREFIX}:workers`;
const SILENT_SECONDS = 10;

/** How often a worker signs the roll. */
export const SIGN_EVERY_MS = 2000;

/** A worker, as the roll has it. */
export interface Presence {
  id: string;
  queue: string;
}

const entryOf = ({ queue, id }: Presence): string => `${queue} ${id}`;
/** Redis's own clock, since those of two machines differ. */
const now = async (client: Redis): Promise<number> => Number((await client.time())[0]);

/** Says that a worker is alive, and strikes off those that have been silent. */
export async function sign(client: Redis, worker: Presence): Promise<void> {
  const time = await now(client);
  await client.zadd(ROLL, time, entryOf(worker));
  await client.zremrangebyscore(ROLL, "-inf", `(${time - SILENT_SECONDS}`);
}

export async function signOff(client: Redis, worker: Presence): Promise<void> {
  await client.zrem(ROLL, entryOf(worker));
}

/** How many workers serve a queue, and how many serve others. */
export async function callRoll(client: Redis, queue: string): Promise<{ ours: number; others: number }> {
  const alive = await client.zrangebyscore(ROLL, (await now(client)) - SILENT_SECONDS, "+inf");
  const ours = alive.filter((entry) => entry.startsWith(`${queue} `)).length;
  return { ours, others: alive.length - ours };
}
