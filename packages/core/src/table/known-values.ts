import type { TableSpec } from "./spec.js";
import { keyText } from "./unique.js";

/** The values that one field may take, and what to call them in a message. */
export interface KnownValues {
  /** It takes a value as `keyText` gives it. */
  values: { find(key: string): unknown };
  name: string;
}

/** The references that the Table lists itself, by field. */
export function listedReferences(spec: TableSpec): Map<string, KnownValues> {
  const loaded = new Map<string, KnownValues>();
  for (const [key, reference] of Object.entries(spec.options.references ?? {})) {
    if (!reference || !(Symbol.iterator in reference)) continue;
    const listed = new Set([...reference].map(keyText));
    loaded.set(key, { values: { find: (text) => listed.has(text) }, name: "the Table's list of known values" });
  }
  return loaded;
}
