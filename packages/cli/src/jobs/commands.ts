import { type Command, Option } from "commander";
import { addPluginFlag } from "../flags/plugins.js";
import { addSchemaFlags } from "../schema/load.js";
import { addWatchFlags } from "./watch-flags.js";

function addSteps(program: Command): void {
  const starting = ["input", "retry", "resume"];
  const command = program
    .command("steps")
    .summary("run a job of named steps, or continue it from one")
    .description("Runs the job that a module exports. Each step's output is stored, so a failed job can be continued.")
    .argument("<module>", 'its default export is steps("name").step(…), from intake/steps')
    .option(
      "--input <json>",
      "the job's input, or @FILE to read it from a file (with --retry or --resume, the stored one by default)",
    )
    .option("--retry <step>", "start at this step, on the stored outputs of those before it")
    .addOption(new Option("--resume", "start at the first step that has not finished").conflicts("retry"))
    .addOption(new Option("--list", "show each step's last state and time, and run nothing").conflicts(starting))
    .addOption(new Option("--json", "the same as --list, as JSON").conflicts(starting))
    .option("--state <folder>", "where outputs are stored (.intake/steps by default)");
  addWatchFlags(command)
    .addHelpText(
      "after",
      `
Examples:
  intake steps publish.ts --input '{"site":"https://example.com"}'
  intake steps publish.ts --list
  intake steps publish.ts --retry upload

Exit codes: 0 the job finished, 1 it finished and a pipeline with no maxInvalid quarantined records, 2 it failed.`,
    )
    .action(async (file, flags) => (await import("./steps.js")).runSteps(file, flags));
}

function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .summary("take shards of large files from intake run --redis")
    .description(
      "Runs shards for the runs that use the same schema, until it is stopped. Start one for each core. On SIGTERM or Ctrl-C it finishes its shard and exits with 0. Its /healthz answers 503 while it has no connection to Redis.",
    )
    .requiredOption("--redis <url>", "the Redis that the runs use");
  addWatchFlags(addPluginFlag(addSchemaFlags(command)))
    .addHelpText(
      "after",
      `
Examples:
  intake worker --redis redis://127.0.0.1:6379 --schema orders.schema.ts
  intake run /shared/orders.csv --schema orders.schema.ts -o /shared/orders.jsonl --redis redis://127.0.0.1:6379`,
    )
    .action(async (flags) => (await import("./worker.js")).work(flags));
}

export function addJobCommands(program: Command): void {
  addSteps(program);
  addWorker(program);
}
