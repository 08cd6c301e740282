import {
  fromFile as coreFromFile,
  fromQuarantine as coreFromQuarantine,
  parse as coreParse,
  toFile as coreToFile,
  toFolder as coreToFolder,
} from "@intake/core";
import { registerBuiltIn } from "@intake/core/reading";
import { connectors } from "#connectors";

export { type GridFormat, type GridRow, gridFormat } from "./grid/format.js";

/** Gives one of core's own functions, once the connectors are in the registry. A bundle that uses none leaves them out. */
function connected<Value>(value: Value): Value {
  registerBuiltIn(connectors);
  return value;
}

/** Reads a file or URL in the format that its content or name tells, through gzip too. A list or a glob is read file by file. */
export const fromFile: typeof coreFromFile = /* @__PURE__ */ connected(coreFromFile);

/** Writes rows to a file, URL or database, in the format that its name tells. They show only once the run succeeds. */
export const toFile: typeof coreToFile = /* @__PURE__ */ connected(coreToFile);

/** Writes one file for each value of a field. No value can lead out of the folder. */
export const toFolder: typeof coreToFolder = /* @__PURE__ */ connected(coreToFolder);

/** Reads the records of a quarantine again, with their original source, line, dialect and spellings, and with any edits. */
export const fromQuarantine: typeof coreFromQuarantine = /* @__PURE__ */ connected(coreFromQuarantine);

/**
 * Reads text, bytes, a File or a stream, in any format, into typed rows and errors. A string is content, never a path.
 * It throws only where the input cannot be read as a whole, as when a column is missing.
 */
export const parse: typeof coreParse = /* @__PURE__ */ connected(coreParse);
