import { IntakeError, messageOf, systemCode } from "../rejection/error.js";

const WRITE_FAULTS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than this system allows",
  EACCES: "permission denied. Choose a folder that you can write to",
  EPERM: "permission denied. Choose a folder that you can write to",
  EROFS: "the file system is read-only",
  ENOTDIR: "a part of its path is not a folder",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its symlinks lead in a circle",
};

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
