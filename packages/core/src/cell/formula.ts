import { readNumber } from "./number.js";

const TRIGGER = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** Phone numbers and lone signs hold no name or reference, so a spreadsheet can make nothing harmful of them. */
const HARMLESS = /^[+-][\d ()./-]*$/;

function isFormula(text: string): boolean {
  return TRIGGER.test(text) && !HARMLESS.test(text) && !(/^[+-]/.test(text) && readNumber(text));
}

/** Puts an apostrophe before text that a spreadsheet would run. Text that looks guarded gets one too, so `unguard` is exact. */
export function guard(text: string): string {
  return isFormula(text) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text[0] === "'" && isFormula(text.slice(1)) ? text.slice(1) : text;
}
