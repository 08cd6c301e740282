import { isPlainNull, orderOfFormat } from "@intake/core/cells";
import { labelIn } from "@intake/core/layout";
import { shorten } from "@intake/core/wording";
import type { FormTally } from "../tally/form-tally.js";
import type { ColumnProfile, Meaning, TextReason, ValueCount, ValueDoubt } from "../types.js";
import { numberIn, sampleOf, total } from "./evidence.js";
import { marksIn } from "./marks.js";
import { rangeOf } from "./range.js";
import { firstIn, type SightedFile, shownAs, sightingsOf } from "./sightings.js";
import { type Candidate, isRefusal, placeholdersIn, type Refusal, type Verdict } from "./verdict.js";

function isTotalLabel(value: string): boolean {
  const label = labelIn(value);
  return label?.says === "total" && label.whole;
}

const MOST_EXAMPLES = 3;
const MOST_TOP = 10;
/** An enum needs few values, each seen often. */
const ENUM = { mostMembers: 12, leastCount: 5, leastMean: 10, longest: 40 };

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
  candidate: Candidate;
  /** Null markers included. */
  forms: FormTally[];
  outcome: Verdict | Refusal | undefined;
  /** A Table takes its cells' armour off. */
  armoured: boolean;
  /** Its cells are text, as in CSV, and not typed values. */
  spelt: boolean;
  sensitive: ColumnProfile["sensitive"];
  files: readonly SightedFile[];
}

export type ValuesProfile = Omit<ColumnProfile, "header" | "key" | "missing">;

function reasonFor(refusal: Refusal, markers: readonly string[], { files, sensitive }: Judged): TextReason {
  const sightings = sightingsOf(refusal.quoted?.length ? refusal.quoted : refusal.forms, files, !!sensitive);
  const meanings = refusal.meanings
    .filter(({ pins }) => !(sensitive && pins.nulls))
    .map((meaning) => withNulls(meaning, markers));
  return { code: refusal.code, count: total(refusal.forms), example: sightings[0], sightings, meanings };
}

function basisOf({ pins }: Verdict, { settled }: Candidate): ColumnProfile["basis"] {
  // A pin that a person's answer gave may be another than the cells show.
  const order = pins.format && orderOfFormat(pins.format);
  const isOrderShown = !!order && (order === settled.dateOrder || order === settled.dottedOrder);
  const basis = isOrderShown
    ? settled.basis?.date
    : pins.decimal && pins.decimal === settled.decimal && settled.basis?.decimal;
  return basis && basis.telling > 0 ? { telling: basis.telling, lentBy: basis.lentBy } : undefined;
}

function doubtsOf({ suspicions = [] }: Verdict, nulls: readonly string[], { files, sensitive }: Judged) {
  const doubts = suspicions.map(({ forms, meanings, ...rest }): ValueDoubt => {
    const kept = meanings.map((it) => (it.pins.nulls ? withNulls(it, nulls) : it));
    return { ...rest, count: total(forms), sightings: sightingsOf(forms, files, !!sensitive), meanings: kept };
  });
  return doubts.length > 0 ? doubts : undefined;
}

/** Describes a column's plain values. `nulls` counts only the null markers among them. */
export function describeValues(judged: Judged): ValuesProfile {
  const { candidate, forms, outcome, armoured, spelt, sensitive, files } = judged;
  const verdict = outcome && !isRefusal(outcome) ? outcome : undefined;
  const refusal = outcome && isRefusal(outcome) ? outcome : undefined;
  const markers = forms.filter(({ guise }) => guise === "marker");
  const words = [...new Set(markers.map((form) => String(sampleOf(form))))].sort();
  // In text, "NA" may be Namibia.
  const values = verdict ? candidate.forms : forms.filter(({ guise }) => !spelt || guise !== "blank");
  if (values.length === 0)
    return { ...bareProfile("empty", 0), nulls: total(forms), pins: { armour: armoured || undefined } };
  const fitting = verdict ? [...verdict.fits.keys()] : values;
  const outliers = values.filter((form) => !fitting.includes(form));
  const keys = new Set(fitting.map(({ key }) => key));
  const counts = candidate.values?.filter(({ form }) => keys.has(form.key));
  const mayBeEnum = !verdict && !sensitive && (!refusal || refusal.code === "mixed_types");
  const members =
    mayBeEnum && counts && (armoured || !forms.some(({ armour }) => armour)) ? membersOf(counts, values) : undefined;
  const type = verdict?.type ?? (members ? "enum" : "text");
  const isText = ["email", "url", "uuid"].includes(type);
  const nulls = verdict ? words.filter((word) => isText || !isPlainNull(word)) : [];
  const shown = sensitive ? [] : fitting.filter(({ looks }) => !looks);
  const share = total(fitting) / total(values);
  const marks = verdict && marksIn(candidate, outliers);
  const placeholders = verdict ? (marks?.words ?? placeholdersIn(outliers)) : words;
  const hasMarks = refusal?.meanings.some(({ rejects }) => rejects !== undefined);

  const labels = verdict ? [] : (counts ?? []).filter(({ value }) => isTotalLabel(value));
  const totals = labels.reduce((sum, { count }) => sum + count, 0);

  return {
    type,
    confidence: share === 1 ? 1 : Math.min(0.99, Math.round(share * 100) / 100),
    values: total(values),
    nulls: total(forms) - total(values),
    distinct: counts?.length ?? Math.min(total(fitting), candidate.distinct),
    estimated: counts ? undefined : true,
    ...(verdict && !sensitive && rangeOf(verdict)),
    lengths: verdict && !isText ? undefined : lengthsOf(fitting),
    first: sightingsOf(values, files, !!sensitive)[0],
    examples: firstIn(shown).slice(0, MOST_EXAMPLES).map(shownAs),
    outliers: sightingsOf(outliers, files, !!sensitive),
    outlierCount: total(outliers),
    top: (sensitive ? [] : (counts ?? []))
      .filter(({ form }) => !form.looks)
      .slice(0, MOST_TOP)
      .map(({ value, count }) => ({ value: shorten(value), count })),
    sensitive,
    members,
    pins: { ...verdict?.pins, nulls: nulls.length > 0 ? nulls : undefined, armour: armoured || undefined },
    basis: verdict && basisOf(verdict, candidate),
    zones: outcome?.zones,
    whyText: refusal && (!members || hasMarks) ? reasonFor(refusal, words, judged) : undefined,
    doubts: verdict && doubtsOf(verdict, nulls, judged),
    units: verdict?.units && { key: "", seen: verdict.units, nullable: fitting.some((form) => !numberIn(form)?.unit) },
    totals: totals > 0 && totals < total(values) ? totals : undefined,
    placeholders: placeholders?.length && !(sensitive && verdict) ? placeholders : undefined,
    placeholderCount: verdict && placeholders ? (marks?.count ?? total(outliers)) : undefined,
  };
}

export function bareProfile(type: ColumnProfile["type"], values: number): ValuesProfile {
  const none = { examples: [], outliers: [], outlierCount: 0, top: [], pins: {} };
  return { type, confidence: 1, values, nulls: 0, distinct: 0, ...none };
}

function lengthsOf(forms: readonly FormTally[]): ColumnProfile["lengths"] {
  return {
    min: Math.min(...forms.map(({ shortest }) => shortest)),
    max: Math.max(...forms.map(({ longest }) => longest)),
  };
}

/** Under any other meaning, the markers that text keeps would be null. */
function withNulls(meaning: Meaning, markers: readonly string[]): Meaning {
  const nulls = [...markers.filter((word) => !isPlainNull(word)), ...(meaning.pins.nulls ?? [])];
  return {
    ...meaning,
    ...(markers.length > 0 && { nullable: true }),
    pins: { ...meaning.pins, nulls: nulls.length > 0 ? nulls : undefined },
  };
}
