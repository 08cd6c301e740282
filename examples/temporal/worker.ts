// Takes workflows and loads until it is stopped. Run: npx jiti examples/temporal/worker.ts
import { fileURLToPath } from "node:url";
import { NativeConnection, Worker } from "@temporalio/worker";
import { loadOrders } from "./activities.js";
import { address, taskQueue } from "./connection.js";

const connection = await NativeConnection.connect({ address });
const worker = await Worker.create({
  connection,
  taskQueue,
  workflowsPath: fileURLToPath(new URL("workflows.ts", import.meta.url)),
  activities: { loadOrders },
  // A cancellation comes with a heartbeat's answer, and heartbeats are otherwise held back for most of their timeout.
  maxHeartbeatThrottleInterval: "500 ms",
});
await worker.run().finally(() => connection.close());
