import { type Choice, type Review, reviewLines } from "../draft/review.js";
import { chainOf, makerOf } from "./module/chain.js";
import { editType } from "./module/edit-type.js";
import { valueOf } from "./module/lists.js";
import type { FieldSite } from "./module/shape.js";
import { type ModuleSource, spliced } from "./module/source.js";

/** A choice as an edit of the property that its mark stands on, if it can be one. */
function onProperty(source: ModuleSource, { property, type }: FieldSite, choice: Choice): Choice | undefined {
  const whole = property && valueOf(property);
  if (!whole || !type) return undefined;
  if (!choice.zod) return choice;
  const splices = editType(source, type, choice.zod);
  if (splices.length === 0) return undefined;
  if (type === whole) return choice;

  // The edit is to an array's items, so the choice spells out the whole array.
  const chain = chainOf(source, whole);
  const [from, to] = [chain.root.getStart(), chain.root.end];
  if (makerOf(source, chain).name !== "array" || splices.some(({ start, end }) => start < from || end > to))
    return undefined;
  const shifted = splices.map(({ start, end, text }) => ({ start: start - from, end: end - from, text }));
  const zod = spliced(chain.root.getText(), shifted);
  return zod.includes("\n") ? undefined : { ...choice, zod };
}

/** A choice that `resolveMark` could not make is put into words. `made` has each of the others. */
function withAdvice({ text, choices }: Review, made: readonly (Choice | undefined)[]): Review {
  const [, ...byHand] = reviewLines({ text: "", choices: choices.filter((_, i) => !made[i]) });
  const advice = byHand.map((line) => ` ${line.replace(/^\/\/ +- /, "")}.`).join("");
  return { text: text + advice, choices: made.filter((choice) => choice !== undefined) };
}

/** A review for one field of a module. `ownsColumn` is false where other Tables share that field's options. */
export function fitted(source: ModuleSource, place: FieldSite, review: Review, ownsColumn: boolean): Review {
  const made = review.choices.map((it) => (it.options && !ownsColumn ? undefined : onProperty(source, place, it)));
  return withAdvice(review, made);
}

/** A review for a field that other Tables share, which stands above its entry in `columns`, or else above the Table. */
export function fittedToColumn({ text, choices }: Review, onEntry: boolean): Review {
  const made = choices.map((it) => (it.zod || (it.options && !onEntry) ? undefined : it));
  const labelled = choices.map((it) => (it.zod ? { ...it, label: `${it.label}, for every sender` } : it));
  return withAdvice({ text, choices: labelled }, made);
}
