import path from "node:path";
import { root, start } from "../../test/support/index.js";

/** Starts an example as `npx jiti` does, against the build. */
export function startExample(file: string, args: string[], options = {}) {
  const jiti = path.join(root, "node_modules/jiti/lib/jiti-cli.mjs");
  return start(process.execPath, [jiti, path.join(root, "examples", file), ...args], options);
}
