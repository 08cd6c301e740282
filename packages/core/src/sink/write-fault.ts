import { WRITE_FAULTS } from "#platform";
import { IntakeError, messageOf, systemCode } from "../rejection/error.js";

/** Words a failure to write, whatever its cause. */
export function writeFault({ name = "The Sink" }: { name?: string }, cause: unknown): IntakeError {
  if (cause instanceof IntakeError) return cause;
  const code = systemCode(cause) ?? "";
  if (code === "EPIPE") return new IntakeError("output_closed", `${name} was closed by its reader.`, { cause });
  return new IntakeError(
    "write_failed",
    `${name} could not be written: ${(WRITE_FAULTS[code] ?? messageOf(cause)).replace(/\.$/, "")}.`,
    { cause },
  );
}
