import { printable } from "@intake/core/engine";
import { paint } from "../terminal/say.js";
import type { ProfileFlags } from "./flags.js";
import { profileFiles } from "./profile-files.js";

const PIPED_WIDTH = 120;

export async function showProfile(files: string[], flags: ProfileFlags): Promise<void> {
  const { stdout } = process;
  const profile = await profileFiles(files, flags);
  // JSON leaves some control characters raw. Spelt out, they are still the same JSON.
  if (flags.json) stdout.write(`${JSON.stringify(profile, null, 2).split("\n").map(printable).join("\n")}\n`);
  else {
    const { profileLines } = await import("./profile-table.js");
    const width = stdout.columns || Number(process.env.COLUMNS) || PIPED_WIDTH;
    stdout.write(`${profileLines(profile, width, (style, text) => paint(style, text, stdout)).join("\n")}\n`);
  }
}
