import path from "node:path";
import { expect, test } from "vitest";
import { folderWith, start } from "../../test/support/index.js";

test("the demo exits with 0, keeps the good rows exactly and quarantines the three bad ones", async () => {
  const folder = folderWith();
  const demo = start(process.execPath, [path.join(import.meta.dirname, "run.mjs")], { cwd: folder.dir });
  const { code, stderr } = await demo.done;
  expect(code, stderr).toBe(0);
  const rows = folder.jsonl("out/demo/orders.jsonl");
  expect(rows).toHaveLength(37);
  expect(rows[0]).toEqual({
    orderId: 1001,
    customer: "Harbor Foods",
    zip: "01067",
    status: "paid",
    unitPrice: 12.5,
    discount: null,
    orderDate: "2025-01-02",
  });
  expect(folder.jsonl("out/demo/orders.rejected.jsonl").map(({ _line }) => _line)).toEqual([10, 31, 37]);
});
