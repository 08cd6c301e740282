import { IntakeError, type OpenBytes } from "@intake/core";
import { readFault } from "@intake/core/reading";
import { counted, inputChanged } from "@intake/core/wording";
import type { RcloneOptions, RemoteFile } from "./options.js";
import { isSame, rclone, type Stat, statAt } from "./run.js";

/** A file as each run first saw it. A run is known by its signal, and may read a file more than once. */
export type Seen = WeakMap<AbortSignal, Stat>;

function wrongLength({ name }: RemoteFile, got: number, size: number): IntakeError {
  const fault = `rclone gave ${counted(got, "byte")} of ${name}, which has ${counted(size, "byte")}.`;
  if (got < size)
    return new IntakeError("download_cut_short", `${fault} Run again, or look for a filter among its flags.`);
  return new IntakeError("read_failed", `${fault} Check that the remote has only one file of that name.`);
}

/** Reads a file from a byte on. No remote holds a file still, so its end comes only once it is seen to be as it was. */
export async function download(
  file: RemoteFile,
  options: RcloneOptions,
  seen: Seen,
  { start, signal }: { start: number; signal: AbortSignal },
): Promise<OpenBytes> {
  const fail = (cause: unknown): never => {
    throw signal.aborted ? cause : readFault(file.name, cause);
  };
  const stat = (): Promise<Stat | undefined> => statAt(file.address, file, options, signal).catch(fail);
  // Of a folder, `cat` would give all of its files as one.
  const before = seen.get(signal) ?? (await stat());
  if (!before) throw new IntakeError("file_not_found", `${file.name} does not exist, or is a folder. Check the path.`);
  seen.set(signal, before);
  const size = before.Size < 0 ? undefined : before.Size;

  async function* chunks(): AsyncGenerator<Uint8Array> {
    signal.throwIfAborted();
    const { stdout, done, kill } = rclone(["cat", `--offset=${start}`], [file.address], file, options);
    signal.addEventListener("abort", kill);
    let [at, fault]: [number, unknown] = [start, undefined];
    try {
      for await (const chunk of stdout) {
        at += chunk.length;
        yield chunk;
      }
      await done;
    } catch (error) {
      fault = error;
    } finally {
      signal.removeEventListener("abort", kill);
      kill();
    }
    signal.throwIfAborted();
    // A change is also the likeliest cause of any other failure.
    if (!isSame(before, await stat())) throw inputChanged(file.name);
    if (fault) fail(fault);
    if (size !== undefined && at !== Math.max(size, start)) throw wrongLength(file, at, size);
  }
  return { chunks: chunks(), size };
}
