// Starts a workflow for a file, and waits for it. Run: npx jiti examples/temporal/start.ts FILE OUTPUT
import path from "node:path";
import { Client, Connection } from "@temporalio/client";
import { address, taskQueue } from "./connection.js";
import type { importOrders } from "./workflows.js";

const [given = "examples/temporal/orders.csv", wanted = "out/orders.jsonl"] = process.argv.slice(2);
const [file, output] = [path.resolve(given), path.resolve(wanted)];
const quarantine = `${output.replace(/\.\w+$/, "")}.rejected.jsonl`;

const connection = await Connection.connect({ address });
try {
  const loaded = await new Client({ connection }).workflow.execute<typeof importOrders>("importOrders", {
    taskQueue,
    // Temporal runs one workflow of an id at a time, so no two write the same output.
    workflowId: output,
    args: [{ file, output, quarantine }],
  });
  console.log(JSON.stringify(loaded));
} catch (error) {
  // The activity's own failure is the innermost.
  let inner = error as Error;
  while (inner.cause instanceof Error) inner = inner.cause;
  console.error(inner.message);
  process.exitCode = 2;
} finally {
  await connection.close();
}
