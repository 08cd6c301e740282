const keys = /* @__PURE__ */ new Map<string, Map<number, string>>();

/** Adds a fact to those that a number holds. */
export const withFact = (facts: number, fact: unknown): number => facts * 2 + (fact ? 1 : 0);

/**
 * A Form's key, from a name and a number that holds its other facts. Each is built only once, since joining and then
 * hashing a new string would cost more than reading the cell did. There are only so many units and zones to name.
 */
export function formKey(name: string, facts: number): string {
  let named = keys.get(name);
  if (!named) {
    named = new Map();
    keys.set(name, named);
  }
  let key = named.get(facts);
  if (key === undefined) {
    key = `${name} ${facts}`;
    named.set(facts, key);
  }
  return key;
}
