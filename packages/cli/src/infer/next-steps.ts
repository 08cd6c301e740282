import path from "node:path";
import { parseReviews } from "@intake/codegen";
import { counted } from "@intake/core/wording";
import type { Profile } from "@intake/profiler";
import { readingWords } from "../flags/reading.js";
import { isUrl } from "../run/paths.js";
import { shellWord } from "../terminal/in-flags.js";
import { say } from "../terminal/say.js";
import type { InferFlags } from "./flags.js";

const MOST_LISTED = 15;

/** A module's text, and the Profile of each of its samples. */
export interface Drafted {
  text: string;
  profiles: Profile[];
}

function runCommand(files: readonly string[], profiles: readonly Profile[], flags: InferFlags, schema: string): string {
  // A URL may hold a password, so it is shown as its Source names it.
  const inputs = files.some(isUrl)
    ? [...new Set(profiles.flatMap((it) => it.files.map(({ source }) => source)))]
    : files;
  const stem = path.basename(schema).replace(/(?:\.schema)?\.[cm]?[jt]s$/, "");
  const taken = inputs.some((file) => path.resolve(file) === path.resolve(`${stem}.jsonl`));
  // A set of tables needs a place that holds several.
  const output = `${stem}${taken ? ".clean" : ""}.${profiles.length > 1 ? "sqlite" : "jsonl"}`;
  // The Table has the encoding.
  const reading = readingWords({ ...flags, encoding: undefined });
  return ["intake", "run", ...(inputs.length > 0 ? inputs : ["FILE"]), "--schema", schema, "-o", output, ...reading]
    .map(shellWord)
    .join(" ");
}

function sayList(title: string, items: readonly string[]): void {
  if (items.length === 0) return;
  say();
  say(title, "bold");
  for (const item of items.slice(0, MOST_LISTED)) say(`  ${item}`);
  if (items.length > MOST_LISTED) say(`  and ${items.length - MOST_LISTED} more.`);
}

/** Each REVIEW in a draft, with its line and the key below it. */
function reviewsIn(text: string): string[] {
  const lines = text.split("\n");
  return parseReviews(lines).map(({ text, index }) => {
    let below = index;
    while (lines[below].trim().startsWith("//")) below++;
    const [key] = /"(?:[^"\\]|\\.)*"|[^\s:]+/.exec(lines[below].replace(/^export const /, "")) ?? [];
    return `line ${index + 1}, ${key}: ${text}`;
  });
}

/** Ends `intake infer`: what was drafted, what to review, and the command to run next. */
export function sayNextSteps(files: readonly string[], flags: InferFlags, { text, profiles }: Drafted): void {
  const { output } = flags;
  const tables = text.match(/^export const .+ = defineTable/gm)?.length ?? 1;
  const sum = (count: (profile: Profile) => number): number => profiles.reduce((all, it) => all + count(it), 0);
  const what =
    tables > 1 || flags.from || flags.as
      ? counted(tables, "Table")
      : counted(
          sum(({ columns }) => columns.length),
          "field",
        );
  const from =
    profiles.length > 0
      ? ` from ${counted(
          sum(({ records }) => records),
          "record",
        )}`
      : "";
  say(`Drafted ${what}${from}${output ? ` in ${output}` : ""}.`);
  const reviews = reviewsIn(text);
  // A doubt about the layout is among the marks already.
  const marked = new Set([
    "short_records",
    ...profiles.flatMap(({ files }) =>
      files.flatMap(({ findings }) => findings?.doubts?.map(({ code }) => code) ?? []),
    ),
  ]);
  const general = profiles
    .flatMap(({ issues }) => issues)
    .filter(({ column, code }) => column === undefined && !marked.has(code));
  sayList(
    "In the file",
    general.map(({ message }) => message),
  );
  sayList("To review", reviews);
  say();
  say("Next", "bold");
  if (!output) say("  Save the module, as with -o schema.ts, and then:");
  else if (reviews.length > 0) say(`  intake review ${shellWord(output)}`);
  say(`  ${runCommand(files, profiles, flags, output ?? "schema.ts")}`);
}
