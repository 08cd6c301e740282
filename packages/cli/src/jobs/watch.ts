import { IntakeError } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import { jsonLogs, Metrics, type Observer, observeAll, readableLogs, serveMetrics } from "@intake/steps";
import { say } from "../terminal/say.js";
import type { WatchFlags } from "./watch-flags.js";

const STYLES = { info: undefined, warn: "yellow", error: "red" } as const;

/** The log for the person, on stderr. */
export const terminalLogs = (): Observer => readableLogs((line, level) => say(line, STYLES[level]));

/** Does some work with the logs and metrics that the flags ask for. The metrics file is written however the work ends. */
export async function watching<Result>(
  flags: WatchFlags,
  work: (observe: Observer) => Promise<Result>,
  healthy?: () => boolean,
): Promise<Result> {
  const { logJson, metricsPort: port, metricsHost: host, metricsFile } = flags;
  if (host !== undefined && port === undefined)
    throw new IntakeError("invalid_option", "--metrics-host needs --metrics-port.");
  const logs = logJson === undefined ? undefined : jsonLogs(logJson === "-" ? 1 : logJson);
  const metrics = new Metrics();
  const server = port === undefined ? undefined : await serveMetrics(metrics, { port, host, healthy });
  if (server) say(`Metrics are at ${server.url}`);
  try {
    return await work(observeAll(logs, metrics.observe));
  } finally {
    server?.close();
    // A side product: a failure to write it must not hide how the work went.
    if (metricsFile !== undefined)
      await metrics
        .write(metricsFile)
        .catch((error) => say(`The metrics file ${metricsFile} could not be written: ${messageOf(error)}`, "red"));
  }
}
