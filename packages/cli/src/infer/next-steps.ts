import path from "node:path";
import { parseReviews } from "@intake/codegen";
import { counted } from "@intake/core/wording";
import type { Profile } from "@intake/profiler";
import { readingWords } from "../flags/reading.js";
import { say, shellWord } from "../terminal/say.js";
import type { InferFlags } from "./flags.js";

const MOST_LISTED = 15;

function runCommand(files: readonly string[], { files: read }: Profile, flags: InferFlags, schema: string): string {
  // A URL may hold a password, so it is shown as its Source names it.
  const inputs = files.some((file) => file.includes("://")) ? read.map(({ source }) => source) : files;
  const stem = path.basename(schema).replace(/(?:\.schema)?\.[cm]?[jt]s$/, "");
  const taken = inputs.some((file) => path.resolve(file) === path.resolve(`${stem}.jsonl`));
  const output = `${stem}${taken ? ".clean" : ""}.jsonl`;
  // The Table has the encoding.
  const reading = readingWords({ ...flags, encoding: undefined });
  return ["intake", "run", ...inputs, "--schema", schema, "-o", output, ...reading].map(shellWord).join(" ");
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
    const [key] = /"(?:[^"\\]|\\.)*"|[^\s:]+/.exec(lines[below]) ?? [];
    return `line ${index + 1}, ${key}: ${text}`;
  });
}

/** Ends `intake infer`: what was drafted, what to review, and the command to run next. */
export function sayNextSteps(files: readonly string[], flags: InferFlags, profile: Profile, text: string): void {
  const { output } = flags;
  const drafted = `${counted(profile.columns.length, "field")} from ${counted(profile.records, "record")}`;
  say(`Drafted ${drafted}${output ? ` in ${output}` : ""}.`);
  const general = profile.issues.filter(({ column, code }) => column === undefined && code !== "short_records");
  sayList(
    "In the file",
    general.map(({ message }) => message),
  );
  const reviews = reviewsIn(text);
  sayList("To review", reviews);
  say();
  say("Next", "bold");
  if (!output) say("  Save the module, as with -o schema.ts, and then:");
  else if (reviews.length > 0) say(`  intake review ${shellWord(output)}`);
  say(`  ${runCommand(files, profile, flags, output ?? "schema.ts")}`);
}
