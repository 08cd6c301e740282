import { expect, test } from "vitest";
import { parseJsonl } from "../../test/support/index.js";
import { startExample } from "../testing/run-example.js";

test("cells become text under snake-case keys, and a damaged record goes to stderr", async () => {
  const input = "Zip Code,Town Name\n02134, Allston \n10001,New York,NY\n94107,\n";
  const { code, stdout, stderr } = await startExample("csv-to-jsonl/main.ts", [], { input }).done;
  expect(parseJsonl(stdout)).toEqual([
    { zip_code: "02134", town_name: "Allston" },
    { zip_code: "94107", town_name: null },
  ]);
  expect(parseJsonl(stderr)).toMatchObject([{ _line: 3, _raw: "10001,New York,NY" }]);
  expect(code).toBe(1);
});
