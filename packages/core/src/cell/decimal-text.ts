// Exact decimals are plain text, such as "-1234.50". Nothing here goes through a floating-point number.

/** What a `decimal()` asks of its values. */
export interface DecimalLimits {
  scale?: number;
  precision?: number;
  min?: string;
  max?: string;
}

export const PLAIN_DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

/** A number in JavaScript's syntax, such as `-1.50e3`, as plain text with the places that it has. */
export function plainDecimal(literal: string): string {
  const [, sign, whole, fraction = "", exponent = "0"] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(literal) ?? [];
  const places = fraction.length - Number(exponent);
  const digits = (whole + fraction + "0".repeat(Math.max(0, -places))).replace(/^0+/, "");
  const minus = digits ? sign : "";
  if (places <= 0) return minus + (digits || "0");
  const padded = digits.padStart(places + 1, "0");
  return `${minus}${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

/** How many digits follow the point. */
export function placesOf(text: string): number {
  const point = text.indexOf(".");
  return point < 0 ? 0 : text.length - point - 1;
}

/** The same value with exactly `scale` places, or undefined where that would round it. */
export function atScale(text: string, scale: number): string | undefined {
  const places = placesOf(text);
  if (places === scale) return text;
  if (places < scale) return `${text}${places === 0 ? "." : ""}${"0".repeat(scale - places)}`;
  if (/[^0]/.test(text.slice(scale - places))) return undefined;
  return text.slice(0, scale - places - (scale === 0 ? 1 : 0));
}

/** The value in units of its last place at `scale`, which is at least its own: 1234n for "12.34" at 2. */
export const unitsOf = (text: string, scale: number): bigint =>
  BigInt(text.replace(".", "") + "0".repeat(scale - placesOf(text)));

/** The other way: "12.34" for 1234n at 2. */
export const fromUnits = (units: bigint, scale: number): string => plainDecimal(`${units}e${-scale}`);

/** Negative, zero or positive, as `a` is less than, equal to or more than `b`. */
export function compareDecimals(a: string, b: string): number {
  const scale = Math.max(placesOf(a), placesOf(b));
  return Number(unitsOf(a, scale) - unitsOf(b, scale));
}

export function addDecimals(a: string, b: string): string {
  const scale = Math.max(placesOf(a), placesOf(b));
  return fromUnits(unitsOf(a, scale) + unitsOf(b, scale), scale);
}
