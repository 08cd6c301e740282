import path from "node:path";
import { updateModule } from "@intake/codegen/update";
import { IntakeError } from "@intake/core";
import { writeWhole } from "@intake/core/node";
import { counted, printable } from "@intake/core/wording";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { InferFlags } from "../infer/flags.js";
import { importFrom } from "../infer/import-from.js";
import { loadTable } from "../schema/load.js";
import { shellWord } from "../terminal/in-flags.js";
import { paint, say } from "../terminal/say.js";
import { sayDrift } from "./check.js";
import { findDrift } from "./find-drift.js";
import { importedByTables } from "./importers.js";
import { readModule } from "./module-file.js";

const DIFF_STYLES: Record<string, "green" | "red" | "cyan" | undefined> = { "+": "green", "-": "red", "@": "cyan" };

/** A unified diff, which `patch -p0` takes where it is not sent to a terminal. */
function printDiff(file: string, before: string, after: string): void {
  const { stdout } = process;
  const patch = createTwoFilesPatch(file, file, before, after, undefined, undefined, {
    headerOptions: FILE_HEADERS_ONLY,
  });
  const show = (line: string): string => {
    const [safe, style] = [line.split("\t").map(printable).join("\t"), DIFF_STYLES[line[0]]];
    return style ? paint(style, safe, stdout) : safe;
  };
  stdout.write(stdout.isTTY ? patch.split(/\r?\n/).map(show).join("\n") : patch);
}

/** `intake infer --update`. */
export async function update(files: string[], flags: InferFlags): Promise<void> {
  const { output: file, dryRun, keys } = flags;
  if (!file) throw new IntakeError("invalid_option", "--update needs the module to edit. Add -o MODULE.");
  const before = readModule(file);
  const table = await loadTable({ schema: file, export: flags.export });
  const check = await findDrift(files, table, flags);
  const options = {
    name: file,
    export: flags.export,
    keys,
    importFrom: importFrom(path.dirname(file)),
    shared: check.drift.length > 0 ? importedByTables(file) : [],
  };
  const { text, added, marked, known } = updateModule(before, table, check, options);

  if (text !== before && dryRun) printDiff(file, before, text);
  else if (text !== before) {
    if (readModule(file) !== before)
      throw new IntakeError("module_changed", `${file} was edited while the files were read. Run the update again.`);
    await writeWhole(file, text);
  }
  sayDrift(dryRun ? "To add as optional" : "Added as optional", added, "green");
  sayDrift(dryRun ? "To mark for review" : "Marked for review", marked, "yellow");
  sayDrift("Asked before", known);
  if (text === before) say(`Nothing to change in ${file}.`, "green");
  else if (dryRun) say(`${file} was not written. Leave out --dry-run to write it.`);
  else if (marked.length === 0) say(`Updated ${file}.`, "green");
  else
    say(`Updated ${file}, with ${counted(marked.length, "new mark")}. Next: intake review ${shellWord(file)}`, "green");
  if (check.failure && check.drift.length === 0) say(`A run would still fail: ${check.failure.message}`, "yellow");
}
