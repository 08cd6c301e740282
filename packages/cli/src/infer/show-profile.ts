import { writeWhole } from "@intake/core/node";
import { printable } from "@intake/core/wording";
import type { Profile } from "@intake/profiler";
import { sourceOf } from "../flags/reading.js";
import { refuseOverlap } from "../run/paths.js";
import { paint, say } from "../terminal/say.js";
import type { ProfileFlags } from "./flags.js";
import { importFrom } from "./import-from.js";
import { profileAnyway } from "./profile-anyway.js";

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

export async function showProfile(files: string[], flags: ProfileFlags): Promise<void> {
  const { html, json } = flags;
  if (html) refuseOverlap([html], sourceOf(files, flags).paths ?? []);
  const profile = await profileAnyway(files, flags);
  if (html) await writePage(html, profile);
  if (json) printJson(profile);
  else if (!html) await printTable(profile);
}
