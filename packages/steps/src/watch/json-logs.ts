import { IntakeError } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import { type BaseLogger, destination, pino, stdTimeFunctions } from "pino";
import type { Observer } from "./events.js";
import { logging } from "./wording.js";

function loggerFor(file: string | number): BaseLogger {
  try {
    // Each line is written at once, so a killed job has logged all that it did.
    const stream = destination({ dest: file, sync: true, mkdir: true });
    // A full disk under the log must not stop the job.
    stream.once("error", (error) => process.emitWarning(`The log ${file} cannot be written: ${messageOf(error)}`));
    stream.on("error", () => {});
    return pino({ timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } }, stream);
  } catch (cause) {
    throw new IntakeError("write_failed", `The log ${file} cannot be written: ${messageOf(cause)}`, { cause });
  }
}

/** Logs each event as a JSON line: appended to a file, to a file descriptor (stdout by default), or by your own pino logger. */
export function jsonLogs(to: string | number | BaseLogger = 1): Observer {
  const logger = typeof to === "object" ? to : loggerFor(to);
  return logging(({ level, message }, event) => logger[level](event, message));
}
