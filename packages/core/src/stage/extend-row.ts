import { generated } from "../source/generated.js";

type Extend = (row: object, value: unknown) => object;

/** Rows with optional fields come in several shapes, but code is not worth making for any number of them. */
const MOST_SHAPES = 16;
/** Beyond this, V8 keeps an object's keys in a dictionary anyway. */
const MOST_KEYS = 120;

function hasKeys(row: object, keys: readonly string[]): boolean {
  let count = 0;
  for (const key in row) if (key !== keys[count++]) return false;
  return count === keys.length;
}

/**
 * Makes `{ ...row, [field]: value }`. Node 20 gives each object that is made so a shape of its own, which slows all
 * later work on it, so a literal is generated for each list of keys.
 */
export function extender(field: string): Extend {
  const spread: Extend = (row, value) => ({ ...row, [field]: value });
  const shapes: { keys: string[]; extend: Extend }[] = [];
  const literalFor = (keys: string[]): Extend | undefined => {
    if (keys.length > MOST_KEYS || [...keys, field].includes("__proto__")) return undefined;
    const members = keys.map((key) => JSON.stringify(key)).map((key) => `${key}: row[${key}], `);
    return generated(`return (row, value) => ({ ${members.join("")}${JSON.stringify(field)}: value });`);
  };
  return (row, value) => {
    for (const { keys, extend } of shapes) if (hasKeys(row, keys)) return extend(row, value);
    if (shapes.length < MOST_SHAPES && typeof row === "object" && row !== null) {
      const keys = Object.keys(row);
      shapes.push({ keys, extend: (Reflect.ownKeys(row).length === keys.length && literalFor(keys)) || spread });
    }
    return spread(row, value);
  };
}
