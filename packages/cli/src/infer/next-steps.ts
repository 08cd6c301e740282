import path from "node:path";
import { parseReviews } from "@intake/codegen";
import { counted } from "@intake/core/wording";
import type { Profile } from "@intake/profiler";
import { say, shellWord } from "../terminal/say.js";
import type { InferFlags } from "./flags.js";

const MOST_LISTED = 15;
const VALUE_FLAGS = [
  "inputFormat",
  "delimiter",
  "quote",
  "escape",
  "headerLine",
  "sheet",
  "maxRecordBytes",
  "maxColumns",
  "maxJsonDepth",
] as const;

/** The reading flags that a run needs again. The encoding is not one: the Table has it. */
function readingWords(flags: InferFlags): string[] {
  const words = VALUE_FLAGS.flatMap((name) => {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return flags[name] === undefined ? [] : [flag, flags[name] === "\t" ? "tab" : String(flags[name])];
  });
  return [
    ...words,
    ...(["header", "footers"] as const).filter((name) => flags[name] === false).map((name) => `--no-${name}`),
  ];
}

function runCommand(files: readonly string[], { files: read }: Profile, flags: InferFlags, schema: string): string {
  // A URL may hold a password, so it is shown as its Source names it.
  const inputs = files.some((file) => file.includes("://")) ? read.map(({ source }) => source) : files;
  const stem = path.basename(schema).replace(/(?:\.schema)?\.[cm]?[jt]s$/, "");
  const taken = inputs.some((file) => path.resolve(file) === path.resolve(`${stem}.jsonl`));
  const output = `${stem}${taken ? ".clean" : ""}.jsonl`;
  return ["intake", "run", ...inputs, "--schema", schema, "-o", output, ...readingWords(flags)]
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
