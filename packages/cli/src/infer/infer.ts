import { statSync } from "node:fs";
import path from "node:path";
import { type DraftOptions, draftModule, draftTables } from "@intake/codegen";
import { IntakeError } from "@intake/core";
import { writeWhole } from "@intake/core/node";
import { profile, profileTables } from "@intake/profiler";
import { sourceOf } from "../flags/reading.js";
import { refuseOverlap } from "../run/paths.js";
import type { InferFlags } from "./flags.js";
import { importFrom, nearest } from "./import-from.js";
import { type Drafted, sayNextSteps } from "./next-steps.js";
import { profileFiles } from "./profile-files.js";

/** An empty file holds no review to lose, and is what `mktemp` and `touch` leave. */
function refuseOverwrite({ output, force }: InferFlags): void {
  const existing = output === undefined || force ? undefined : statSync(output, { throwIfNoEntry: false });
  if (!existing?.isFile() || existing.size === 0) return;
  throw new IntakeError(
    "module_exists",
    `${output} already exists. Add --update to merge changes and keep your edits, or --force to replace it.`,
  );
}

/** Files of different shapes get a Table each, unless `--name` says that they hold one kind of row. */
async function draft(files: string[], flags: InferFlags, options: DraftOptions, folder: string): Promise<Drafted> {
  const { from, table, keys } = flags;
  if (flags.as) {
    const { draftSender } = await import("@intake/codegen/contract");
    const { row, shared } = await (await import("./shared-object.js")).sharedObject(flags.as, flags.export, folder);
    const sample = await profileFiles(files, flags, profile);
    return { text: draftSender(sample, shared, { ...options, row }), profiles: [sample] };
  }
  if (from) {
    const { draftFromContract } = await import("../contract/draft.js");
    const sample = files.length > 0 ? await profileFiles(files, flags, profile) : undefined;
    return {
      text: await draftFromContract(from, { ...options, table, keys, sample }),
      profiles: sample ? [sample] : [],
    };
  }
  const profiles = options.name
    ? [await profileFiles(files, flags, profile)]
    : await profileFiles(files, flags, profileTables);
  const { text } = profiles.length > 1 ? draftTables(profiles, options) : draftModule(profiles[0], options);
  return { text, profiles };
}

export async function infer(files: string[], given: InferFlags): Promise<void> {
  if (files.length === 0 && !given.from)
    throw new IntakeError("invalid_option", "Name a sample file, or a contract with --from.");
  if (given.table !== undefined && !given.from) throw new IntakeError("invalid_option", "--table goes with --from.");
  if (given.update) return (await import("../upkeep/update.js")).update(files, given);
  const flags = { ...given, output: given.output === "-" ? undefined : given.output };
  const { output, name } = flags;
  if (flags.dryRun || (flags.export !== undefined && !flags.as)) {
    throw new IntakeError(
      "invalid_option",
      "--dry-run and --export go with --update, and --export also with --as. Leave out -o to see a new draft.",
    );
  }
  refuseOverlap(
    [output],
    [...(files.length > 0 ? (sourceOf(files, flags).paths ?? []) : []), ...[flags.from ?? flags.as ?? []].flat()],
  );
  refuseOverwrite(flags);

  const folder = output ? path.dirname(output) : ".";
  const drafted = await draft(files, flags, { name, importFrom: importFrom(folder) }, folder);
  // The compiler is slow to load, and only a TypeScript project needs it.
  const tsconfig = nearest("tsconfig.json", folder);
  if (tsconfig) {
    const { needsWrittenTypes, withWrittenTypes } = await import("@intake/codegen/update");
    if (needsWrittenTypes(tsconfig)) drafted.text = withWrittenTypes(drafted.text);
  }
  refuseOverwrite(flags);
  if (output) await writeWhole(output, drafted.text);
  else process.stdout.write(drafted.text);
  sayNextSteps(files, flags, drafted);
}
