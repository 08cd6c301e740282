import { z } from "zod";

/**
 * A field that takes one of a list by its label, such as a tenant's category, and gives its id. A label that several
 * have is offered with each one's id, so that the customer says which is meant.
 */
export function byLabel<Id extends string | number>(list: Iterable<{ id: Id; label: string }>): z.ZodType<Id, string> {
  const items = Array.from(list, ({ id, label }) => ({ id, label: label.trim() }));
  const owners = new Map<string, Set<Id>>();
  for (const { id, label } of items) owners.set(label, (owners.get(label) ?? new Set<Id>()).add(id));
  const isOwn = (label: string): boolean => label !== "" && owners.get(label)?.size === 1;
  const ids = new Map<string, Id>();
  for (const { id, label } of items) {
    let word = isOwn(label) ? label : `${label} (${id})`.trim();
    while (word !== label && owners.has(word)) word += "*";
    ids.set(word, id);
  }
  // A database Sink takes its column's type from this.
  const stored: z.ZodType = items.some(({ id }) => typeof id === "number") ? z.int() : z.string();
  return z
    .enum([...ids.keys()])
    .transform((label): unknown => ids.get(label))
    .pipe(stored) as z.ZodType<Id, string>;
}
