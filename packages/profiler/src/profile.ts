import type { Source } from "@intake/core";
import type { ProfileOptions } from "./options.js";
import { countFiles } from "./read/files.js";
import { Sample } from "./sample.js";
import { linkTables } from "./sets/links.js";
import { sampleFor } from "./sets/shapes.js";
import type { Profile } from "./types.js";

/**
 * Reads a Source from end to end, once and in bounded memory, and says what is in it. Several files make one Profile.
 * Cells are judged by the decoders that a run uses, so a draft and a run cannot disagree.
 */
export async function profile(source: Source, options: ProfileOptions = {}): Promise<Profile> {
  const sample = new Sample(options);
  for await (const counted of countFiles(source, options)) sample.add(counted);
  return sample.profile();
}

/**
 * The same for files, sheets or archive members that may be of different shapes, as in a GTFS feed. Each shape gets a
 * Profile, and a column whose values are the keys of another says so in `refersTo`.
 */
export async function profileTables(source: Source, options: ProfileOptions = {}): Promise<Profile[]> {
  const samples: Sample[] = [];
  for await (const counted of countFiles(source, options)) {
    const sample = sampleFor(counted, samples) ?? new Sample(options);
    if (!samples.includes(sample)) samples.push(sample);
    sample.add(counted);
  }
  return samples.length > 0 ? linkTables(samples) : [new Sample(options).profile()];
}
