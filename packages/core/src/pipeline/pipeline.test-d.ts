import { describe, expectTypeOf, test } from "vitest";
import { z } from "zod";
import {
  concat,
  defineTable,
  fromFile,
  mapCells,
  type Pipeline,
  pipeline,
  pivotLong,
  type Report,
  rename,
  toArray,
  toFolder,
  toJsonl,
} from "../index.js";

const Order = z.object({
  id: z.int(),
  status: z.enum(["paid", "lost"]),
  price: z.number().nullable(),
  day: z.iso.date(),
  note: z.string().optional(),
});
type Order = z.infer<typeof Order>;

const table = defineTable(Order);
const records = pipeline(fromFile("orders.csv"));
const orders = records.validate(table);
const file = toJsonl("out.jsonl");

/** Exact where comparing two Pipelines is not, since they share their methods' shape. */
declare function rowOf<Row>(rows: Pipeline<Row>): Row;

describe("before the rows are typed", () => {
  test("cells are unknown, and a transform gives a record", () => {
    expectTypeOf(rowOf(records.transform(rename({ a: "b" })))).toEqualTypeOf<Record<string, unknown>>();
    records.transform(mapCells((cell, header) => cell.concat(header)));
    // @ts-expect-error a transform cannot be async
    records.transform(async (record) => record);
    // @ts-expect-error it comes before validate
    orders.transform(rename({ a: "b" }));
  });

  test("validate gives zod's output, from a Table or a bare object", () => {
    expectTypeOf(rowOf(orders)).toEqualTypeOf<Order>();
    const bare = z.object({ n: z.int().default(0), tags: z.string().transform((text) => text.split("|")) });
    expectTypeOf(rowOf(records.validate(bare))).toEqualTypeOf<{ n: number; tags: string[] }>();
  });

  test("a Table's options and a run's answers know the fields", () => {
    records.validate(table, { headers: { id: "No." }, dateOrder: { day: "dmy" } });
    // @ts-expect-error a misspelt field
    records.validate(table, { headers: { idd: "No." } });
    // @ts-expect-error a misspelt field
    defineTable(Order, { columns: { prise: { unit: "€" } } });
    // @ts-expect-error a misspelt field
    defineTable(Order, { unique: ["id", "dya"] });
    // @ts-expect-error ids are numbers
    defineTable(Order, { references: { id: ["1"] } });
    // @ts-expect-error a price may be null
    defineTable(Order, { warnings: [{ code: "free", test: (order) => order.price > 0, message: "" }] });
  });

  test("safeParse narrows on success", () => {
    const result = table.safeParse({ id: "1" });
    if (result.success) expectTypeOf(result.data).toEqualTypeOf<Order>();
    else expectTypeOf(result.errors[0].code).toEqualTypeOf<string>();
  });

  test("pivotLong names the fields that became rows", () => {
    const Wide = z.object({ shop: z.string(), jan: z.int(), feb: z.int().nullable() });
    const long = records.validate(pivotLong(Wide, { keep: ["shop"], namesTo: "month", valuesTo: "sold" }));
    expectTypeOf(rowOf(long)).toEqualTypeOf<{ shop: string; month: "jan" | "feb"; sold: number | null }>();
    // @ts-expect-error a misspelt field
    pivotLong(Wide, { keep: ["shopp"], namesTo: "month", valuesTo: "sold" });
  });
});

describe("stages", () => {
  test("map and flatMap carry the new type, awaited", () => {
    expectTypeOf(rowOf(orders.map(async ({ id }, { line }) => ({ id, line })))).toEqualTypeOf<{
      id: number;
      line: number;
    }>();
    expectTypeOf(rowOf(orders.flatMap(async ({ day }) => [day]))).toEqualTypeOf<string>();
    // @ts-expect-error a misspelt field
    orders.map((order) => order.prise);
    // @ts-expect-error the field is gone
    orders.map(({ id }) => ({ id })).map((order) => order.day);
    // @ts-expect-error it needs a list
    orders.flatMap((order) => order.id);
  });

  test("filter narrows by a guard, and tests must give a boolean", () => {
    expectTypeOf(rowOf(orders.map(({ price }) => price).filter((price) => price !== null))).toEqualTypeOf<number>();
    expectTypeOf(
      rowOf(orders.check("a", async ({ id }) => id > 0).warn("b", ({ id }) => id > 1)),
    ).toEqualTypeOf<Order>();
    // @ts-expect-error a number is no verdict
    orders.filter((order) => order.id);
    // @ts-expect-error a wrong field type
    orders.check("late", (order) => order.day > 3);
    // @ts-expect-error a misspelt field
    orders.warn("free", (order) => order.prise === 0);
  });

  test("enrich says whether a miss can be null, and keeps optional fields optional", () => {
    const by = (order: Order) => order.id;
    const lookup = async (id: number) => (id > 0 ? { name: "" } : undefined);
    expectTypeOf(rowOf(orders.enrich("buyer", { by, lookup }))).toEqualTypeOf<{
      id: number;
      status: "paid" | "lost";
      price: number | null;
      day: string;
      note?: string | undefined;
      buyer: { name: string };
    }>();
    const optional = orders.enrich("buyer", { by, lookup, missing: "null" });
    expectTypeOf(rowOf(optional).buyer).toEqualTypeOf<{ name: string } | null>();
  });

  test("enrich infers its key and value from each kind of source, and can replace a field", () => {
    const fromMap = orders.enrich("x", { by: ({ id }) => id, from: new Map([[1, true]]) });
    const fromObject = orders.enrich("day", { by: ({ note }) => note, from: { a: 1 } });
    const fetched = orders.enrich("x", { by: ({ id }) => id, lookup: async (id) => [id] });
    const batched = orders.enrich("x", {
      by: ({ day }) => day,
      lookupMany: (days) => new Map(days.map((it) => [it, 1n])),
    });
    expectTypeOf(rowOf(fromMap).x).toEqualTypeOf<boolean>();
    expectTypeOf(rowOf(fromObject).day).toEqualTypeOf<number>();
    expectTypeOf(rowOf(fetched).x).toEqualTypeOf<number[]>();
    expectTypeOf(rowOf(batched).x).toEqualTypeOf<bigint>();
    // @ts-expect-error the map's keys are text
    orders.enrich("x", { by: ({ id }) => id, from: new Map([["1", true]]) });
    // @ts-expect-error the lookup takes text
    orders.enrich("x", { by: ({ id }) => id, lookup: async (id: string) => id });
  });

  test("only a time window has bounds", () => {
    expectTypeOf(rowOf(orders.window({ size: 2 }, (rows) => rows))).toEqualTypeOf<Order[]>();
    const daily = orders.window({ every: "1d", time: ({ day }) => day }, async (_, { start }) => start);
    expectTypeOf(rowOf(daily)).toEqualTypeOf<string>();
    // @ts-expect-error no bounds
    orders.window({ size: 2 }, (_, window) => window.start);
    // @ts-expect-error no such unit
    orders.window({ every: "1w", time: ({ day }) => day }, (rows) => rows);
  });

  test("concat needs one row type", () => {
    expectTypeOf(rowOf(concat(orders, records.validate(Order)))).toEqualTypeOf<Order>();
    expectTypeOf(rowOf(concat([orders, orders]))).toEqualTypeOf<Order>();
    const [lacking, wrong] = [orders.map(({ id }) => ({ id })), orders.map((order) => ({ ...order, id: "" }))];
    // @ts-expect-error a missing field
    concat(orders, lacking);
    // @ts-expect-error a wrong field type
    concat(orders, wrong);
  });

  test("a function can take any pipeline that has the fields it needs", () => {
    const positive = <Row extends { id: number }>(rows: Pipeline<Row>) => rows.check("id", ({ id }) => id > 0);
    expectTypeOf(rowOf(positive(orders))).toEqualTypeOf<Order>();
    expectTypeOf(orders).toExtend<Pipeline<{ id: number }>>();
    expectTypeOf(orders).not.toExtend<Pipeline<{ id: string }>>();
  });
});

describe("destinations", () => {
  test("a Sink must take the rows", () => {
    orders.to(file, toArray<Order>(), toArray<{ id: number }>(), toFolder("out", { by: "status" }));
    // @ts-expect-error a wrong field type
    orders.to(toArray<{ id: string }>());
    // @ts-expect-error the rows lack a field
    orders.to(toArray<Order & { more: string }>());
    // @ts-expect-error a misspelt field
    orders.to(toFolder("out", { by: "statsu" }));
    // @ts-expect-error a branch must end
    orders.to((rows) => rows.map(({ id }) => id));
  });

  test("route by a function needs exactly its branches", () => {
    orders.route(({ id }) => (id > 9 ? "high" : "low"), { high: file, low: file });
    orders.route(({ id }) => id > 9, { true: file, false: file });
    // @ts-expect-error a missing branch
    orders.route(({ id }) => (id > 9 ? "high" : "low"), { high: file });
    // @ts-expect-error a branch that nothing reaches
    orders.route(({ id }) => (id > 9 ? "high" : "low"), { high: file, low: file, mid: file });
  });

  test("route by a field needs each of its values, null too", () => {
    orders.route("status", { paid: file, lost: file });
    // @ts-expect-error a missing branch
    orders.route("status", { paid: file });
    // @ts-expect-error a misspelt field
    orders.route("statsu", { paid: file, lost: file });
    const gifts = records.validate(z.object({ gift: z.boolean().optional() }));
    gifts.route("gift", { true: file, false: file, null: file });
    // @ts-expect-error a missing branch
    gifts.route("gift", { true: file, false: file });
  });

  test("a discriminated union narrows in each branch, after enrich too", () => {
    const Sale = z.object({ kind: z.literal("sale"), amount: z.number() });
    const Note = z.object({ kind: z.enum(["note", "memo"]), text: z.string() });
    const events = records.validate(z.discriminatedUnion("kind", [Sale, Note]));
    events.route("kind", {
      sale: (sales) => sales.map(({ amount }) => amount).to(toArray<number>()),
      note: toArray<z.infer<typeof Note>>(),
      // @ts-expect-error a memo has no amount
      memo: (memos) => memos.filter((memo) => memo.amount > 0).to(file),
    });
    events
      .enrich("rank", { by: ({ kind }) => kind, from: { sale: 1 } })
      .route("kind", { sale: toArray<{ amount: number; rank: number }>(), note: file, memo: file });
  });

  test("a run gives its report, and rows() its rows", () => {
    expectTypeOf(orders.to(file).run({ quarantine: file, maxInvalid: "5%" })).toEqualTypeOf<Promise<Report<never>>>();
    expectTypeOf(orders.rows()).toEqualTypeOf<AsyncGenerator<Order, Report>>();
    // @ts-expect-error a quarantine takes entries, not rows
    orders.to(file).run({ quarantine: toArray<Order>() });
  });
});

test("derive adds the type's output to the row, and its function must give the type's input", () => {
  const coded = orders.derive("code", z.int().transform(String), async (order) => order.id);
  expectTypeOf(rowOf(coded).code).toEqualTypeOf<string>();
  expectTypeOf(rowOf(coded).status).toEqualTypeOf<Order["status"]>();
  expectTypeOf(rowOf(orders.derive("price", z.number(), (order) => order.price ?? 0)).price).toEqualTypeOf<number>();
  // @ts-expect-error the price may be null
  orders.derive("net", z.number(), (order) => order.price);
});
