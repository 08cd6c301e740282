import type { QuarantineEntry } from "../quarantine/entry.js";
import { entryLines } from "../quarantine/entry-lines.js";
import { type ReplayOptions, replaySource } from "../quarantine/replay.js";
import type { Input } from "../source/input.js";
import { DEFAULT_LIMITS } from "../source/limits.js";
import type { Source } from "../source/source.js";
import { fromRecords } from "./from-records.js";
import { inspectable } from "./inspectable.js";
import type { FileOptions } from "./read-file.js";
import { fromFile, registerReaders } from "./sources.js";

/** An entry holds its record several times over, with escapes, and one level deeper. */
const LIMITS = { recordBytes: 24 * DEFAULT_LIMITS.recordBytes, columns: Number.MAX_SAFE_INTEGER, jsonDepth: 5000 };

const areEntries = (input: unknown): input is readonly QuarantineEntry[] =>
  Array.isArray(input) && input.some((it) => typeof it === "object" && it !== null && "_errors" in it);

/**
 * Reads the records of a quarantine again, with their original source, line, dialect and spellings, and with any edits.
 * No row is given twice: a run refuses a quarantine that was replayed before, and an output that already has rows.
 */
export function fromQuarantine(
  input: Input | readonly Input[] | readonly QuarantineEntry[],
  replay: ReplayOptions = {},
): Source {
  registerReaders();
  const options: FileOptions = { limits: LIMITS, quote: '"', escape: '"', preferred: entryLines };
  const stored = areEntries(input)
    ? fromRecords(input, { name: "The quarantine", typed: true })
    : fromFile(input, options);
  return inspectable(replaySource(stored, replay));
}
