import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { IntakeError } from "@intake/core";
import { refuseMissingModule } from "../schema/load.js";

/** A module's text, which must turn back into the very same bytes. */
export function readModule(file: string): string {
  refuseMissingModule(file);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes))
    throw new IntakeError("module_not_followed", `${file} is not UTF-8, so an edit would damage it. Save it as UTF-8.`);
  return bytes.toString();
}
