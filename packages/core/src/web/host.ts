// Core's host in a browser or on the edge, where there are streams but no files.
import type { Place } from "../plugin/place.js";
import { IntakeError } from "../rejection/error.js";
import type { Sharing } from "../run/driver.js";
import type { RunHost } from "../run/host.js";
import type { DriverOptions, ThreadOptions } from "../run/options.js";
import type { Plan } from "../run/plan.js";
import { blobAccess, type Input, type OpenBytes, type RandomAccess } from "../source/input.js";
import { UniqueKeys } from "../table/unique.js";

export { gunzip, gzipped, streamTarget } from "./streams.js";

function needsNode(what: string, instead: string): never {
  throw new IntakeError("needs_node", `${what}, and only Node has files. ${instead}`);
}

export const localFiles: Place = {
  name: "file",
  matches: () => true,
  // A URL is not shown, since it may hold a password.
  bytes: () => needsNode("This Source was given a path or URL", "Give it a File, a Blob, bytes or a stream."),
  target: () => needsNode("This Sink was given a path or URL", "Give it a WritableStream, or use toArray()."),
};

export const expandAll = (inputs: readonly Input[]): readonly Input[] => inputs;

export const folderSink = (): never => needsNode("toFolder() writes to a folder", "Use route() into streams.");

/** A Blob, which the browser may keep on disk. */
export async function spool(chunks: OpenBytes["chunks"], signal: AbortSignal): Promise<RandomAccess> {
  const parts: Blob[] = [];
  for await (const chunk of chunks) {
    signal.throwIfAborted();
    parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  }
  return blobAccess(new Blob(parts));
}

export function hostRun(_plan: Plan, { checkpoint }: DriverOptions): RunHost<unknown> {
  if (checkpoint) needsNode("A checkpoint is a file", "Leave that option out.");
  return { keys: new UniqueKeys(), hooks: [], identify: String };
}

/** Threads share local files, so without those a run has the one that it is on. */
export const threadsFor = (_plan: Plan, _threads: ThreadOptions | undefined): Sharing | undefined => undefined;

export const reported = <Result>(
  _plan: Plan,
  options: DriverOptions,
  run: (options: DriverOptions) => Result,
): Result =>
  options.report === undefined ? run(options) : needsNode("The option report names a file", "Use reportPage().");
