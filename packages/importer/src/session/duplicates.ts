/** A key that an earlier record holds. */
export interface Clash {
  key: string;
  holder: number;
}

const NO_KEYS: readonly string[] = [];

/**
 * Who holds each `unique` key, kept right as records change. As in a run, the first record to claim a key holds it, and
 * one that loses any of its keys holds none.
 */
export class Duplicates {
  private readonly keys: (readonly string[])[] = [];
  /** The records that claim each key. Most keys have one, which needs no Set. */
  private readonly claims = new Map<string, number | Set<number>>();
  private readonly clashes = new Map<number, Clash>();
  /** The keys whose claims have changed, where that can matter to another record. */
  private readonly unsettled = new Set<string>();

  clashOf(record: number): Clash | undefined {
    return this.clashes.get(record);
  }

  /** The clash that a record which claims nothing would have with these keys. */
  clashWith(keys = NO_KEYS): Clash | undefined {
    for (const key of keys) {
      const claims = this.claims.get(key) ?? [];
      for (const holder of typeof claims === "number" ? [claims] : claims)
        if (!this.clashes.has(holder)) return { key, holder };
    }
    return undefined;
  }

  /** Gives a record its keys, or none. Call `settle` after the last. */
  set(record: number, keys = NO_KEYS): void {
    for (const key of this.keys[record] ?? NO_KEYS) {
      const claims = this.claims.get(key);
      if (typeof claims === "number") this.claims.delete(key);
      else if (claims?.delete(record)) this.unsettled.add(key);
    }
    this.keys[record] = keys;
    this.clashes.delete(record);
    for (const key of keys) {
      const claims = this.claims.get(key);
      if (claims === undefined) this.claims.set(key, record);
      else {
        this.claims.set(key, (typeof claims === "number" ? new Set([claims]) : claims).add(record));
        this.unsettled.add(key);
      }
    }
  }

  /** The records that share a key with those that changed, directly or through others. */
  private affected(): Int32Array {
    const records = new Set<number>();
    // A Set's loop also visits what is added during it.
    for (const key of this.unsettled) {
      const claims = this.claims.get(key);
      if (typeof claims !== "object") continue;
      for (const record of claims) {
        records.add(record);
        if (this.keys[record].length > 1) for (const other of this.keys[record]) this.unsettled.add(other);
      }
    }
    this.unsettled.clear();
    return Int32Array.from(records).sort();
  }

  /** Decides again what the changes have opened. It yields each record that it has decided, so the caller sets the pace. */
  *settle(): Generator<number> {
    const holders = new Map<string, number>();
    for (const record of this.affected()) {
      const key = this.keys[record].find((it) => holders.has(it));
      if (key !== undefined) this.clashes.set(record, { key, holder: holders.get(key) as number });
      else {
        this.clashes.delete(record);
        for (const held of this.keys[record]) holders.set(held, record);
      }
      yield record;
    }
  }
}
