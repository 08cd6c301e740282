import type { ColumnProfile } from "../types.js";

export type Private = NonNullable<ColumnProfile["sensitive"]>;

const EMAIL = /[^\s@]@[^\s@.]{1,63}\.[^\s@.]/;
const PHONE =
  /^(?:\+\d[\d ()./-]{6,22}|(?:\(\d{2,5}\) ?|(?:1[ .-])?\d{3}[ .-])\d{3,4}[ .-]\d{4}|0\d{1,4}(?: \d{2,8}){1,4})(?: ?(?:x|ext\.?) ?\d{1,6})?$/;
const CARD = /^[2-6]\d{3}(?:[ -]?\d){9,15}$/;
const TOKEN =
  /^(?:Bearer |[sprw]k[-_]\w{2,8}[-_]\w{8}|sk-\w{16}|gh[pousr]_\w{16}|github_pat_|glpat-|xox[a-z]-|A[KS]IA[A-Z\d]{16}|AIza[\w-]{20}|eyJ[\w-]{8,}\.|-----BEGIN |\$(?:2[aby]|argon2\w*)\$|[a-z][a-z\d+]{1,20}:\/\/[^\s/:@]{0,99}:[^\s/@]{1,99}@|\d{3}-\d\d-\d{4}$)/;
const BASE64 = /^[\w+/-]{32,}={0,2}$/;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let i = 0; i < digits.length; i++) {
    const digit = Number(digits[digits.length - 1 - i]) * (i % 2 === 0 ? 1 : 2);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

/** Words and hexadecimal ids seldom switch between lower case, upper case and digits as often as random keys do. */
function looksRandom(cell: string): boolean {
  if (!BASE64.test(cell) || !/\d/.test(cell) || !/[a-z]/.test(cell) || !/[A-Z]/.test(cell)) return false;
  return (cell.match(/[a-z]+|[A-Z][a-z]*|\d+/g)?.length ?? 0) * 3 > cell.length;
}

/** What a cell looks like, if it is something that must not be copied into a draft or a page. */
export function privateKind(cell: string): Private | undefined {
  if (cell.length < 6) return undefined;
  if (TOKEN.test(cell)) return "secret";
  if (cell.includes("@")) return EMAIL.test(cell) ? "email" : undefined;
  if (CARD.test(cell) && passesLuhn(cell.replace(/\D/g, ""))) return "card";
  if (PHONE.test(cell)) return "phone";
  return cell.length >= 32 && looksRandom(cell.slice(0, 200)) ? "secret" : undefined;
}
