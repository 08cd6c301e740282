import { counted, printable } from "@intake/core/wording";
import type { JobEvent, Observer, RecordCounts } from "./events.js";

const PROGRESS_MS = 10_000;

/** One line of a log. */
export interface LogLine {
  level: "info" | "warn" | "error";
  message: string;
}

const info = (message: string): LogLine => ({ level: "info", message });
const time = ({ duration }: { duration: number }): string => `${duration.toFixed(2)} s`;

function tally({ read, accepted, rejected, filtered }: RecordCounts): string {
  const parts = Object.entries(filtered > 0 ? { accepted, rejected, filtered } : { accepted, rejected });
  return `${counted(read, "record")}, ${parts.map(([word, count]) => counted(count, word, word)).join(", ")}`;
}

function lineOf(it: JobEvent): LogLine {
  switch (it.event) {
    case "run_started":
      return info("started");
    case "run_finished":
      return info(`finished in ${time(it)}`);
    case "run_failed":
      return { level: "error", message: `failed after ${time(it)}` };
    case "step_started":
      return info(it.attempt === 1 ? "started" : `started attempt ${it.attempt}`);
    case "step_finished":
      return info(`finished in ${time(it)}`);
    case "step_failed":
      return it.retrying
        ? { level: "warn", message: `attempt ${it.attempt} failed, and will be tried again: ${it.error.message}` }
        : { level: "error", message: `failed after ${time(it)}: ${it.error.message}` };
    case "step_reused":
      return it.codeChanged
        ? { level: "warn", message: `using its output from ${it.finishedAt}, though its code has changed since` }
        : info(`using its output from ${it.finishedAt}`);
    case "step_note":
    case "notice":
      return info(it.note);
    case "pipeline_progress":
      return info(`${tally(it.records)} so far`);
    case "pipeline_ended":
      return { level: it.records.rejected > 0 ? "warn" : "info", message: tally(it.records) };
    case "shard_finished":
      return info(`${tally(it.records)} in ${time(it)}`);
    case "shard_failed":
      return { level: "error", message: `failed: ${it.error.message}` };
  }
}

/** Words each event for a log. Progress gets a line only every ten seconds. */
export function logging(write: (line: LogLine, event: JobEvent) => void): Observer {
  let logged = performance.now();
  return (event) => {
    if (event.event === "pipeline_progress" && performance.now() - logged < PROGRESS_MS) return;
    logged = performance.now();
    write(lineOf(event), event);
  };
}

/** Logs for a person, on stderr unless `write` is given. Control characters are spelt out. */
export function readableLogs(
  write: (line: string, level: LogLine["level"]) => void = (line) => process.stderr.write(`${line}\n`),
): Observer {
  return logging(({ level, message }, event) => {
    const subject = "shard" in event ? `shard ${event.shard}` : ("step" in event && event.step) || event.job;
    write(printable(`${new Date().toTimeString().slice(0, 8)} ${subject}: ${message}`), level);
  });
}
