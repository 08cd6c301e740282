// Which column of a set of tables holds the keys of which other.
import { headerWords } from "@intake/core/wording";
import { tableName } from "../file-name.js";
import { isCodeHeader } from "../infer/header.js";
import type { Sample } from "../sample.js";
import type { ColumnTally } from "../tally/column.js";
import { addToSketch, emptySketch, estimateDistinct, mergeSketch, type Sketch } from "../tally/sketch.js";
import type { ColumnProfile, Profile } from "../types.js";

/** The share of a child's values that may have no parent. A sample has its orphans too. */
const MOST_ORPHANS = 0.1;
/** An estimate of distinct values is this close to the truth, at three standard errors. */
const ESTIMATE_MARGIN = 0.05;
const KEY_TYPES = ["integer", "text", "enum", "uuid"];

interface Column {
  table: number;
  /** The words of its table's name, run together. */
  owner: string;
  /** The same of its header. */
  name: string;
  profile: ColumnProfile;
  tally: ColumnTally;
}

const squeezed = (text: string): string => headerWords(text).join("").toLowerCase();

const isKey = ({ profile: { values, distinct, estimated, nulls, missing } }: Column): boolean =>
  nulls + missing === 0 && distinct >= values * (estimated ? 1 - ESTIMATE_MARGIN : 1);

/** Whether a name such as `route_id` speaks of a table such as `routes` or `agencies`. */
function speaksOf(name: string, { owner }: Column): boolean {
  const stem = owner.replace(/(?:ies|es|s|y|e)$/, "");
  return stem !== "" && name.startsWith(stem) && name.length - stem.length <= "ies_number".length;
}

/** `route_id` may refer to the `route_id` or the `id` of routes, and to a `route_id` that another table has once each. */
function isNamedFor(child: Column, parent: Column): boolean {
  if (child.name !== parent.name)
    return parent.name === "id" && child.name.endsWith("id") && speaksOf(child.name, parent);
  if (speaksOf(child.name, parent)) return !speaksOf(child.name, child) || !isKey(child);
  return child.name !== "id" && isCodeHeader(child.profile.header) && !isKey(child);
}

function sketchOf(...tallies: ColumnTally[]): Sketch {
  const all = emptySketch();
  for (const { values, sketch } of tallies) {
    if (sketch) mergeSketch(all, sketch);
    for (const value of values?.keys() ?? []) addToSketch(all, String(value));
  }
  return all;
}

function holds({ tally: parent }: Column, { tally: child, profile }: Column): boolean {
  const keys = parent.values && new Set([...parent.values.keys()].map(String));
  const orphans =
    keys && child.values
      ? [...child.values.keys()].filter((value) => !keys.has(String(value))).length
      : estimateDistinct(sketchOf(parent, child)) - estimateDistinct(sketchOf(parent));
  return orphans <= Math.max(profile.distinct > 2 ? 1 : 0, profile.distinct * MOST_ORPHANS);
}

/** A key of the next file may be any of the parent's, so the child takes the parent's type and is no enum. */
function link({ profile }: Column, parent: Column): void {
  profile.refersTo = { table: parent.table, key: parent.profile.key };
  if (profile.type === parent.profile.type || parent.profile.type !== "text") return;
  const { armour, nulls } = profile.pins;
  const pins = { ...(armour && { armour }), ...(nulls && { nulls }) };
  Object.assign(profile, { type: "text", confidence: 1, outliers: [], outlierCount: 0, pins });
  for (const stale of ["members", "doubts", "min", "max", "histogram"] as const) delete profile[stale];
}

/** The Profile of each sample, with `refersTo` where names and values both show a reference. */
export function linkTables(samples: readonly Sample[]): Profile[] {
  const profiles = samples.map((sample) => sample.profile());
  const columns = profiles.flatMap(({ files, columns }, table) =>
    columns.flatMap((profile, i): Column[] => {
      const [owner, name] = [squeezed(tableName(files[0])), squeezed(profile.header)];
      return KEY_TYPES.includes(profile.type)
        ? [{ table, owner, name, profile, tally: samples[table].columns[i].tally }]
        : [];
    }),
  );
  const keys = samples.length > 1 ? columns.filter(isKey) : [];
  for (const child of columns) {
    const parents = keys.filter((it) => it.table !== child.table && isNamedFor(child, it) && holds(it, child));
    const parent = parents.find((it) => speaksOf(child.name, it)) ?? parents[0];
    if (parent) link(child, parent);
  }
  return profiles;
}
