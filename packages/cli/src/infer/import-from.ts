import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** The package that a module in this folder can import: `@intake/core` if the nearest package.json depends on it. */
export function importFrom(folder: string): string {
  const manifest = path.resolve(folder, "package.json");
  if (!existsSync(manifest)) {
    const parent = path.resolve(folder, "..");
    return parent === path.resolve(folder) ? "intake" : importFrom(parent);
  }
  // It is searched, not parsed, so that somebody's broken package.json cannot stop a draft.
  return /"@intake\/core"\s*:/.test(readFileSync(manifest, "utf8")) ? "@intake/core" : "intake";
}
