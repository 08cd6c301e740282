import type { Report } from "../rejection/report.js";
import type { Sink } from "../sink/sink.js";
import { Driver } from "./driver.js";
import type { RunHost } from "./host.js";
import type { RowsOptions } from "./options.js";
import type { Flow, Plan } from "./plan.js";

/** Gives a flow's rows one by one. The next batch is read only when they have been taken. */
export async function* iterateRows<Row>(
  flow: Flow,
  options: RowsOptions,
  hostRun: (plan: Plan, options: RowsOptions) => RunHost<Driver>,
): AsyncGenerator<Row, Report> {
  const pending: (readonly Row[])[] = [];
  const sink: Sink<Row> = { open: () => ({ write: (rows) => void pending.push(rows), commit() {}, abort() {} }) };
  const plan = { flow, destination: { sink } };
  const driver = new Driver(plan, options, hostRun(plan, options));
  const publish = (): Promise<Report> =>
    driver.publish().catch(async (cause) => Promise.reject(await driver.fail(cause)));
  let leftEarly = true;
  try {
    for await (const _ of driver.read()) {
      for (const row of pending.splice(0).flat(1) as Row[]) {
        options.signal?.throwIfAborted();
        yield row;
      }
    }
    leftEarly = false;
  } catch (cause) {
    leftEarly = false;
    throw await driver.fail(cause);
  } finally {
    // The loop has had its rows, so the records rejected among them are kept.
    if (leftEarly) await publish();
  }
  return publish();
}
