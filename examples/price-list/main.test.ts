import { expect, test } from "vitest";
import { folderWith } from "../../test/support/index.js";
import { startExample } from "../testing/run-example.js";

test("the price list is routed, and each bad line is kept with its cause", async () => {
  const folder = folderWith();
  expect(await startExample("price-list/main.ts", [], { cwd: folder.dir }).done).toMatchObject({ code: 0, stderr: "" });
  expect(folder.jsonl("out/departments/tools.jsonl")).toEqual([
    { sku: "01077", name: "Akkubohrer 18 V", department: "tools", cents: 104900 },
  ]);
  expect(folder.jsonl("out/departments/fasteners.jsonl").map(({ sku }) => sku)).toEqual(["00412", "00413"]);
  expect(folder.read("out/running-out.csv")).toContain('02200,"Lasur Eiche 2,5 l",FRB,24.8');
  expect(folder.jsonl("out/prices.rejected.jsonl").map(({ _line, _errors }) => [_line, _errors[0].code])).toEqual([
    [7, "bulk_costs_more"],
    [9, "invalid_number"],
    [10, "duplicate"],
    [11, "lookup_miss"],
  ]);
});
