import { toFile } from "@intake/connectors";
import { IntakeError, type RunOptions, type WriteOptions } from "@intake/core";
import { isDatabase, isLocalFile } from "./paths.js";

/** The record of loads that a command only reads: a JSONL file, or that of a database's table. */
export function historyToCompare(
  location: string,
  { table, loadsTable }: Pick<WriteOptions, "table" | "loadsTable">,
): RunOptions["compareWith"] {
  return isDatabase(location) ? toFile(location, { table, loadsTable }) : localHistory(location);
}

/** `--history` as a file to keep, which must be on this machine. */
export function localHistory(location: string): string {
  if (isLocalFile(location) && !isDatabase(location)) return location;
  const message = "--history takes a JSONL file on this machine. A database that is loaded keeps its own record.";
  throw new IntakeError("invalid_option", message);
}
