import { wordsOfFile } from "@intake/profiler";
import { expect, test } from "vitest";
import { namesFor } from "./names.js";

test.each([
  ["orders.csv", "orders", "Order"],
  ["world-cities_2025-03.csv.gz", "worldCities", "WorldCity"],
  ["addresses.jsonl", "addresses", "Address"],
  ["status.csv", "status", "Status"],
  ["export.csv", "exportTable", "Export"],
  ["records.csv", "records", "RecordRow"],
  ["商品.csv", "商品", "商品Row"],
  ["2025.csv", "rows", "Row"],
  ["stdin", "rows", "Row"],
])("%s gives %s and %s", (file, table, row) => {
  expect(namesFor(wordsOfFile(file))).toEqual({ table, row });
});
