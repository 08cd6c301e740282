import { readFault } from "@intake/core/reading";
import { commandLine, exitFault, isNotFound, startFault } from "./command.js";
import type { RcloneOptions, RemoteFile } from "./options.js";

const ONLY_NAMES = ["lsjson", "--files-only", "--no-modtime", "--no-mimetype", "--recursive"];

/** The files in a folder of a glob's remote, and `depth` levels below it. A Source is made at once, so this blocks. */
export function filesBelow(glob: RemoteFile, folder: string, depth: number, options: RcloneOptions): string[] {
  // Every run loads this module, and few need that one.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const address = glob.address.slice(0, -glob.path.length) + folder;
  const command = [...ONLY_NAMES, `--max-depth=${Number.isFinite(depth) ? depth + 1 : -1}`];
  const { error, status, signal, stdout, stderr } = spawnSync(...commandLine(command, [address], options), {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  try {
    if (error) throw startFault(error, glob);
    // A listing that lacks a folder must not pass for a whole one.
    if (status !== 0) throw exitFault(stderr, status, signal, glob);
    return JSON.parse(stdout).map((it: { Path: string }) => it.Path);
  } catch (cause) {
    if (isNotFound(cause)) return [];
    throw readFault(glob.name, cause);
  }
}
