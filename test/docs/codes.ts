import fs from "node:fs";
import path from "node:path";
import { root } from "../support/index.js";

/** A string that is given as a code, whatever its shape. */
const GIVEN = /(?:\bcode: |new (?:IntakeError|Failure)\(\s*)"([a-z][a-z0-9_]*)"/g;
/** Codes also come from tables and helpers, so any string in snake_case is taken for one unless it is known not to be. */
const SNAKE_CASE = /"([a-z][a-z0-9]*(?:_[a-z0-9]+)+)"/g;
/** Files whose snake_case strings are the names of log events, of metrics, and of zod's checks. */
const OTHER_NAMES = ["steps/src/watch/events.ts", "steps/src/watch/metrics.ts", "core/src/direct/field-rule.ts"];
/** A folder, a kind of drift, and what a shard tells only the merge. */
const NOT_CODES = ["node_modules", "new_values", "shard_swollen"];

const matchesIn = (files: string[], pattern: RegExp): string[] =>
  files.flatMap((file) =>
    [...fs.readFileSync(path.join(root, "packages", file), "utf8").matchAll(pattern)].map(([, code]) => code),
  );

/** Every code in the packages' source. */
export function codesInSource(): string[] {
  const files = fs
    .readdirSync(path.join(root, "packages"))
    .flatMap((name) =>
      fs.readdirSync(path.join(root, "packages", name, "src"), { recursive: true }).map((it) => `${name}/src/${it}`),
    )
    .filter((file) => file.endsWith(".ts") && !/\.test(?:-d)?\.ts$|\b(?:testing|fixtures)\b/.test(file));
  const others = new Set([...matchesIn(OTHER_NAMES, SNAKE_CASE), ...NOT_CODES]);
  const likely = matchesIn(files, SNAKE_CASE).filter((name) => !others.has(name));
  return [...new Set([...matchesIn(files, GIVEN), ...likely])].sort();
}
