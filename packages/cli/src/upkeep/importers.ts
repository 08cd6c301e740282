// Which of a module's exports other senders' Tables are built on.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { nearest } from "../infer/import-from.js";

const SOURCE = /\.[cm]?[jt]sx?$/;
const IMPORT = /\bimport\s+([\w$\s{},*]+?)\s*from\s*["']([^"']+)["']/g;
/** With no package.json, the search starts where the command was run, which could be the top of a disk. */
const MOST_FOLDERS = 5000;

/** Somebody else's folder or file may be closed to us, and then holds no Table of ours. */
function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The source files under some folders, nearest first. */
function* sourcesUnder(roots: readonly string[]): Generator<string> {
  const folders = new Set(roots);
  let visited = 0;
  for (const folder of folders) {
    if (visited++ === MOST_FOLDERS) return;
    for (const entry of ifReadable(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (/^(?:\.|node_modules$|dist$)/.test(entry.name)) continue;
      if (entry.isDirectory()) folders.add(path.join(folder, entry.name));
      else if (entry.isFile() && SOURCE.test(entry.name)) yield path.join(folder, entry.name);
    }
  }
}

function namesIn(clause: string): string[] {
  const [before, listed = ""] = clause.split(/[{}]/);
  const names = listed.split(",").map((it) => it.trim().split(/\s+/)[0]);
  if (before.trim() === "type") return [];
  return [...names, ...(before.includes("*") ? ["*"] : before.trim() ? ["default"] : [])];
}

/** The exports of a module that the project's other modules with a `defineTable` import. `*` is all of them. */
export function importedByTables(module: string): string[] {
  const file = path.resolve(module);
  const folder = path.dirname(file);
  const manifest = nearest("package.json", folder);
  const root = manifest ? path.dirname(manifest) : folder.startsWith(process.cwd() + path.sep) ? process.cwd() : folder;
  const stem = file.replace(SOURCE, "");
  return [...sourcesUnder([folder, root])].flatMap((other) => {
    const text = other === file ? "" : (ifReadable(() => readFileSync(other, "utf8")) ?? "");
    if (!text.includes("defineTable")) return [];
    return [...text.matchAll(IMPORT)].flatMap(([, clause, from]) => {
      const named = from.replace(SOURCE, "");
      // An alias, such as `@/offer.schema`, is told by its last part.
      const isOurs = from.startsWith(".")
        ? path.resolve(other, "..", named) === stem
        : named.endsWith(`/${path.basename(stem)}`);
      return isOurs ? namesIn(clause) : [];
    });
  });
}
