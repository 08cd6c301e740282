import { spawn } from "node:child_process";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { unlessAborted } from "@intake/core/waiting";
import { commandLine, exitFault, isNotFound, startFault } from "./command.js";
import type { RcloneOptions, RemoteFile } from "./options.js";

const KEPT_ERRORS = 8192;

/** One run of rclone. */
export interface Rclone {
  stdin: Writable;
  stdout: Readable;
  /** It fails with rclone's last words, and its `exitCode`. */
  done: Promise<void>;
  kill(): void;
}

/** Starts rclone. It waits for whoever reads its output, once that is more than a few lines. */
export function rclone(command: string[], paths: string[], file: RemoteFile, options: RcloneOptions): Rclone {
  const child = spawn(...commandLine(command, paths, options));
  // Node throws away the output of a child that ends before anything reads it.
  const stdout = child.stdout.on("error", (error) => stdout.destroy(error)).pipe(new PassThrough());
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (said) => {
    stderr = (stderr + said).slice(-KEPT_ERRORS);
  });
  // A write fails only when rclone has ended, and its exit says why.
  child.stdin.on("error", () => {});
  const done = new Promise<void>((resolve, reject) => {
    child.on("error", (error) => reject(startFault(error, file)));
    child.on("close", (code, signal) => (code === 0 ? resolve() : reject(exitFault(stderr, code, signal, file))));
  });
  done.catch(() => {});
  const kill = (): void => {
    child.kill("SIGKILL");
    child.stdout.destroy();
    stdout.destroy();
  };
  return { stdin: child.stdin, stdout, done, kill };
}

/** What `rclone lsjson` says of a file. */
export interface Stat {
  /** -1 where the remote cannot tell, as of a Google Sheet. */
  Size: number;
  ModTime: string;
}

export const isSame = (a: Stat | undefined, b: Stat | undefined): boolean =>
  a?.Size === b?.Size && a?.ModTime === b?.ModTime;

/** Undefined where there is no file at an address of the same remote as `file`. */
export async function statAt(
  address: string,
  file: RemoteFile,
  options: RcloneOptions,
  signal: AbortSignal,
): Promise<Stat | undefined> {
  const asking = rclone(["lsjson", "--stat"], [address], file, options);
  try {
    const [said] = await unlessAborted(Promise.all([text(asking.stdout), asking.done]), signal);
    const found = JSON.parse(said);
    // A bucket has no real folders, and rclone reports any missing name there as one.
    return found.IsDir ? undefined : found;
  } catch (error) {
    asking.kill();
    if (isNotFound(error)) return undefined;
    throw error;
  }
}
