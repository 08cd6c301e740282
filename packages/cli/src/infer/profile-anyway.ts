import { type Alternative, choiceOf, IntakeError } from "@intake/core";
import { type Profile, profile } from "@intake/profiler";
import { readingWords } from "../flags/reading.js";
import type { ProfilingFlags } from "./flags.js";
import { profileFiles } from "./profile-files.js";

/** The part of a file that is likeliest to be wanted, and the line that each part starts on. */
function partToRead(error: IntakeError): { flags: ProfilingFlags; lines: number[] } | undefined {
  const advised = error.code === "records_above_header" && /--header-line (\d+)/.exec(error.message)?.[1];
  if (advised) return { flags: { headerLine: Number(advised) }, lines: [Number(advised)] };
  const choice = choiceOf(error);
  if (!choice) return undefined;
  const size = ({ lines }: Alternative): number => (lines ? (lines[1] ?? Number.MAX_SAFE_INTEGER) - lines[0] : 0);
  const [{ value }] = choice.among.toSorted((a, b) => size(b) - size(a));
  return {
    flags: { [choice.option]: choice.option === "sheet" ? [String(value)] : value },
    lines: choice.among.flatMap(({ lines }) => lines?.[0] ?? []),
  };
}

/** A run must be told which of a file's tables to read. A person profiles a file to learn just that, so this picks one. */
export async function profileAnyway(files: readonly string[], flags: ProfilingFlags): Promise<Profile> {
  try {
    return await profileFiles(files, flags, profile);
  } catch (error) {
    // Standard input cannot be read again.
    if (!(error instanceof IntakeError) || files.includes("-")) throw error;
    const part = partToRead(error);
    if (!part || Object.keys(part.flags).some((name) => name in flags)) throw error;
    const found = await profileAnyway(files, { ...flags, ...part.flags });
    const message = `${error.message} This profile was made with ${readingWords(part.flags).join(" ")}.`;
    const sightings = part.lines.map((line) => ({ line }));
    return {
      ...found,
      issues: [{ code: error.code, message, count: sightings.length || 1, sightings }, ...found.issues],
    };
  }
}
