import { statSync } from "node:fs";
import path from "node:path";
import { fromFile } from "@intake/connectors";
import { IntakeError } from "@intake/core";
import { systemCode } from "@intake/core/engine";
import type { WritingFlags } from "./flags.js";
import { isDatabase, isLocalFile, isStream, modifiedAt } from "./paths.js";
import type { Receipt } from "./receipts.js";

async function mayExist(url: string): Promise<boolean> {
  // Intake writes to a remote, but cannot look into one.
  if (/^rclone:/i.test(url)) return true;
  try {
    for await (const _ of fromFile(url).open({ signal: new AbortController().signal })) break;
    return true;
  } catch (error) {
    return systemCode(error) !== "file_not_found";
  }
}

/** Whether publishing a replay's rows would take the place of others. */
export async function replacesRows(flags: WritingFlags & { output: string }, earlier: Receipt[]): Promise<boolean> {
  const { output, mode } = flags;
  if (isStream(output)) return false;
  if (isDatabase(output)) return mode === "replace";
  if (!isLocalFile(output)) return mayExist(output);
  const modified = modifiedAt(output);
  if (modified === undefined || statSync(output).size === 0) return false;
  const leftEmpty = ({ written, output: left }: Receipt): boolean =>
    written === 0 && left?.path === path.resolve(output) && left.modified === modified;
  return !earlier.some(leftEmpty);
}

export function outputExists(name: string | undefined, { mode }: WritingFlags): IntakeError {
  const message =
    mode === "replace"
      ? "--mode replace would drop the first run's rows. Use append or upsert or, to do it anyway, add --force."
      : `${name} may hold the first run's rows. Name a new file or, to replace it, add --force.`;
  return new IntakeError("output_exists", message);
}

export function refuseRepeat(quarantine: string, earlier: Receipt[]): void {
  const loaded = earlier.findLast(({ written }) => written > 0);
  if (!loaded) return;
  const next = loaded.rest
    ? `Replay ${path.relative(".", loaded.rest.path)}, which has what still failed`
    : "None of its records was left";
  throw new IntakeError(
    "already_replayed",
    `${quarantine}, or a copy, has been replayed, and its rows would come twice. ${next}. To do it anyway, add --force.`,
  );
}
