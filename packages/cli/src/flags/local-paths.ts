import { IntakeError } from "@intake/core";
import type { Command } from "commander";
import { isUrl } from "../run/paths.js";

/** The flags that no connector serves. Only `run` and `replay` send their `--output` through one. */
const LOCAL_FLAGS = ["--schema", "--report", "--html", "--log-json", "--metrics-file", "--state"];

/** Refuses a URL where only a path will do. `s3://shop/report.html` would otherwise be written to a local folder `s3:`. */
export function refuseRemotePaths(command: Command): void {
  const local = ["run", "replay"].includes(command.name()) ? LOCAL_FLAGS : [...LOCAL_FLAGS, "--output"];
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (local.includes(option.long ?? "") && typeof value === "string" && isUrl(value))
      throw new IntakeError("invalid_option", `${option.long} takes a path on this machine, not a URL.`);
  }
}
