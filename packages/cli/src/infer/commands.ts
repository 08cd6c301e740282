import type { Command } from "commander";

export function addInferenceCommands(_program: Command): void {}
