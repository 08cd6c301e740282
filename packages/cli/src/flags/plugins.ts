import { type Command, Option } from "commander";
import { loadModule } from "../schema/load.js";

export interface PluginFlags {
  plugin?: string[];
}

/** Lets a flag be given several times, and keeps every value. */
export const everyValue = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export const pluginOption = (): Option =>
  new Option("--plugin <module>", "a module that registers your own Format or Place; may be repeated").argParser(
    everyValue,
  );

/** Runs each `--plugin` module. A worker thread has a registry of its own, so it must do this again. */
export async function loadPlugins({ plugin = [] }: PluginFlags): Promise<void> {
  for (const module of plugin) await loadModule(module);
}

/** Gives a command `--plugin`, whose modules are loaded before the command starts. */
export function addPluginFlag(command: Command): Command {
  return command.addOption(pluginOption()).hook("preAction", () => loadPlugins(command.opts()));
}
