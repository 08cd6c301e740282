import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { eachDatabase } from "../../packages/connectors/src/testing/databases.js";
import { MODULES, WEEK } from "./week.mjs";

/** For each step: the exit codes, what the last command says, and each supplier's rows with its price of A007. */
const AFTER = [
  [[1, 0, 0], "40 inserted", "acme:39: berg:40:5.79 corso:40:5.79"],
  [[0], "1 inserted", "acme:40:5.79 berg:40:5.79 corso:40:5.79"],
  [[0, 0], "2 removed", "acme:40:5.80 berg:38:5.80 corso:40:5.79"],
  [[2, 2], 'a typical "Preis" is 741', "acme:40:5.80 berg:38:5.80 corso:40:5.79"],
  [[0, 2], 'The column "Preis" is missing', "acme:40:5.82 berg:38:5.80 corso:40:5.79"],
  [[1], '"GBP" is not one of', "acme:40:5.82 berg:38:5.80 corso:40:5.79"],
  [[0], /berg[\s\S]*missing_column[\s\S]*corso-fri\.rejected\.jsonl/, "acme:40:5.82 berg:38:5.80 corso:40:5.79"],
];
const SUPPLIERS = `SELECT supplier, count(*) AS n, max(CASE WHEN sku = 'A007' THEN price END) AS price
  FROM offers GROUP BY 1 ORDER BY 1`;

describe.each(eachDatabase())("in $name", ({ setUp }) => {
  test("after each night the table is right, and the exit codes say how it went", async () => {
    const { location, folder, listed } = await setUp();
    for (const name of MODULES) folder.write(name, fs.readFileSync(new URL(name, import.meta.url)));
    for (const [i, { title, files, commands }] of WEEK.entries()) {
      for (const [name, text] of Object.entries(files(folder.read))) folder.write(name, text);
      const results = [];
      for (const command of commands(location)) results.push(await folder.intake(command));
      const [codes, says, held] = AFTER[i];
      expect(results.at(-1).stderr + results.at(-1).stdout, title).toMatch(says);
      expect([results.map(({ code }) => code), (await listed(SUPPLIERS)).join(" ")], title).toEqual([codes, held]);
    }
    expect(
      await listed("SELECT name, category, currency FROM offers WHERE sku IN ('A007', 'A021') ORDER BY 1"),
    ).toEqual([
      "Article A007:Tools:USD",
      "Article A021:Paint:USD",
      "Modell A007 rot:Tools:EUR",
      "Modell A021 rot:Paint:EUR",
      "Product A007:Tools:EUR",
      "Product A021:Paint:EUR",
    ]);
  }, 300_000);
});
