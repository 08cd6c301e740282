import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import type { Folders, Place } from "../../plugin/place.js";
import { places } from "../../plugin/registry.js";
import { IntakeError } from "../../rejection/error.js";
import { type Input, readFault } from "../../source/input.js";
import { inNaturalOrder } from "../../source/natural-order.js";
import { realPath, statOf } from "./real-path.js";

/** The files in a folder and `depth` levels below it, by their paths from there. A symlink's circle is walked once. */
function filesBelow(folder: string, depth: number, above: readonly string[] = []): string[] {
  const real = realPath(folder);
  if (above.includes(real) || !statOf(folder)?.isDirectory()) return [];
  return readdirSync(folder).flatMap((name) => {
    const entry = path.join(folder, name);
    if (statOf(entry)?.isFile()) return [name];
    return depth > 0 ? filesBelow(entry, depth - 1, [...above, real]).map((it) => `${name}/${it}`) : [];
  });
}

/** tinyglobby and fast-glob would do this, but each fails in one kind of bundle. */
function matchingFiles(pattern: string, folders?: Folders): string[] {
  const own = folders?.path ?? pattern;
  const { base, glob } = picomatch.scan(own, { unescape: true });
  const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length - 1;
  const matches = picomatch(glob || "/");
  try {
    const files = folders ? folders.filesBelow(base, depth) : filesBelow(base || ".", depth);
    if (files.some((file) => path.posix.join(base, file) === own)) return [pattern];
    return files.flatMap((file) =>
      matches(file) ? [pattern.slice(0, -own.length) + path.posix.join(base, file)] : [],
    );
  } catch (cause) {
    throw readFault((cause as NodeJS.ErrnoException).path ?? pattern, cause);
  }
}

/** The Place that reads a location, unless that is this machine's. */
export const readerOf = (location: string): Place | undefined =>
  places().find((it) => it.bytes && it.matches(location));

/** The files that a glob matches, in natural order. A file that exists stands for itself, as does a URL with no folders. */
export function expandPattern(pattern: string, place = readerOf(pattern)): string[] {
  const folders = place?.folders?.(pattern);
  if (!/[*?[{]/.test(folders?.path ?? pattern)) return [pattern];
  if (!folders && (/^[a-z][a-z0-9+.-]+:/i.test(pattern) || existsSync(pattern))) return [pattern];
  const files = inNaturalOrder(matchingFiles(pattern, folders), String);
  if (files.length > 0) return files;
  throw new IntakeError(
    "file_not_found",
    `No file matches ${place?.bytes?.(pattern).name ?? pattern}. Check the path.`,
  );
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
