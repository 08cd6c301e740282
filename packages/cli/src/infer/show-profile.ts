import type { IntakeError } from "@intake/core";
import { type Alternative, choiceOf } from "@intake/core/layout";
import { writeWhole } from "@intake/core/node";
import { printable } from "@intake/core/wording";
import { type Profile, profile as profileOf } from "@intake/profiler";
import { sourceOf } from "../flags/reading.js";
import { refuseOverlap } from "../run/paths.js";
import { paint, say } from "../terminal/say.js";
import type { ProfileFlags } from "./flags.js";
import { importFrom } from "./import-from.js";
import { profileFiles } from "./profile-files.js";

const PIPED_WIDTH = 120;

async function writePage(file: string, profile: Profile): Promise<void> {
  const [{ profilePage }, { canDraft, draftModule }] = await Promise.all([
    import("@intake/pages"),
    import("@intake/codegen"),
  ]);
  const draft = canDraft(profile) ? draftModule(profile, { importFrom: importFrom(".") }) : undefined;
  await writeWhole(file, profilePage(profile, { draft }));
  say(`Wrote ${file}.`);
}

async function printTable(profile: Profile): Promise<void> {
  const { stdout } = process;
  const { profileLines } = await import("./profile-table.js");
  const width = stdout.columns || Number(process.env.COLUMNS) || PIPED_WIDTH;
  stdout.write(`${profileLines(profile, width, (style, text) => paint(style, text, stdout)).join("\n")}\n`);
}

/** JSON leaves some control characters raw. Spelt out, they are still the same JSON. */
function printJson(profile: Profile): void {
  process.stdout.write(`${JSON.stringify(profile, null, 2).split("\n").map(printable).join("\n")}\n`);
}

/** A run must be told which of a file's tables to read. A person profiles a file to learn just that, so this goes on. */
async function profileLargest(files: string[], flags: ProfileFlags): Promise<Profile> {
  try {
    return await profileFiles(files, flags, profileOf);
  } catch (error) {
    const choice = choiceOf(error);
    if (!choice || files.includes("-") || flags[choice.option] !== undefined) throw error;
    const size = ({ lines }: Alternative): number => (lines ? (lines[1] ?? Number.MAX_SAFE_INTEGER) - lines[0] : 0);
    const [{ value }] = choice.among.toSorted((a, b) => size(b) - size(a));
    const picked = { [choice.option]: choice.option === "sheet" ? [String(value)] : value };
    const found = await profileLargest(files, { ...flags, ...picked });
    const { code, message } = error as IntakeError;
    const sightings = choice.among.flatMap(({ lines }) => (lines ? [{ line: lines[0] }] : []));
    const issue = {
      code,
      message: `${message} This profile is of --${choice.option} ${value}.`,
      count: choice.among.length,
      sightings,
    };
    return { ...found, issues: [issue, ...found.issues] };
  }
}

export async function showProfile(files: string[], flags: ProfileFlags): Promise<void> {
  const { html, json } = flags;
  if (html) refuseOverlap([html], sourceOf(files, flags).paths ?? []);
  const profile = await profileLargest(files, flags);
  if (html) await writePage(html, profile);
  if (json) printJson(profile);
  else if (!html) await printTable(profile);
}
