import { parentPort, workerData } from "node:worker_threads";
import { IntakeError, messageOf } from "../../rejection/error.js";
import type { Performer, WorkerReply, WorkerSetup } from "./threads.js";

const { module, args } = workerData as WorkerSetup;
const perform: Performer<unknown, unknown> = await (await import(module)).default(args);
const reply = (message: WorkerReply<unknown>): void => parentPort?.postMessage(message);

let last = Promise.resolve();
parentPort?.on("message", (task) => {
  last = last.then(async () => {
    try {
      reply({ result: await perform(task) });
    } catch (error) {
      reply({
        error: { code: error instanceof IntakeError ? error.code : "worker_failed", message: messageOf(error) },
      });
    }
  });
});
reply({ ready: true });
