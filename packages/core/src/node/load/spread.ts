/** At most `most` items at even steps, the first and the last among them. */
export function spreadOf<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}

/** The same for items that come one by one, in bounded memory. */
export class Spread<Item> {
  private kept: Item[] = [];
  private last: Item[] = [];
  private count = 0;
  private step = 1;

  constructor(private readonly most: number) {}

  add(item: Item): void {
    const due = this.count++ % this.step === 0;
    this.last = due ? [] : [item];
    if (!due || this.kept.push(item) <= 2 * this.most) return;
    this.kept = this.kept.filter((_, i) => i % 2 === 0);
    this.step *= 2;
  }

  list(): Item[] {
    return spreadOf([...this.kept, ...this.last], this.most);
  }
}
