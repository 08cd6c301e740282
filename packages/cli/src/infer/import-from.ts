import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** The file of this name in a folder, or else in the nearest one above it. */
export function nearest(name: string, folder: string): string | undefined {
  const [file, parent] = [path.resolve(folder, name), path.resolve(folder, "..")];
  return existsSync(file) ? file : parent === path.resolve(folder) ? undefined : nearest(name, parent);
}

/** The package that a module in this folder can import: `@intake/core` if the nearest package.json depends on it. */
export function importFrom(folder: string): string {
  const manifest = nearest("package.json", folder);
  // It is searched, not parsed, so that somebody's broken package.json cannot stop a draft.
  return manifest && /"@intake\/core"\s*:/.test(readFileSync(manifest, "utf8")) ? "@intake/core" : "intake";
}
