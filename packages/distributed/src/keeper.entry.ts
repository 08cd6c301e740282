import { parentPort, workerData } from "node:worker_threads";
import type { KeeperSetup, Lock } from "./keep-alive.js";
import { connect } from "./queue/connect.js";
import { PREFIX } from "./queue/protocol.js";
import { SIGN_EVERY_MS, sign } from "./queue/roll.js";

const { redis, presence, lockMs } = workerData as KeeperSetup;
const { bullmq, client } = await connect(redis);
// The worker itself tells of trouble with Redis.
const queue = new bullmq.Queue(presence.queue, { connection: client, prefix: PREFIX }).on("error", () => {});

let held: Lock | undefined;
parentPort?.on("message", (lock) => {
  held = lock;
});
setInterval(() => {
  if (!held || client.status !== "ready") return;
  const job = new bullmq.Job(queue, "shard", {}, {}, held.job);
  Promise.all([job.extendLock(held.token, lockMs), sign(client, presence)]).catch(() => {});
}, SIGN_EVERY_MS);
