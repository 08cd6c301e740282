import { IntakeError } from "@intake/core";
import { counted } from "@intake/core/wording";
import { fileName, type Profile, wordsOfFile } from "@intake/profiler";
import { draftFields } from "./field.js";
import { parentsFirst, partPins, referencesReview, tableNames } from "./set.js";
import { draftTable } from "./table.js";
import type { DraftField, DraftOptions } from "./types.js";
import { namesOfTables, writeModule } from "./write-module.js";

/** A drafted module. */
export interface Draft {
  text: string;
  fields: DraftField[];
}

const MOST_NAMED_FILES = 3;

/** Such as `orders.csv (40 records)`. */
export function sampleName(profiles: readonly Profile[]): string {
  const all = [...new Set(profiles.flatMap(({ files }) => files.map(({ source }) => fileName(source))))];
  const names = all.slice(0, MOST_NAMED_FILES);
  if (all.length > names.length) names.push(`and ${all.length - names.length} more`);
  const records = profiles.reduce((sum, { records }) => sum + records, 0);
  return `${names.join(", ")} (${counted(records, "record")})`;
}

/** Whether a Profile has a column and a readable record, without which `draftModule` refuses. */
export function canDraft({ columns, records, damaged }: Profile): boolean {
  return columns.length > 0 && records > damaged;
}

export function refuseEmpty(profile: Profile): void {
  if (canDraft(profile)) return;
  const cause = profile.issues.find(({ column }) => column === undefined)?.message ?? "The records have no keys.";
  throw new IntakeError("nothing_to_infer", `There is nothing to infer from: ${cause}`);
}

/** Drafts the module for a Profile: a zod object, its type and a Table. The same Profile gives the same text. */
export function draftModule(profile: Profile, options: DraftOptions = {}): Draft {
  refuseEmpty(profile);
  const fields = draftFields(profile);
  const name = options.name ?? wordsOfFile(fileName(profile.files[0].source));
  const tables = [{ name, fields, ...draftTable(profile) }];
  return { text: writeModule({ from: sampleName([profile]), tables }, options), fields };
}

/** A drafted module with several Tables. */
export interface SetDraft {
  text: string;
  /** Each parent before its children. A Profile with no record has none. */
  tables: { export: string; profile: Profile; fields: DraftField[] }[];
}

/** Drafts one module for the Profiles of `profileTables`, with a Table for each that is named after its file. */
export function draftTables(profiles: readonly Profile[], options: DraftOptions = {}): SetDraft {
  const order = parentsFirst(profiles).filter((i) => canDraft(profiles[i]));
  if (order.length === 0) refuseEmpty(profiles[0]);
  const names = tableNames(order.map((i) => profiles[i].files[0]));
  const exported = new Map(namesOfTables(names).map(({ table }, place) => [order[place], table]));
  const tables = order.map((i, place) => {
    const [profile, fields] = [profiles[i], draftFields(profiles[i])];
    const { options, evidence, reviews = [] } = draftTable(profile);
    // A Table can only name one that stands above it.
    const above = new Map([...exported].slice(0, place));
    return {
      name: names[place],
      fields,
      evidence,
      options: { ...options, ...partPins(profile) },
      reviews: [...reviews, ...referencesReview(profile, above)],
    };
  });
  return {
    text: writeModule({ from: sampleName(profiles), tables }, options),
    tables: order.map((i, place) => ({
      export: exported.get(i) ?? "",
      profile: profiles[i],
      fields: tables[place].fields,
    })),
  };
}
