import { existsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { formatCalled } from "@intake/core/formats";
import { innerExtension } from "@intake/core/loads";
import { extensionOf } from "@intake/core/reading";

/** Each thread loads and compiles the code for itself, and needs some 32 MB just to make up for that. */
const BYTES_PER_THREAD = 40 * 1024 * 1024;

/** Whether a file's name leaves it possible that its reading can start in the middle. */
function mayBeCut(file: string): boolean {
  const extension = extensionOf(file);
  const format = formatCalled(extension, "read");
  return extension === innerExtension(file) && (!format || !!format.canSeek);
}

/** How many threads to use on some local files: the number asked for, or one for each core that they can keep busy. */
export function threadCount(paths: readonly string[], asked: number | undefined): number {
  const sizes = paths.filter((file) => existsSync(file) && mayBeCut(file)).map((file) => statSync(file).size);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
  if (largest === 0) return 1;
  return asked ?? Math.max(1, Math.min(availableParallelism(), Math.floor(largest / BYTES_PER_THREAD)));
}

/** A size from the environment, by which tests make small files take the paths of large ones. */
export function sizeSetting(name: "INTAKE_SHARD_BYTES" | "INTAKE_CHECKPOINT_BYTES"): number | undefined {
  return Number(process.env[name]) || undefined;
}
