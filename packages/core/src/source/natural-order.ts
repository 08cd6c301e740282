/** Digits are compared as numbers, so that `part-10` follows `part-2`. No locale changes it. */
export function inNaturalOrder<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  // A number is led by its length, under a 0 that keeps its place among other characters.
  const keyOf = (name: string): string =>
    `${name.replace(/0*(\d+)/g, (_, digits) => `0${String.fromCharCode(digits.length)}${digits}`)}\0${name}`;
  return items
    .map((item) => ({ item, key: keyOf(nameOf(item)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item);
}
