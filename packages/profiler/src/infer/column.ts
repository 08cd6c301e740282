import { readDate, type Spelling, settleSpellings } from "@intake/core/cells";
import { type ColumnTally, type ObjectTally, pool } from "../tally/column.js";
import { readCell } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import { privateKind } from "../tally/private.js";
import { estimateDistinct } from "../tally/sketch.js";
import type { ColumnProfile } from "../types.js";
import { bareCell, isArmoured, withoutArmour } from "./armour.js";
import { evidenceOf, isMarker, sampleOf } from "./evidence.js";
import { privateHeader } from "./header.js";
import { judgeNestedText, judgeSpelt, judgeTyped } from "./judge.js";
import { sensitivityOf } from "./sensitive.js";
import type { SightedFile } from "./sightings.js";
import { bareProfile, describeValues, type ValuesProfile } from "./values.js";
import { type Candidate, type CountedValue, isRefusal } from "./verdict.js";

/** What lies deeper is not described: nobody could review its type, and compilers give up on it. */
const DEEPEST = 24;

/** Where a column stands. */
export interface ColumnContext {
  /** The name that tells what it holds: its own or, for an array's items, the array's. */
  name: string;
  /** How many records, or objects around it, could have had it. */
  chances: number;
  /** How many objects and arrays are around it. */
  depth: number;
  /** Its keys came from many objects in no fixed order, so they are sorted. */
  pooled?: boolean;
  /** Everything in it is private. */
  sensitive?: ColumnProfile["sensitive"];
  /** Its spelling, with what its neighbours add. */
  settled: Spelling;
  answers: Candidate["answers"];
  files: readonly SightedFile[];
}

/** A column's Forms, in an order that does not depend on how the file was shared out. */
export function formsOf({ forms }: ColumnTally): FormTally[] {
  return [...forms].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, form]) => form);
}

/** A column's different values, commonest first, unless there were too many to count each. */
function countedValues({ values }: ColumnTally, armoured: boolean): CountedValue[] | undefined {
  if (!values) return undefined;
  const counted = new Map<string, CountedValue>();
  for (const [cell, { count, line, record }] of values) {
    const value = String(armoured ? bareCell(cell) : cell);
    const known = counted.get(`${typeof cell} ${value}`);
    if (known) known.count += count;
    else counted.set(`${typeof cell} ${value}`, { value, count, line, record, form: readCell(cell) });
  }
  return [...counted.values()].sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
}

function valuesProfile(tally: ColumnTally, tallied: FormTally[], typed: boolean, place: ColumnContext): ValuesProfile {
  const { name: header, settled, answers, files } = place;
  const nested = place.depth > 0;
  const armoured = !typed && !nested && isArmoured(tallied);
  const forms = withoutArmour(tallied, armoured);
  const [own] = settleSpellings([evidenceOf(forms)]);
  const values = countedValues(tally, armoured);
  const candidate: Candidate = {
    header,
    forms: typed ? forms : forms.filter((form) => !isMarker(form)),
    own,
    settled: nested ? own : settled,
    answers,
    values,
    distinct: tally.sketch ? estimateDistinct(tally.sketch) : (values?.length ?? 0),
  };
  const outcome = typed ? judgeTyped(candidate) : nested ? judgeNestedText(candidate) : judgeSpelt(candidate);
  const type = outcome && !isRefusal(outcome) ? outcome.type : "text";
  const sensitive = place.sensitive ?? sensitivityOf(header, type, candidate.forms);
  return describeValues({ candidate, forms, outcome, armoured, spelt: !typed, sensitive, files });
}

const isDataKey = (key: string): boolean => /^[\da-f-]{16,}$|^\d+$/i.test(key) || !!readDate(key);

/** Whether an object is a map from ids, dates or the like, whose next file will have other keys. */
function keysAreData({ count, keys, pooled }: ObjectTally): boolean {
  const names = [...keys.keys()];
  const uses = [...keys.values()].reduce((sum, { cells }) => sum + cells, 0);
  const rare = names.length >= 50 && uses < names.length * 2 && uses * 10 < count * names.length;
  return !!pooled || rare || names.some(privateKind) || (names.length >= 5 && names.every(isDataKey));
}

function objectProfile(objects: ObjectTally, room: number, place: ColumnContext): ValuesProfile {
  const profile = bareProfile("object", objects.count);
  if (objects.keys.size === 0 || keysAreData(objects)) {
    const values = pool(objects, room);
    return { ...profile, items: profileColumn("", values, { ...place, chances: values.cells, pooled: true }) };
  }
  const keys = place.pooled ? [...objects.keys].sort(([a], [b]) => (a < b ? -1 : 1)) : [...objects.keys];
  const columns = keys.map(([key, tally]) =>
    profileColumn(key, tally, { ...place, name: key, chances: objects.count }),
  );
  return { ...profile, columns };
}

/** One profile for each kind of value that a column has. */
function variantsOf(tally: ColumnTally, place: ColumnContext): ValuesProfile[] {
  const { objects, arrays } = tally;
  const forms = formsOf(tally);
  const typed = forms.every(({ setting }) => setting?.typed);
  const kindOf = (form: FormTally): string => (typeof sampleOf(form)).replace("bigint", "number");
  const kinds = ["string", "number", "boolean"].map((kind) => forms.filter((form) => kindOf(form) === kind));
  const groups = (typed ? kinds : [forms]).filter((group) => group.length > 0);
  const variants = groups.map((group) => valuesProfile(tally, group, typed, place));

  const secret = privateHeader(place.name) === "secret" ? "secret" : undefined;
  const inside: ColumnContext = { ...place, depth: place.depth + 1, settled: {}, sensitive: place.sensitive ?? secret };
  const followed = inside.depth <= DEEPEST;
  if (objects)
    variants.push(followed ? objectProfile(objects, tally.room, inside) : bareProfile("object", objects.count));
  if (arrays) {
    const items = followed ? profileColumn("", arrays.items, { ...inside, chances: arrays.items.cells }) : undefined;
    variants.push({ ...bareProfile("array", arrays.count), lengths: { min: arrays.fewest, max: arrays.most }, items });
  }
  return variants.sort((a, b) => b.values - a.values);
}

/** Says what a column holds. Its key is its header, for the caller to change. */
export function profileColumn(header: string, tally: ColumnTally, place: ColumnContext): ColumnProfile {
  const variants = variantsOf(tally, place);
  const [commonest = bareProfile("empty", 0)] = variants;
  const names = { header, key: header, nested: place.depth > 0 || undefined };
  const gaps = { nulls: commonest.nulls + tally.nulls, missing: place.chances - tally.cells };
  if (variants.length <= 1) return Object.assign(names, commonest, gaps);
  const values = variants.reduce((sum, variant) => sum + variant.values, 0);
  return {
    ...names,
    ...commonest,
    ...gaps,
    // What is nested stands only in its variant, or the Profile would double at each level.
    columns: undefined,
    items: undefined,
    values,
    confidence: Math.min(0.99, Math.round((commonest.values / values) * 100) / 100),
    variants: variants.map((variant) => ({ ...names, ...variant, missing: 0 })),
  };
}
