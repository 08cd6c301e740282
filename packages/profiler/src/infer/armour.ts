import { unarmour } from "@intake/core/cells";
import type { Cell } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import { isMarker, total } from "./evidence.js";

/** What is inside a cell's armour, if it has any. */
export const bareCell = (cell: Cell): Cell => (typeof cell === "string" && unarmour(cell)?.text.trim()) || cell;

/** Whether a column's armour should come off: most of its wrapped cells plainly need it, or some do and all are wrapped. */
export function isArmoured(forms: readonly FormTally[]): boolean {
  const plain = total(forms.filter(({ armour }) => armour === "plain"));
  const wrapped = total(forms.filter(({ armour }) => armour));
  return plain * 2 > wrapped || (plain > 0 && forms.every((form) => form.armour || isMarker(form)));
}

function opened(form: FormTally): FormTally {
  const first = form.first.map((seen) => ({ ...seen, cell: bareCell(seen.cell) }));
  const shed = String(form.first[0].cell).length - String(first[0].cell).length;
  return { ...form, first, shortest: Math.max(0, form.shortest - shed), longest: form.longest - shed };
}

/** A column's Forms as a run will see them: what is inside their armour, or else text that has an apostrophe. */
export function withoutArmour(forms: readonly FormTally[], armoured = isArmoured(forms)): FormTally[] {
  return forms.map((form) => {
    if (!form.armour) return form;
    return armoured ? opened(form) : { ...form, type: "text", guise: "code", spreads: [] };
  });
}
