import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable } from "../index.js";
import { load } from "../testing/load.js";

const failure = (promise) =>
  promise.then(
    () => "no failure",
    ({ code, message }) => `${code}: ${message}`,
  );

describe("headers", () => {
  const Order = z.object({ orderId: z.int(), unitPrice: z.number() });

  test("match in any order, case, spacing and punctuation", async () => {
    expect((await load(" UNIT-PRICE (€) ;order_id\n4,5;1\n", Order)).rows).toEqual([{ orderId: 1, unitPrice: 4.5 }]);
  });

  test("that differ by a symbol are different columns", async () => {
    const table = defineTable(z.object({ a: z.int(), b: z.int() }), {
      columns: { a: { header: "Change" }, b: { header: "Change %" } },
    });
    expect((await load("change %,change\n1,2\n", table)).rows).toEqual([{ a: 2, b: 1 }]);
    expect(await failure(load("id,Change %\n1,2\n", z.object({ id: z.int(), change: z.int() })))).toMatch(
      /^missing_column/,
    );
  });

  test("can be any of a list", async () => {
    const table = defineTable(Order, { columns: { unitPrice: { header: ["Price", "Net"] } } });
    expect((await load("Order ID,NET\n1,2\n", table)).values).toEqual([[1, 2]]);
  });

  test("stop the run where one is missing, and name the nearest", async () => {
    expect(await failure(load("Order ID,Note,Unit Prize\n1,x,2\n", Order))).toMatch(
      /^missing_column: in.csv:1: .*nearest header is "Unit Prize"/,
    );
    expect(await failure(load("1,2\n3,4\n", Order))).toMatch(/--no-header/);
  });

  test("stop the run where two fit, rather than pick one", async () => {
    expect(await failure(load("Order ID,Unit Price,UNIT PRICE\n1,2,3\n", Order))).toMatch(
      /could be any of "Unit Price", "UNIT PRICE"/,
    );
  });

  test("that no field takes are reported once, kept or refused", async () => {
    const run = (extraColumns) => load("orderId,unitPrice,Note\n1,2, a \n3,4,\n", defineTable(Order, { extraColumns }));
    expect((await run("warn")).report.warnings).toMatchObject([{ code: "unknown_column", column: "Note", count: 1 }]);
    expect((await run("ignore")).report.warnings).toEqual([]);
    expect((await run("keep")).rows.map((row) => row.Note)).toEqual(["a", null]);
    expect(await failure(run("error"))).toMatch(/^unknown_column/);
  });
});

describe("spellings", () => {
  const Sent = z.object({ sent: z.iso.date() });
  const Price = z.object({ price: z.number() });
  const filler = (line) => line.repeat(40_000);

  test("are settled by a column's own cells, or by its neighbours'", async () => {
    expect((await load("id,sent\n1,01/02/2025\n2,25/02/2025\n", Sent)).values).toEqual([
      ["2025-02-01"],
      ["2025-02-25"],
    ]);
    expect((await load("due,sent\n2/25/2025,1/2/2025\n", Sent)).values).toEqual([["2025-01-02"]]);
    expect((await load("tax;price\n0,5;1.200\n", Price)).values).toEqual([[1200]]);
  });

  test("stop the run where nothing settles them, until a pin or an answer does", async () => {
    const text = "id,sent\n1,01/02/2025\n";
    expect(await failure(load(text, Sent))).toMatch(
      /^ambiguous_date: in.csv:2, column "sent".*"DD\/MM\/YYYY" or "MM\/DD\/YYYY"/,
    );
    expect((await load(text, Sent, { answers: { dateOrder: "mdy" } })).values).toEqual([["2025-01-02"]]);
    expect(await failure(load("id;price\n1;1.200\n", Price))).toMatch(/^ambiguous_number/);
  });

  test("are not changed by one typo", async () => {
    expect((await load("id;price\n1;1,5\n2;2,5\n3;3.5\n4;4,5\n", Price)).rejected).toEqual(["4:invalid_number"]);
  });

  test("fail the run where the file contradicts a pin, however late", async () => {
    const table = defineTable(Sent, { columns: { sent: { format: "DD/MM/YYYY" } } });
    expect(await failure(load(`id,sent\n${filler("1,01/02/2025\n")}2,01/20/2025\n`, table))).toMatch(
      /^spelling_contradicted/,
    );
  });

  test("fail the run where late cells show that the first were misread", async () => {
    expect(await failure(load(`id\tprice\n${filler("1\t1.200\n")}2\t1.200,5\n`, Price))).toMatch(
      /^spelling_contradicted/,
    );
  });

  test("take a unit from the file only where the Table does not list the column", async () => {
    const text = "id,price\n1,$4\n2,$5\n3,€6\n";
    expect((await load(text, Price)).rejected).toEqual(["4:wrong_unit"]);
    expect((await load(text, defineTable(Price, { columns: { price: {} } }))).rejected).toHaveLength(3);
  });
});

test("a record reports all of its errors, in the order of its fields", async () => {
  const Row = z.object({ a: z.email(), b: z.int(), c: z.int().min(5) }).refine(() => false, "never reached");
  const { entries } = await load("c,b,a\n1,two,nobody\n", Row);
  expect(entries[0]._errors.map(({ code, column, value }) => [code, column, value])).toEqual([
    ["invalid_format", "a", "nobody"],
    ["invalid_number", "b", "two"],
    ["too_small", "c", "1"],
  ]);
});

test.each([
  [{ columns: { nmae: {} } }, /"nmae", which is not one of the fields/],
  [{ columns: { id: { heder: "x" } } }, /unknown option "heder"/],
  [{ columns: { id: { format: "%d/%m" } } }, /DD\/MM\/YYYY/],
  [{ unique: "nope" }, /"nope"/],
  [{ uniq: "id" }, /unknown option "uniq"/],
  [{ extraColumns: "drop" }, /extraColumns/],
])("a mistake in a Table throws at once: %j", (options, message) => {
  expect(() => defineTable(z.object({ id: z.int() }), options)).toThrow(message);
});

test("a row's keys keep the schema's order, whichever asynchronous rule settles first", async () => {
  const slow = z.int().refine(async () => true);
  const { rows } = await load(
    '{"a":1,"b":{"c":2,"d":3},"":4}\n',
    z.object({ a: slow, b: z.object({ c: slow, d: z.int() }), "": z.int() }),
    { name: "in.jsonl" },
  );
  expect(JSON.stringify(rows)).toBe('[{"a":1,"b":{"c":2,"d":3},"":4}]');
});
