import { parentPort, workerData } from "node:worker_threads";
import { IntakeError, messageOf } from "../rejection/error.js";
import { type Performer, transfersOf, type WorkerReply, type WorkerSetup } from "./threads.js";

const { module, args } = workerData as WorkerSetup;
const perform: Performer<unknown, unknown> = await (await import(module)).default(args);
const reply = (message: WorkerReply<unknown>, transfer: ArrayBuffer[] = []): void =>
  parentPort?.postMessage(message, transfer);

let last = Promise.resolve();
parentPort?.on("message", (task) => {
  last = last.then(async () => {
    try {
      const result = await perform(task);
      reply({ result }, transfersOf(result));
    } catch (error) {
      reply({
        error: { code: error instanceof IntakeError ? error.code : "worker_failed", message: messageOf(error) },
      });
    }
  });
});
reply({ ready: true });
