import fs from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../test/support/index.js";
import { loadDriver } from "./driver/load-driver.js";
import { fromFile, toFile } from "./index.js";
import { load, read, SAMPLES, Sample } from "./testing/samples.js";
import { workbookOf } from "./testing/workbook.js";

const Row = z.object({ id: z.int(), price: z.number() });

test("a glob reads files of every format, each with its own dialect and header", async () => {
  const folder = folderWith({
    "in/1.csv": "id,price\n1,1.5\n",
    "in/2.csv.gz": gzipSync("Price;ID\n2,5;2\nfree;9\n"),
    "in/3.xlsx": await workbookOf({ S: [["Price list"], [], ["price", "id"], [3.5, 3]] }),
  });
  await load([{ id: 4, price: 4.5 }], Row, toFile(folder.at("in/4.parquet")));
  const { rows, entries } = await read(fromFile(folder.at("in/*")), Row);
  expect(rows).toEqual([1, 2, 3, 4].map((id) => ({ id, price: id + 0.5 })));
  expect(entries).toMatchObject([{ _source: folder.at("in/2.csv.gz"), _line: 3 }]);
});

test("the same rows come back through gzip, and an archive that is cut short is an error", async () => {
  const { at } = folderWith();
  for (const name of ["a.jsonl", "a.jsonl.gz"]) await load(SAMPLES, Sample, toFile(at(name)));
  const packed = fs.readFileSync(at("a.jsonl.gz"));
  expect(gunzipSync(packed)).toEqual(fs.readFileSync(at("a.jsonl")));
  expect((await read(fromFile(at("a.jsonl.gz")), Sample)).rows).toEqual(SAMPLES);
  await expect(read(fromFile(packed.subarray(0, -4), { name: "cut.jsonl.gz" }), Sample)).rejects.toThrow(
    "cut.jsonl.gz",
  );
});

test("a missing driver's message gives the install command", async () => {
  await expect(loadDriver("This", "no-such-driver", "no-such-driver@2")).rejects.toThrow(
    "Run: npm install no-such-driver@2",
  );
});
