import { statSync } from "node:fs";
import path from "node:path";
import { IntakeError } from "@intake/core";
import { writeWhole } from "@intake/core/node";
import { sourceOf } from "../flags/reading.js";
import { refuseOverlap } from "../run/paths.js";
import type { InferFlags } from "./flags.js";
import { importFrom } from "./import-from.js";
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

export async function infer(files: string[], given: InferFlags): Promise<void> {
  if (given.update) return (await import("../upkeep/update.js")).update(files, given);
  const flags = { ...given, output: given.output === "-" ? undefined : given.output };
  const { output, name } = flags;
  if (flags.dryRun || flags.export !== undefined) {
    throw new IntakeError(
      "invalid_option",
      "--dry-run and --export go with --update. Leave out -o to see a new draft.",
    );
  }
  refuseOverlap([output], sourceOf(files, flags).paths ?? []);
  refuseOverwrite(flags);

  // The compiler behind the draft takes a while to load, which it does as the workers start counting.
  const [profile, { draftModule }, { sayNextSteps }] = await Promise.all([
    profileFiles(files, flags),
    import("@intake/codegen"),
    import("./next-steps.js"),
  ]);
  const { text } = draftModule(profile, { name, importFrom: importFrom(output ? path.dirname(output) : ".") });
  refuseOverwrite(flags);
  if (output) await writeWhole(output, text);
  else process.stdout.write(text);
  sayNextSteps(files, flags, profile, text);
}
