import type { Sink } from "./sink.js";

/** Collects rows in memory. They are added to `rows` once the run has succeeded. */
export function toArray<Row>(rows: Row[] = []): Sink<Row> & { rows: Row[] } {
  return {
    name: "an array",
    rows,
    open() {
      const pending: Row[] = [];
      return {
        write(batch) {
          for (const row of batch) pending.push(row);
        },
        commit() {
          for (const row of pending) rows.push(row);
        },
        abort() {},
      };
    },
  };
}
