import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { IntakeError } from "../rejection/error.js";

/** The files that a glob matches, in an order that no locale changes. A path that exists, or a URL, stands for itself. */
export function expandPattern(pattern: string): string[] {
  if (!/[*?[{]/.test(pattern) || /^[a-z][a-z0-9+.-]+:/i.test(pattern) || existsSync(pattern)) return [pattern];
  // Loaded here, so that a run on one named file starts sooner.
  const { globSync } = createRequire(import.meta.url)("tinyglobby") as typeof import("tinyglobby");
  const files = globSync(pattern, { expandDirectories: false, absolute: path.isAbsolute(pattern) }).sort();
  if (files.length === 0) throw new IntakeError("file_not_found", `No file matches ${pattern}. Check the path.`);
  return files;
}
