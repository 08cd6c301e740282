#!/usr/bin/env node
import { providePages } from "@intake/core/node";
import { Command, CommanderError } from "commander";
import { addExportCommands } from "./export/commands.js";
import { refuseRemotePaths } from "./flags/local-paths.js";
import { addInferenceCommands } from "./infer/commands.js";
import { addJobCommands } from "./jobs/commands.js";
import { addReplay } from "./run/replay-command.js";
import { addRun } from "./run/run-command.js";
import { addStatus } from "./status/command.js";
import { EXIT } from "./terminal/exit.js";
import { sayFailure } from "./terminal/say.js";
import { addUpkeepCommands } from "./upkeep/commands.js";

/** The value after a misspelt flag, which may be a URL with a password. */
const UNKNOWN_VALUE = /(unknown option '[^=]*)=.*'/;

const program = new Command("intake")
  .description("Load other people's files without corrupting or losing a row.")
  .version("0.3.0")
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.replace(UNKNOWN_VALUE, "$1'")) })
  .hook("preAction", (_, command) => refuseRemotePaths(command))
  .showHelpAfterError("Add --help to see the options and some examples.")
  .addHelpText(
    "after",
    `
Examples:
  intake infer orders.csv -o orders.schema.ts
  intake run orders.csv --schema orders.schema.ts -o orders.jsonl

Exit codes: 0 all accepted, 1 finished with records in quarantine, 2 failed and published nothing.`,
  );

providePages(() => import("@intake/pages"));

addInferenceCommands(program);
addRun(program);
addReplay(program);
addStatus(program);
addUpkeepCommands(program);
addExportCommands(program);
addJobCommands(program);

// On Node 20 the AWS SDK prints a notice about its future releases, which would be in every run's output.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) sayFailure(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.failed;
}
