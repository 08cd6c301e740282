import { ApplicationFailure, Context } from "@temporalio/activity";
import { fromFile, IntakeError, type Job, pipeline, type Report, type RunOptions, toFile } from "intake";
import { isRetryable } from "intake/steps";
import { orders } from "./orders.schema.js";

/** Paths that every worker of the task queue can reach. */
export interface Delivery {
  file: string;
  output: string;
  quarantine: string;
}

/** Temporal keeps what an activity returns, so this has only counts. A report has cells too. */
export interface Loaded extends Pick<Report, "time" | "read" | "accepted" | "rejected"> {
  /** The records that earlier attempts had done. */
  resumedAfter: number;
}

/** Runs any job as the current activity. It is made here, since that can fail too, as when no file matches a glob. */
async function runAsActivity(job: () => Job, checkpoint: string, options: RunOptions): Promise<Loaded> {
  const { heartbeat, cancellationSignal: signal, info } = Context.current();
  let resumedAfter = 0;
  const run = async (resume: boolean): Promise<Report> =>
    job().run({
      ...options,
      // Temporal cancels an activity in its answer to a heartbeat.
      onProgress: ({ read, bytes, size }) => heartbeat({ read, bytes, size }),
      signal,
      checkpoint: { path: checkpoint, resume, onResume: ({ read }) => (resumedAfter = read) },
      // Every attempt has the same time, and so writes the same quarantine.
      clock: () => new Date(info.scheduledTimestampMs),
    });
  try {
    // A checkpoint of another file, or of another schema, is of no use to any attempt.
    const { time, read, accepted, rejected } = await run(true).catch((error) =>
      error instanceof IntakeError && error.code === "cannot_resume" ? run(false) : Promise.reject(error),
    );
    return { time, read, accepted, rejected, resumedAfter };
  } catch (error) {
    if (!(error instanceof IntakeError)) throw error;
    if (error.code === "aborted") throw signal.reason;
    throw ApplicationFailure.create({ type: error.code, message: error.message, nonRetryable: !isRetryable(error) });
  }
}

export function loadOrders({ file, output, quarantine }: Delivery): Promise<Loaded> {
  const job = (): Job => pipeline(fromFile(file)).validate(orders).to(toFile(output));
  return runAsActivity(job, `${output}.checkpoint`, { quarantine: toFile(quarantine) });
}
