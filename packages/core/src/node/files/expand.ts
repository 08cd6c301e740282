import { existsSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { IntakeError } from "../../rejection/error.js";
import type { Input } from "../../source/input.js";

/** The files that a glob matches, in an order that no locale changes. A path that exists, or a URL, stands for itself. */
function expandPattern(pattern: string): string[] {
  if (!/[*?[{]/.test(pattern) || /^[a-z][a-z0-9+.-]+:/i.test(pattern) || existsSync(pattern)) return [pattern];
  const files = globSync(pattern, { expandDirectories: false, absolute: path.isAbsolute(pattern) }).sort();
  if (files.length === 0) throw new IntakeError("file_not_found", `No file matches ${pattern}. Check the path.`);
  return files;
}

/** Expands each glob. One leaves out a file that is named besides, or that an earlier one matched, lest its rows come twice. */
export function expandAll(inputs: readonly Input[]): Input[] {
  const taken = new Set(inputs.flatMap((input) => (typeof input === "string" ? [path.resolve(input)] : [])));
  return inputs.flatMap((input): Input[] => {
    const files = typeof input === "string" ? expandPattern(input) : [];
    if (files.length === 0 || files[0] === input) return [input];
    const fresh = files.filter((file) => !taken.has(path.resolve(file)));
    for (const file of fresh) taken.add(path.resolve(file));
    return fresh;
  });
}
