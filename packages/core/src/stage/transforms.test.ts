import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import {
  drop,
  fromJsonl,
  fromQuarantine,
  fromRecords,
  keep,
  mapCells,
  normalizeHeaders,
  pipeline,
  rename,
  toJsonl,
} from "../index.js";
import { csv, trial } from "./testing/trial.js";

const Item = z.object({ sku: z.string(), quantity: z.int() });

test.each([
  ["snake", "Order ID", "order_id"],
  ["snake", "HTTPStatusCode", "http_status_code"],
  ["snake", "Customer's  Name", "customers_name"],
  ["camel", "unit_price (€)", "unitPrice"],
  ["camel", "Größe der Ware", "größeDerWare"],
  ["kebab", "Sepal.Length", "sepal-length"],
  ["kebab", "#", "#"],
  ["lower", "Order ID", "order id"],
  ["upper", "Order id", "ORDER ID"],
])("normalizeHeaders(%s) makes %j into %j", (style, header, want) => {
  expect(normalizeHeaders(style)({ [header]: "1" })).toEqual({ [want]: "1" });
});

test.each([
  { transform: rename({ a: "b", b: "a" }), want: { b: "x", a: 2 } },
  { transform: keep("b", ["c"]), want: { b: 2 } },
  { transform: drop(["b"]), want: { a: "x" } },
  { transform: mapCells((cell, header) => header + cell), want: { a: "ax", b: 2 } },
])("a ready transform gives $want, and leaves its input alone", ({ transform, want }) => {
  expect(transform(Object.freeze({ a: "x", b: 2 }))).toEqual(want);
});

test("a column called __proto__ stays a column", async () => {
  const changes = [rename({ a: "__proto__" }), mapCells((cell) => `${cell}!`)];
  const { rows } = await trial(pipeline(csv("a,b\n1,2\n")).transform(...changes));
  expect(JSON.stringify(rows)).toBe('[{"__proto__":"1!","b":"2!"}]');
});

test("with no validate, cells stay text", async () => {
  const { rows } = await trial(pipeline(csv('Zip,Note\n02134,"a, b"\n10001,\n')).transform(normalizeHeaders("snake")));
  expect(rows).toEqual([
    { zip: "02134", note: "a, b" },
    { zip: "10001", note: "" },
  ]);
});

describe.each([
  { lane: "headers only", extra: [] },
  { lane: "mapCells", extra: [mapCells((cell) => cell)] },
  { lane: "a function", extra: [(record) => record] },
])("with $lane", ({ extra }) => {
  const open = (text, ...transforms) => pipeline(csv(text)).transform(...transforms, ...extra);

  test("the Table sees the new names, and the quarantine the old", async () => {
    const items = open("Secret,Qty,SKU\ns,1,a\nt,x,b\nu,3,c\n", drop("Secret"), rename({ Qty: "quantity" }));
    const { rows, entries, report } = await trial(items.validate(Item));
    expect(rows).toEqual([
      { sku: "a", quantity: 1 },
      { sku: "c", quantity: 3 },
    ]);
    expect(entries).toMatchObject([{ _line: 3, _raw: "t,x,b", _record: { Secret: "t", Qty: "x", SKU: "b" } }]);
    expect(report.warnings).toEqual([]);
  });

  test("a large file that goes straight to JSONL keeps its columns apart", async () => {
    const folder = folderWith();
    const items = open(`Secret,Qty,SKU\n${"7,1,a\n".repeat(5000)}`, drop("Secret"), rename({ Qty: "quantity" }));
    await items
      .validate(Item)
      .to(toJsonl(folder.at("out.jsonl")))
      .run();
    expect(folder.read("out.jsonl")).toBe('{"sku":"a","quantity":1}\n'.repeat(5000));
  });

  test("a collision stops the run, and names both columns", async () => {
    const run = trial(open("Order ID,order_id\n1,2\n", normalizeHeaders("snake")));
    await expect(run).rejects.toMatchObject({
      code: "name_collision",
      message: expect.stringMatching(/^in.csv: .*"Order ID" and "order_id"/),
    });
  });

  test("a name that differs only in case or spacing is refused, not passed over", async () => {
    await expect(trial(open("Name,SSN\na,1\n", drop("ssn")))).rejects.toMatchObject({ code: "misspelt_column" });
    const late = open("Order ID,Zip\n1,2\n", normalizeHeaders("snake"), keep("Order ID"));
    await expect(trial(late)).rejects.toThrow(/"Order ID", which at that point is called "order_id"/);
    expect((await trial(open("Change,Change %\n1,2\n", drop("Change", "absent")))).rows).toEqual([{ "Change %": "2" }]);
  });

  test("a renamed column keeps the date order that the file shows, in a replay too", async () => {
    const folder = folderWith();
    const dated = (source, least) =>
      pipeline(source)
        .transform(rename({ Tag: "day" }), ...extra)
        .validate(z.object({ n: z.int().min(least), day: z.iso.date() }));
    await dated(csv("n,Tag\n1,03/04/2025\n2,25/04/2025\n"), 2)
      .to(toJsonl(folder.at("out.jsonl")))
      .run({ quarantine: toJsonl(folder.at("q.jsonl")) });
    expect((await trial(dated(fromQuarantine(folder.at("q.jsonl")), 1))).rows).toEqual([{ n: 1, day: "2025-04-03" }]);
  });

  test("a damaged record costs only itself", async () => {
    const { rows, faults } = await trial(open("sku,quantity\na,1\nb,2,9\nc,3\n", keep("sku")));
    expect(rows).toEqual([{ sku: "a" }, { sku: "c" }]);
    expect(faults).toEqual([expect.stringMatching(/^3 /)]);
  });
});

test("after mapCells, a missing column still stops the run before any row", async () => {
  const items = pipeline(csv("sku,amount\na,1\n")).transform(mapCells((cell) => cell.toUpperCase()));
  await expect(trial(items.validate(Item))).rejects.toMatchObject({ code: "missing_column" });
});

test("the header is found below a title by its new names", async () => {
  const text = "Stock,Week 12\nArtikel,Menge\na,1\n";
  const items = pipeline(csv(text)).transform(rename({ Artikel: "sku", Menge: "quantity" }));
  expect((await trial(items.validate(Item))).rows).toEqual([{ sku: "a", quantity: 1 }]);
});

test("JSON records are renamed one by one, and a collision costs that record", async () => {
  const source = fromJsonl(Buffer.from('{"Qty":1}\n{"Qty":1,"quantity":2}\n'));
  const { rows, faults } = await trial(pipeline(source).transform(rename({ Qty: "quantity" })));
  expect({ rows, faults }).toEqual({ rows: [{ quantity: 1 }], faults: ["2 name_collision"] });
});

test("a function that changes its record and throws harms neither the input nor the quarantine", async () => {
  const records = [{ tags: ["a"] }, { tags: ["b"] }];
  const spoil = (record) => {
    if (record.tags.pop() === "b") throw new Error("no b");
    return record;
  };
  const { entries } = await trial(pipeline(fromRecords(records)).transform(spoil));
  expect(records).toEqual([{ tags: ["a"] }, { tags: ["b"] }]);
  expect(entries).toMatchObject([{ _stage: "transform", _record: { tags: ["b"] }, _errors: [{ message: "no b" }] }]);
});

test.each([async () => Promise.reject(new Error("late")), () => undefined])(
  "a transform must return a record at once",
  async (transform) => {
    await expect(trial(pipeline(csv("a,b\n1,2\n")).transform(transform))).rejects.toThrow(/must return the new record/);
  },
);

test("mistakes are refused as the pipeline is built", () => {
  expect(() => normalizeHeaders("pascal")).toThrow(/Use one of "snake"/);
  expect(() => pipeline(csv("")).transform({ Qty: "quantity" })).toThrow(/takes functions/);
});
