import type { DateOrder, DecimalMark } from "@intake/core";
import type { KeyStyle } from "@intake/profiler";
import { type Command, Option } from "commander";
import { addReadingFlags, positiveInteger, type ReadingFlags } from "../flags/reading.js";
import { addSpellingFlags } from "../run/flags.js";

/** The flags of every command that profiles files. They are JSON, so a worker can be given them. */
export interface ProfilingFlags extends ReadingFlags {
  keys?: KeyStyle;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  threads?: number;
  /** In MiB. */
  maxMemory?: number;
}

export interface InferFlags extends ProfilingFlags {
  output?: string;
  name?: string;
  force?: boolean;
  update?: boolean;
  dryRun?: boolean;
  export?: string;
  as?: string;
  from?: string;
  table?: string;
}

export interface ProfileFlags extends ProfilingFlags {
  json?: boolean;
  html?: string;
}

export function addProfilingFlags(command: Command): Command {
  const keys = new Option("--keys <style>", "how headers become keys (camel by default)");
  addSpellingFlags(command.addOption(keys.choices(["camel", "snake", "original"])))
    .option("--threads <n>", "how many threads to use (all cores on a large file by default)", positiveInteger)
    .option("--max-memory <MiB>", "the most that each thread's counts may take (256 by default)", positiveInteger);
  return addReadingFlags(command);
}
