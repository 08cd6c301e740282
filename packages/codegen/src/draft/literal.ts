import { printable } from "@intake/core/wording";

/** Characters that a reader cannot see, or takes for a plain space. */
const INVISIBLE = /[\u00a0\u00ad\u200b\u200e\u200f\u202f\u2060\ufeff]/g;

/** Any text as a string literal, in the quotes that need fewer escapes, as formatters write it. */
export function stringLiteral(text: string): string {
  const double = printable(JSON.stringify(text)).replace(
    INVISIBLE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  if (text.split('"').length <= text.split("'").length) return double;
  const swapped = double.slice(1, -1).replace(/\\.|'/g, (part) => ({ '\\"': '"', "'": "\\'" })[part] ?? part);
  return `'${swapped}'`;
}

/** A key as it is written in an object literal. Brackets keep `__proto__` an ordinary key. */
export function propertyName(key: string): string {
  if (key === "__proto__") return '["__proto__"]';
  return /^[\p{L}_$][\p{L}\p{Mn}\p{Mc}\p{Nd}_$]*$/u.test(key) ? key : stringLiteral(key);
}
