import { wrongUnit } from "../cell/decode-number.js";
import { holds } from "../cell/types.js";
import { CURRENCY } from "../cell/unit.js";
import type { Problem } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import type { BoundColumn } from "./binding.js";

/** Each sign that several units share, with those units. Dollars and pesos are both `$`. */
const SIGNS = [/\$|[^n]d$|mxn|ars|c[lo]p|brl|uyu/i, /€|eur/i, /£|gb|egp/i, /[¥円元]|jpy|cn|rmb/i];
/** Two codes side by side, or two signs. If they differ, they are two currencies. */
const ALIKE = /^(?:[A-Z]{6}|\p{Sc}{2})$/u;

/** The currency that ends a header, or a sign anywhere in it. `ALL` and `TOP` are more often words. */
const currencyIn = (header: string): string | undefined =>
  new RegExp(`(?<!\\p{L})(?!ALL|TOP)${CURRENCY}(?=\\P{L}*$)|\\p{Sc}`, "u").exec(header.normalize("NFKC"))?.[0];

const areTwo = (a: string, b: string): boolean =>
  a !== b && (SIGNS.some((it) => it.test(a) !== it.test(b)) || ALIKE.test(a + b));

/** `wrong_unit` where a header has another currency than its field, and a warning where the Table states none. */
export function headerCurrency({ field, index, header, names, options, how }: BoundColumn): Problem | undefined {
  const found = index >= 0 && holds(field, "number") && !how.anyUnit && currencyIn(header);
  if (!found) return undefined;
  const unit = options?.unit;
  const own = unit && currencyIn(unit);
  // A Table that knows the column by no other name has stated its currency.
  if (unit ? !own || !areTwo(found, own) : names.every((name) => name.includes(found))) return undefined;
  return {
    code: unit ? "wrong_unit" : "header_currency",
    column: header,
    message: `The header ${quote(header)} ${wrongUnit(found, { unit })?.reason}`,
  };
}
