import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { IntakeError } from "@intake/core";

/** A module's text, which must turn back into the very same bytes. */
export function readModule(file: string): string {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    const message = `${file} does not exist. Check the path, or draft it: intake infer FILE -o ${file}`;
    throw new IntakeError("schema_not_loaded", message);
  }
  const bytes = readFileSync(file);
  if (!isUtf8(bytes))
    throw new IntakeError("module_not_followed", `${file} is not UTF-8, so an edit would damage it. Save it as UTF-8.`);
  return bytes.toString();
}
