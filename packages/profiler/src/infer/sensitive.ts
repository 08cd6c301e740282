import type { FormTally } from "../tally/form-tally.js";
import type { Private } from "../tally/private.js";
import type { ColumnType } from "../types.js";
import { total } from "./evidence.js";
import { privateHeader } from "./header.js";

/** The share of cells that makes a column private. One random id in ten passes for a card number. */
const LEAST_SHARE: Record<Private, number> = { email: 0.1, secret: 0.1, phone: 0.3, card: 0.5 };

/** What is private in a column, going by its cells and then by its header. */
export function sensitivityOf(header: string, type: ColumnType, forms: readonly FormTally[]): Private | undefined {
  const shown = (Object.keys(LEAST_SHARE) as Private[]).find((kind) => {
    const count = total(forms.filter(({ looks }) => looks === kind));
    // Among amounts, a plus sign is only a sign.
    const signed = kind === "phone" && ["integer", "number", "decimal"].includes(type);
    return !signed && count > 0 && count >= total(forms) * LEAST_SHARE[kind];
  });
  if (shown) return shown;
  const named = privateHeader(header);
  if (["boolean", "date", "datetime", "time"].includes(type)) return undefined;
  // "Mobile" above small numbers or short words is a count or a channel. A PIN is small, and still a secret.
  const short = forms.length > 0 && forms.every(({ longest }) => longest < 6);
  return named === "secret" || !(short || type === "number" || type === "decimal") ? named : undefined;
}
