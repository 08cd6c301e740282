import { isPlainNull } from "@intake/core/cells";
import { hasBareLabel } from "@intake/core/layout";
import { MASK, shorten } from "@intake/core/wording";
import type { ColumnTally } from "../tally/column.js";
import { readCell } from "../tally/form.js";
import { earliest, type FirstSeen, type FormTally } from "../tally/form-tally.js";
import { estimateDistinct } from "../tally/sketch.js";
import type { ColumnProfile, Sighting, ValueCount } from "../types.js";
import { sampleOf, total } from "./evidence.js";
import { rangeOf } from "./range.js";
import { isRefusal, placeholdersIn, type Refusal, type Verdict } from "./verdict.js";

const MOST_EXAMPLES = 3;
const MOST_TOP = 10;
/** An enum needs few values, each seen often. */
const ENUM = { mostMembers: 12, leastCount: 5, leastMean: 10, longest: 40 };

const firstIn = (forms: readonly FormTally[]): FirstSeen[] => earliest(forms.flatMap(({ first }) => first));

/** The first cells of some Forms. One that looks private is masked in any column, as it may have slipped there. */
function sightingsOf(forms: readonly FormTally[], sources: readonly string[], masked: boolean): Sighting[] {
  const hidden = new Set(forms.flatMap(({ looks, first }) => (looks || masked ? first : [])));
  return firstIn(forms).map((seen) => ({
    ...(sources.length > 1 && { source: sources[seen.file] }),
    line: seen.line,
    cell: hidden.has(seen) ? MASK : shorten(String(seen.cell)),
  }));
}

/** The values of some Forms with their counts, commonest first, unless there were too many to count each. */
function countsOf({ values, dated }: ColumnTally, forms: readonly FormTally[]) {
  if (!values) return undefined;
  const keys = new Set(forms.map(({ key }) => key));
  return [...values]
    .map(([cell, { count }]) => ({ value: String(cell), count, form: readCell(cell, dated) }))
    .filter(({ form }) => keys.has(form.key))
    .sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
}

function membersOf(counts: readonly ValueCount[], forms: readonly FormTally[]): string[] | undefined {
  const members = counts.map(({ value }) => value).sort();
  const few = members.length >= 2 && members.length <= ENUM.mostMembers;
  const often =
    counts.every(({ count }) => count >= ENUM.leastCount) && total(forms) >= members.length * ENUM.leastMean;
  const words = forms.every((form) => !form.looks && form.shortest > 0 && form.longest <= ENUM.longest);
  const spelt = forms.every((form) => typeof sampleOf(form) === "string");
  const distinct = new Set(members.map((member) => member.toLowerCase())).size === members.length;
  return few && often && words && spelt && distinct ? members : undefined;
}

/** What is known of a column's plain values, once they have been judged. */
export interface Judged {
  tally: ColumnTally;
  /** Null markers included. */
  forms: FormTally[];
  outcome: Verdict | Refusal | undefined;
  sensitive: ColumnProfile["sensitive"];
  sources: readonly string[];
}

export type ValuesProfile = Omit<ColumnProfile, "header" | "key" | "missing">;

/** Describes a column's plain values. `nulls` counts only the null markers among them. */
export function describeValues({ tally, forms, outcome, sensitive, sources }: Judged): ValuesProfile {
  const verdict = outcome && !isRefusal(outcome) ? outcome : undefined;
  const refusal = outcome && isRefusal(outcome) ? outcome : undefined;
  const markers = forms.filter(({ kind }) => kind === "marker");
  const words = [...new Set(markers.map((form) => String(sampleOf(form))))].sort();
  // In text, "NA" may be Namibia.
  const values = verdict ? forms.filter(({ kind }) => kind !== "marker") : forms;
  const fitting = verdict ? [...verdict.fits.keys()] : values;
  const outliers = values.filter((form) => !fitting.includes(form));
  const counts = countsOf(tally, fitting);
  const mayBeEnum = !verdict && !sensitive && (!refusal || refusal.code === "mixed_types");
  const members = mayBeEnum && counts ? membersOf(counts, forms) : undefined;
  const type = verdict?.type ?? (members ? "enum" : "text");
  const isText = ["email", "url", "uuid"].includes(type);
  const nulls = verdict ? words.filter((word) => isText || !isPlainNull(word)) : [];
  const shown = sensitive ? [] : fitting.filter(({ looks }) => !looks);
  const [example] = refusal ? sightingsOf(refusal.forms, sources, !!sensitive) : [];
  const share = total(fitting) / total(values);
  const placeholders = verdict ? placeholdersIn(outliers) : words;

  const labels = verdict ? [] : (counts ?? []).filter(({ value }) => hasBareLabel([value]));
  const totals = labels.reduce((sum, { count }) => sum + count, 0);

  return {
    type,
    confidence: share === 1 ? 1 : Math.min(0.99, Math.round(share * 100) / 100),
    values: total(values),
    nulls: total(forms) - total(values),
    distinct: tally.sketch ? Math.min(total(fitting), estimateDistinct(tally.sketch)) : (counts?.length ?? 0),
    estimated: tally.sketch && true,
    ...(verdict && !sensitive && rangeOf(verdict)),
    lengths: verdict && !isText ? undefined : lengthsOf(fitting),
    examples: firstIn(shown)
      .slice(0, MOST_EXAMPLES)
      .map(({ cell }) => shorten(String(cell))),
    outliers: sightingsOf(outliers, sources, !!sensitive),
    outlierCount: total(outliers),
    top: (sensitive ? [] : (counts ?? []))
      .filter(({ form }) => !form.looks)
      .slice(0, MOST_TOP)
      .map(({ value, count }) => ({ value: shorten(value), count })),
    sensitive,
    members,
    pins: { ...verdict?.pins, nulls: nulls.length > 0 ? nulls : undefined },
    zones: outcome?.zones,
    whyText:
      refusal && !members
        ? { code: refusal.code, count: total(refusal.forms), example, meanings: withNulls(refusal, words) }
        : undefined,
    otherMeaning: verdict?.otherMeaning,
    totals: totals > 0 && totals < total(values) ? totals : undefined,
    placeholders: placeholders?.length && !(sensitive && verdict) ? placeholders : undefined,
  };
}

function lengthsOf(forms: readonly FormTally[]): ColumnProfile["lengths"] {
  return {
    min: Math.min(...forms.map(({ shortest }) => shortest)),
    max: Math.max(...forms.map(({ longest }) => longest)),
  };
}

/** Under any other meaning, the markers that text keeps would be null. */
function withNulls({ meanings }: Refusal, markers: readonly string[]): Refusal["meanings"] {
  const nulls = markers.filter((word) => !isPlainNull(word));
  return meanings.map((meaning) => ({
    ...meaning,
    ...(markers.length > 0 && { nullable: true }),
    pins: { ...meaning.pins, nulls: nulls.length > 0 ? nulls : undefined },
  }));
}
