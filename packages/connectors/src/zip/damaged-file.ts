import { IntakeError } from "@intake/core";
import { messageOf, printable } from "@intake/core/wording";

/** Words a fault in the structure of a file. */
export function damagedFile(name: string, cause: unknown): IntakeError {
  if (cause instanceof IntakeError) return cause;
  const reason = printable(messageOf(cause)).replace(/\.$/, "");
  return new IntakeError("damaged_file", `${name} is damaged or cut short (${reason}). Get it again.`, { cause });
}

export const encrypted = (name: string): IntakeError =>
  new IntakeError("wrong_format", `${name} is encrypted. Save it with no password.`);
