import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { cli, root, start } from "../support/index.js";

const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]);
const help = async (...command: string[]) => (await start(process.execPath, [cli, ...command, "--help"]).done).stdout;

const sections = new Map(
  fs
    .readFileSync(path.join(root, "docs/cli.md"), "utf8")
    .split(/^#+ /m)
    .map((text) => [text.split("\n")[0].toLowerCase().replaceAll(" ", "-"), text]),
);
const commands = found((await help()).split("Commands:")[1].split("Examples:")[0], /^ {2}(?!help)(\w+)/gm);

/** The flags in the first column of a command's table, and of the shared tables that it links to. */
function documentedFlags(command: string): string[] {
  const own = sections.get(command) ?? "";
  const tables = [own, ...found(own, /\]\(#([\w-]+)\)/g).map((anchor) => sections.get(anchor))].join("\n");
  return found(found(tables, /^\| (.*?) \|/gm).join(), /`(--[\w-]+)/g);
}

test.each(commands)("cli.md has exactly the flags of %s", async (command) => {
  const flags = found(await help(command), /^ {2}(?:-\w, )?(?!--help)(--[\w-]+)/gm);
  expect(documentedFlags(command).sort()).toEqual(flags.sort());
});
