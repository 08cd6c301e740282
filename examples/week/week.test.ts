import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { eachDatabase } from "../../packages/connectors/src/testing/databases.js";
import { WEEK } from "./week.mjs";

const schema = fs.readFileSync(new URL("prices.schema.ts", import.meta.url));

/** For each step: the exit codes, what the last command says, the price of A007, and the rows of both tables. */
const AFTER = [
  [[1, 1], "Kept 1 record", undefined, 199, 199],
  [[0, 0], "Wrote 200 rows", "5.80", 200, 399],
  [[0, 0], "wed.csv was passed over", "5.80", 200, 399],
  [[2, 2], 'The column "price" is missing', "5.80", 200, 399],
  [[2, 2], 'has no closing total for "stock"', "5.80", 200, 399],
  [[2, 2], /a typical "price" is 1\d\d\d, and in recent files it was 1\d\./, "5.80", 200, 399],
  [[0, 0], "Wrote 600 rows", "5.84", 200, 999],
  [[1], "A later load has changed the table", "5.84", 200, 999],
];

describe.each(eachDatabase())("in $name", ({ setUp }) => {
  test("after each night the tables are right, and the exit code says how it went", async () => {
    const { location, folder, listed } = await setUp();
    folder.write("prices.schema.ts", schema);
    for (const [i, { title, files, commands }] of WEEK.entries()) {
      for (const [name, text] of Object.entries(files(folder.read))) folder.write(name, text);
      const results = [];
      for (const command of commands)
        results.push(await folder.intake([...command, "-s", "prices.schema.ts", "-o", location]));
      const [codes, says, price, current, logged] = AFTER[i];
      expect(results.at(-1).stderr, title).toMatch(says);
      expect(
        results.map(({ code }) => code),
        title,
      ).toEqual(codes);
      expect(await listed("SELECT price FROM prices WHERE sku = 'A007'"), title).toEqual(price ? [price] : []);
      const counts = await listed("SELECT (SELECT count(*) FROM prices) AS a, (SELECT count(*) FROM price_log) AS b");
      expect(counts, title).toEqual([`${current}:${logged}`]);
    }
    const loads = await listed("SELECT target, written FROM intake_loads WHERE mode = 'append' ORDER BY id");
    expect(loads).toEqual(["price_log:199", "price_log:200", "price_log:600"]);
  }, 300_000);
});
