import { changesAsNumber, exactNumber } from "./number.js";

/** A typed number that keeps its literal, because a double would lose digits or places of it. */
export class ExactNumber {
  /** `text` is in JSON's syntax. */
  constructor(readonly text: string) {}

  valueOf(): number {
    return Number(this.text);
  }

  toString(): string {
    return this.text;
  }

  /** It is written as a string, as a bigint is, because `JSON.parse` would round a bare one. */
  toJSON(): string {
    return this.text;
  }
}

/** The value of one of JSON's numbers. With `exact`, it also keeps places such as those of `12.50`. */
export function jsonNumber(token: string, exact = false): number | bigint | ExactNumber {
  const value = Number(token);
  const digits = Number.isSafeInteger(value) ? undefined : /^(-?\d{16,})(?:\.0+)?$/.exec(token)?.[1];
  if (digits && !(exact && digits !== token)) return BigInt(digits);
  return (exact ? String(value) !== token : changesAsNumber(token)) ? new ExactNumber(token) : value;
}

/** Sixteen digits and points. The first eight are spelt out, which lets V8 skip through a text eight characters at a time. */
const LONG_NUMBER = /\d[\d.][\d.][\d.][\d.][\d.][\d.][\d.][\d.]{8}/;
const LONG_OR_PADDED = /\d[\d.]{15}|\.\d*0(?!\d)/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|\bNaN\b/g;

/** `JSON.parse`, except that no number loses a digit (see `jsonNumber`), and that Python's bare `NaN` is null. */
export function parseJson(text: string, exact = false): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const mended = text.includes("NaN") ? text.replace(TOKEN, (token) => (token === "NaN" ? "null" : token)) : text;
    if (mended === text) throw error;
    return parseJson(mended, exact);
  }
  if (!(exact ? LONG_OR_PADDED : LONG_NUMBER).test(text)) return value;
  // Node 20 gives a reviver no source text, so such numbers travel through the parser as marked strings.
  const mark = `${Math.random()}n`;
  const marked = text.replace(TOKEN, (token) =>
    token[0] === '"' || typeof jsonNumber(token, exact) === "number" ? token : `"${mark}${token}"`,
  );
  if (marked.length === text.length) return value;
  return JSON.parse(marked, (_, inner) =>
    typeof inner === "string" && inner.startsWith(mark) ? jsonNumber(inner.slice(mark.length), exact) : inner,
  );
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return !Array.isArray(value) && !(value instanceof Date) && !(value instanceof ExactNumber);
}

/**
 * A value that no type decodes, as a row may hold it. An ExactNumber in it becomes a number or, where that would lose
 * what `z.number()` refuses to lose, a string of its digits. The input is never changed.
 */
export function withPlainNumbers(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof ExactNumber) return exactNumber(value.text) ?? value.text;
  let copy: Record<string, unknown> | undefined;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return value;
  for (const [key, inner] of Object.entries(value)) {
    const plain = withPlainNumbers(inner);
    if (Object.is(plain, inner)) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
    setOwn(copy, key, plain);
  }
  return copy ?? value;
}

/** Sets a key as data, even `__proto__`. */
export function setOwn(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== "__proto__") target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}
