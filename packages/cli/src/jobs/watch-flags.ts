import { type Command, InvalidArgumentError } from "commander";

/** The flags for logs and metrics. */
export interface WatchFlags {
  logJson?: string;
  metricsPort?: number;
  metricsHost?: string;
  metricsFile?: string;
}

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Give a port, from 0 to 65535.");
  return Number(text);
}

export function addWatchFlags(command: Command): Command {
  return command
    .optionsGroup("Logs and metrics:")
    .option("--log-json <file>", "append the log as JSON lines; - is standard output")
    .option("--metrics-port <port>", "serve /metrics and /healthz while the command runs; 0 takes a free port", port)
    .option("--metrics-host <address>", "where to serve them, with no authentication (127.0.0.1 by default)")
    .option("--metrics-file <file>", "write Prometheus metrics there at the end, also after a failure")
    .optionsGroup("Options:");
}

export const isWatched = (flags: WatchFlags): boolean =>
  (flags.logJson ?? flags.metricsPort ?? flags.metricsHost ?? flags.metricsFile) !== undefined;
