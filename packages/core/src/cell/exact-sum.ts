import { addDecimals, fromUnits } from "./decimal-text.js";

/** Most amounts are a whole number of these places, and small enough for a double to add a thousand of them exactly. */
const [PLACES, MOST_UNITS] = [4, 2 ** 42];
export const UNIT = 1e4;

/** A running sum with no rounding. */
export class ExactSum {
  private units = 0;
  private rest = "0";

  /** Adds an amount that was read as a double, unless that may not be what was written. Then it must be added as text. */
  addQuickly(value: number): boolean {
    const units = Math.round(value * UNIT);
    if (units / UNIT !== value || !(Math.abs(units) < MOST_UNITS)) return false;
    this.addUnits(units);
    return true;
  }

  /** Adds a whole number of units, below 2 ** 52. */
  addUnits(units: number): void {
    this.units += units;
    if (Math.abs(this.units) > 1000 * MOST_UNITS) [this.rest, this.units] = [this.toString(), 0];
  }

  /** Adds plain text, such as `-12.50`, or another sum. */
  add(other: string | ExactSum): void {
    const text = typeof other === "string" ? other : other.rest;
    if (text !== "0") this.rest = addDecimals(this.rest, text);
    if (typeof other !== "string") this.addUnits(other.units);
  }

  toString(): string {
    return addDecimals(this.rest, fromUnits(BigInt(this.units), PLACES));
  }
}

/** Whoever adds doubles gets noise in the last digits, as in 0.30000000000000004. It is far below any real place. */
export function differsByNoise(stated: string, sum: string): boolean {
  const isNoisy = [stated, sum].some((it) => /\.\d{6}\d*[1-9]/.test(it));
  return isNoisy && Math.abs(Number(stated) - Number(sum)) < Math.min(1e-4, 1e-12 * (Math.abs(Number(sum)) + 1));
}
