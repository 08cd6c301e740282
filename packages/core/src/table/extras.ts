import type { Field } from "../cell/field.js";
import { unguard } from "../cell/formula.js";
import { isPlainObject, setOwn, withPlainNumbers } from "../cell/parse-json.js";
import type { Layout } from "../source/source.js";

/** The value of a column that no field takes, and that the Table keeps. */
export function keptCell(cell: unknown, { typed, dialect }: Layout): unknown {
  if (typeof cell !== "string" || typed) return withPlainNumbers(cell) ?? null;
  return (dialect ? unguard(cell.trim()) : cell.trim()) || null;
}

/** A kept column goes under its header. One whose header is also a field's key gets a suffix. */
export const keptKey = (header: string, isTaken: (key: string) => boolean): string =>
  isTaken(header) ? keptKey(`${header}_2`, isTaken) : header;

export const hasNestedKeys = (field: Field): boolean =>
  field.kind === "array" ? !!field.fields?.some(hasNestedKeys) : field.kind === "object" && !!field.fields;

const knownKeys = new WeakMap<Field, Map<string, Field>>();

function childrenOf(field: Field): Map<string, Field> {
  const children = knownKeys.get(field) ?? new Map(field.fields?.map((child) => [child.key, child]));
  knownKeys.set(field, children);
  return children;
}

/**
 * Visits each key inside a nested value that its zod type would strip. `output` is the same place in the parsed row, so
 * that the visitor can put the key back.
 */
export function visitNestedExtras(
  field: Field,
  input: unknown,
  output: unknown,
  path: string,
  visit: (path: string, restore: () => void) => void,
): void {
  if (!field.fields) return;
  if (field.kind === "array" && Array.isArray(input)) {
    for (const [i, item] of input.entries()) {
      visitNestedExtras(field.fields[0], item, Array.isArray(output) ? output[i] : undefined, `${path}[]`, visit);
    }
  } else if (field.kind === "object" && isPlainObject(input)) {
    const children = childrenOf(field);
    const parsed = isPlainObject(output) ? output : {};
    for (const key of Object.keys(input)) {
      const child = children.get(key);
      if (child?.fields) visitNestedExtras(child, input[key], parsed[key], `${path}.${key}`, visit);
      else if (!child && !field.extras) visit(`${path}.${key}`, () => setOwn(parsed, key, input[key]));
    }
  }
}
