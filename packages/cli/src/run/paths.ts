import { statSync } from "node:fs";
import path from "node:path";
import { IntakeError } from "@intake/core";
import { fileIdentity } from "@intake/core/engine";

/** Whether a location is, or would be, a plain file on this machine, beside which others can be put. */
export function isLocalFile(location: string | undefined): location is string {
  if (location === undefined || location === "-" || /^(?:[a-z][a-z0-9+.-]+:|\/(?:dev|proc)\/(?!shm\/))/i.test(location))
    return false;
  try {
    return statSync(location).isFile();
  } catch {
    return true;
  }
}

const stemOf = (file: string): string => file.replace(/(?:\.[^./\\]+)?(?:\.gz)?$/i, "");

/** Beside the output or, where that is no local file, in the working folder under the input's name. */
export function defaultQuarantine(output: string | undefined, input: string): string {
  if (isLocalFile(output)) return `${stemOf(output)}.rejected.jsonl`;
  // A URL's password and query are no part of its name.
  const name = input === "-" ? "stdin" : path.basename(URL.canParse(input) ? new URL(input).pathname : input);
  return `${stemOf(name).replace(/[*?[\]{}]/g, "") || "input"}.rejected.jsonl`;
}

export const hiddenBeside = (file: string, suffix: string): string =>
  path.join(path.dirname(file), `.${path.basename(file).slice(0, 200)}.${suffix}`);

/** Refuses a file to be written that is also one of the command's other files. */
export function refuseOverlap(written: readonly (string | undefined)[], read: readonly (string | undefined)[]): void {
  const seen = new Map(read.filter(isLocalFile).map((file) => [fileIdentity(file), file]));
  for (const file of written.filter(isLocalFile)) {
    const other = seen.get(fileIdentity(file));
    if (other !== undefined) {
      throw new IntakeError(
        "path_conflict",
        `${file} cannot be written: this command also uses it${other === file ? "" : ` as ${other}`}. Choose another path.`,
      );
    }
    seen.set(fileIdentity(file), file);
  }
}
