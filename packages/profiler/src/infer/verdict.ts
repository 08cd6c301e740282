import { type Decoding, Failure, inProportion, type Spelling } from "@intake/core/cells";
import type { ProfileOptions } from "../options.js";
import type { Form } from "../tally/form.js";
import type { FormTally, Whereabouts } from "../tally/form-tally.js";
import type { ColumnProfile, Meaning, TextReason, ValueDoubt } from "../types.js";
import { sampleOf, total } from "./evidence.js";

/** A column whose type is to be chosen. */
export interface Candidate {
  header: string;
  /** Its Forms, without the null markers. */
  forms: FormTally[];
  /** What its own cells show of its spelling. */
  own: Spelling;
  /** The same, with what its neighbours add. */
  settled: Spelling;
  answers: Pick<ProfileOptions, "dateOrder" | "decimal">;
  /** Its different values with their Forms' keys, unless there are too many to count each. */
  values: readonly CountedValue[] | undefined;
  /** How many different values it has. */
  distinct: number;
}

/** One of a column's different values. */
export interface CountedValue extends Whereabouts {
  value: string;
  count: number;
  form: Form;
}

/** A ValueDoubt, with the Forms that show it. */
export interface Suspicion extends Pick<ValueDoubt, "code" | "meanings" | "lentBy"> {
  forms: FormTally[];
}

/** A column's type, and the Forms that have it, each with the value of its sample. */
export interface Verdict extends Pick<ColumnProfile, "type" | "pins" | "zones"> {
  fits: Map<FormTally, unknown>;
  suspicions?: Suspicion[];
  /** The currencies, where there are several. */
  units?: string[];
}

/** Why a column cannot have the type that most of its cells suggest. */
export interface Refusal extends Pick<ColumnProfile, "zones"> {
  code: TextReason["code"];
  /** The cells that show it. */
  forms: FormTally[];
  /** The cells to quote, where those are others. */
  quoted?: FormTally[];
  meanings: Meaning[];
}

export const isRefusal = (outcome: Verdict | Refusal): outcome is Refusal => "code" in outcome;

/** How a run reads a Form's file where the Table pins nothing. */
export function asRunReads({ setting }: FormTally): Decoding {
  return { ...setting?.head, semicolons: setting?.delimiter === ";" };
}

/** Decodes the sample of each Form, and gives those that have a value. */
export function tryForms(
  forms: readonly FormTally[],
  decoderFor: (form: FormTally) => (cell: unknown) => unknown,
): Verdict["fits"] {
  const decoded = forms.map((form): [FormTally, unknown] => [form, decoderFor(form)(sampleOf(form))]);
  return new Map(decoded.filter(([, value]) => !(value instanceof Failure)));
}

/** How many different values some Forms hold, or at most hold. */
export function distinctIn({ values, distinct }: Candidate, forms: readonly FormTally[]): number {
  const keys = new Set(forms.map(({ key }) => key));
  return values ? values.filter(({ form }) => keys.has(form.key)).length : Math.min(distinct, total(forms));
}

/** Whether so many telling cells are too few to settle the cells of some Forms, which have two meanings. */
export function isThin(candidate: Candidate, open: readonly FormTally[], telling: number): boolean {
  return !inProportion(distinctIn(candidate, open), telling);
}

/** Whether the files of a profile each show their own choice, so that no pin would fit them all. */
export function filesDiffer(forms: readonly FormTally[], choice: keyof Spelling): boolean {
  return new Set(forms.flatMap(({ setting }) => setting?.own[choice] ?? [])).size > 1;
}

/** The one or two words, such as "Pending", that are all that some Forms hold. */
export function placeholdersIn(forms: readonly FormTally[]): string[] | undefined {
  const words = new Set(forms.flatMap(({ first }) => first.map(({ cell }) => String(cell))));
  const plain = forms.every(({ guise, looks, longest }) => guise === "word" && !looks && longest <= 24);
  return plain && words.size > 0 && words.size <= 2 ? [...words].sort() : undefined;
}

/**
 * Whether so few cells misfit that they are mistakes, and no second kind of value. A small sample is allowed a typo or
 * two, and a word that stands in for a missing value counts for less than cells that all differ.
 */
export function isClearMajority(all: readonly FormTally[], misfits: readonly FormTally[]): boolean {
  const [cells, wrong] = [total(all), total(misfits)];
  const standIns = placeholdersIn(misfits)?.every((word) => !/^\p{L}{1,2}$/u.test(word));
  if (standIns) return wrong <= cells * 0.25;
  return wrong <= cells * (wrong === 1 ? 0.2 : wrong <= 3 ? 0.15 : 0.1);
}

/** The column as text, which takes every cell and needs none of its pins. */
export function asText(name: string, { pins }: Verdict): Meaning {
  const unpins = (Object.keys(pins) as (keyof Meaning["pins"])[]).filter((pin) => pins[pin] !== undefined);
  return { name, type: "text", pins: {}, unpins };
}
