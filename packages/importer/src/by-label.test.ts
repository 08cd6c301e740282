import { defineTable } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { byLabel, templateFor } from "./index.js";
import { linesOf, opened, stored } from "./testing/contacts.js";

const tableOf = (list) => defineTable(z.object({ sku: z.string(), category: byLabel(list).nullable() }));
const MANY = Array.from({ length: 4000 }, (_, i) => ({ id: i + 1, label: `Shelf ${i} of the hall` }));

test("a label among thousands gives its id, another word is matched once, and an id is no label", async () => {
  const table = tableOf([...MANY, { id: 9000, label: "Garden tools" }]);
  const file = linesOf("sku,category", "a,SHELF 3999 of the hall", "b,Garden tool", "c,7", "d,");
  const session = await opened(file, {}, table);
  expect(session.state.words).toMatchObject([
    { word: "Garden tool", value: "Garden tools", suggested: true },
    { word: "7", value: undefined },
  ]);
  session.mapValue("category", "7", "Shelf 0 of the hall");
  await session.next();
  expect((await stored(session, table)).map((it) => it.category)).toEqual([4000n, 9000n, 1n, null]);
});

test("a label that two have is never guessed", async () => {
  const table = tableOf([
    { id: "x", label: "Other" },
    { id: "y", label: "Other " },
    { id: "z", label: "Other (x)" },
  ]);
  const read = (category) => table.safeParse({ sku: "a", category }).data?.category;
  expect(["Other", "Other (x)*", "Other (y)", "Other (x)"].map(read)).toEqual([undefined, "x", "y", "z"]);
});

test("a tenant with no categories can import rows that have none", () => {
  const read = (category) => tableOf([]).safeParse({ sku: "a", category });
  expect([read("").data, read("Tools").success]).toEqual([{ sku: "a", category: null }, false]);
});

test("the template is made for thousands of labels too", async () => {
  const template = new File([await templateFor(tableOf(MANY))], "template.xlsx");
  expect((await opened(template, {}, tableOf(MANY))).state.notice?.code).toBe("no_records");
});
