import path from "node:path";
import { inputChanged } from "../../rejection/error.js";
import { statOf } from "../files/real-path.js";

/** An input file as it was. A change to its bytes changes at least `changed`. */
export interface InputStamp {
  path: string;
  size: number;
  modified: number;
  changed: number;
}

export function stampInput(file: string): InputStamp {
  const { size = -1, mtimeMs = 0, ctimeMs = 0 } = statOf(file) ?? {};
  return { path: path.resolve(file), size, modified: mtimeMs, changed: ctimeMs };
}

/**
 * Gives a check that throws if a file has been written to or replaced since this call. A reader notices that only when
 * it reaches the end, so a file that is opened several times, by shards or by a resumed run, needs this too.
 */
export function watchInput(file: string | undefined): () => void {
  if (file === undefined) return () => {};
  const before = statOf(file);
  return () => {
    const now = statOf(file);
    if (now?.size === before?.size && now?.mtimeMs === before?.mtimeMs && now?.ino === before?.ino) return;
    throw inputChanged(file);
  };
}
