import { KeyIndex } from "./key-index.js";
import type { TableSpec } from "./spec.js";
import { keyText } from "./unique.js";

/** The values that one field may take, and what to call them in a message. */
export interface KnownValues {
  values: KeyIndex;
  name: string;
}

/** The references that the Table lists itself, by field. */
export function listedReferences(spec: TableSpec): Map<string, KnownValues> {
  const loaded = new Map<string, KnownValues>();
  for (const [key, reference] of Object.entries(spec.options.references ?? {})) {
    if (!reference || !(Symbol.iterator in reference)) continue;
    const values = new KeyIndex();
    for (const value of reference) values.add(keyText(value), 0, 0);
    loaded.set(key, { values, name: "the Table's list of known values" });
  }
  return loaded;
}
