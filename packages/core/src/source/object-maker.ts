import { generated } from "./generated.js";
import type { RawRecord } from "./source.js";

/** Beyond this, V8 keeps an object's keys in a dictionary anyway. */
const MOST_KEYS = 120;

/**
 * Makes objects with these keys from values in the same order, where a missing value is null. A literal is ten times
 * quicker than setting each key, so one is generated where that is allowed.
 */
export function objectMaker(keys: readonly string[]): (values: readonly unknown[]) => RawRecord {
  const plain = (values: readonly unknown[]): RawRecord =>
    Object.fromEntries(keys.map((key, i) => [key, values[i] ?? null]));
  // In a literal, this key would set the prototype.
  if (keys.length > MOST_KEYS || keys.includes("__proto__")) return plain;
  const literal = `{ ${keys.map((key, i) => `${JSON.stringify(key)}: v[${i}] ?? null`)} }`;
  return generated<typeof plain>(`return (v) => (${literal});`) ?? plain;
}
