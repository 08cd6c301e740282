import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { fromRecords, pipeline, toArray } from "../index.js";

const records = Array.from({ length: 5000 }, (_, id) => ({ id }));
const overlapping = (write) => ({ overlaps: true, open: () => ({ write, commit() {}, abort() {} }) });

test("a Sink that overlaps writes one batch while the next is made, and its refusals keep their order", async () => {
  const [entries, taken] = [[], []];
  let [made, writing] = [0, 0];
  const sink = overlapping(async (rows) => {
    expect(++writing).toBeLessThanOrEqual(2);
    taken.push(rows);
    // The write lasts until a row of the next batch is made. The bound only ends a run that never makes one.
    const next = Math.min(rows.at(-1).id + 2, records.length);
    for (let turns = 0; made < next; turns++) {
      expect(turns).toBeLessThan(1000);
      await nextTurn();
    }
    writing--;
    return rows.flatMap(({ id }, row) => (id % 1000 === 999 ? [{ row, code: "refused", message: "No." }] : []));
  });
  const report = await pipeline(fromRecords(records))
    .map((row) => {
      made++;
      return row;
    })
    .to(sink)
    .run({ quarantine: toArray(entries) });
  expect(taken.length).toBeGreaterThan(1);
  expect(taken.flat()).toEqual(records);
  expect(entries.map((entry) => entry._record.id)).toEqual([999, 1999, 2999, 3999, 4999]);
  expect(report).toMatchObject({ read: 5000, accepted: 4995, rejected: 5, written: 4995 });
});

test("the failure of its last write fails the run", async () => {
  const sink = overlapping(async (rows) => {
    if (rows.at(-1).id === 4999) throw new Error("gone");
  });
  await expect(pipeline(fromRecords(records)).to(sink).run()).rejects.toMatchObject({ code: "write_failed" });
});
