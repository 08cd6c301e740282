import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable, fromCsv, pipeline, toArray, together } from "../index.js";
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
    expect(await failure(load("1,2\n3,4\n", Order))).toMatch(/`header: false`/);
  });

  test("stop the run where the file has none of them, though all are optional", async () => {
    const Loose = Order.partial();
    const stops = /^missing_column.*"error".*none of the Table's columns/;
    expect(await failure(load('{"error":"rate limited"}', Loose, { name: "in.json" }))).toMatch(stops);
    expect(await failure(load("error,code\nrate limited,429\n", Loose))).toMatch(stops);
    const sparse = await load('{"error":1}\n{"orderId":2}\n', Loose, { name: "in.jsonl" });
    expect(sparse.rows).toEqual([{}, { orderId: 2 }]);
    expect((await load("error\n1\n", defineTable(Loose, { extraColumns: "ignore" }))).rows).toEqual([{}]);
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
  [{ columns: { name: { decimal: "," } } }, /"name" has decimal, but is not a number/],
  [{ columns: { id: { format: "DD/MM/YYYY" } } }, /"id" has format, but is not a date/],
  [{ columns: { at: { format: "european" } } }, /format "european"/],
  [{ columns: { at: { timeZone: "Europe/Berlin" } } }, /keeps its times local/],
  [{ timeZone: "Europe/Atlantis" }, /name of a zone/],
  [{ timeZone: "CST" }, /name of a zone/],
  [{ columns: { id: { at: [5, 2] } } }, /first and last character/],
  [{ columns: { id: { values: { one: 1 } } } }, /neither an enum nor a boolean/],
  [{ columns: { name: { unitOf: "at" } } }, /the field that it names a number/],
  [{ columns: { name: { unitOf: "id" }, id: { unit: "$" } } }, /pinned to one/],
  [{ expect: { totals: ["name"] } }, /not a number/],
  [{ expect: { records: { min: 2, max: 1 } } }, /min above its max/],
  [{ expect: { change: { id: "5%" } }, columns: { id: { sensitive: true } } }, /sensitive column/],
  [{ expect: { change: 0.25 } }, /"25%"/],
  [{ references: { id: { column: "id" } } }, /must be a list of values/],
])("a mistake in a Table throws at once: %j", (options, message) => {
  expect(() =>
    defineTable(z.object({ id: z.int(), name: z.string(), at: z.iso.datetime({ local: true }) }), options),
  ).toThrow(message);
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

describe("dotted headers", () => {
  const Address = z.object({
    city: z.string(),
    zip: z.int().nullable(),
    geo: z.object({ lat: z.number() }).optional(),
  });
  const Person = z.object({ name: z.string(), address: Address.nullable() });

  test("fill nested objects, each cell by its own column's spelling", async () => {
    const text = "name;Address.City;address.zip;address.geo.lat\nAda; Bonn ;53111;50,7\nBo;Ulm;;\nCy;;;\nDi;Kiel;x;1\n";
    const { rows, entries, report } = await load(text, Person);
    expect(rows).toEqual([
      { name: "Ada", address: { city: "Bonn", zip: 53111, geo: { lat: 50.7 } } },
      { name: "Bo", address: { city: "Ulm", zip: null } },
      { name: "Cy", address: null },
    ]);
    expect(entries[0]._errors).toMatchObject([
      { code: "invalid_number", field: "address", column: "address.zip", value: "x" },
    ]);
    expect(report.warnings).toEqual([]);
  });

  test("read alike in a long file and as flat keys of JSON", async () => {
    const want = { name: "Ada", address: { city: "Bonn", zip: 1 } };
    expect((await load(`name,address.city,address.zip\n${"Ada,Bonn,1\n".repeat(500)}`, Person)).rows.at(-1)).toEqual(
      want,
    );
    const line = '{"name":"Ada","address.city":"Bonn","address.zip":1}\n';
    expect((await load(line.repeat(500), Person, { name: "in.jsonl" })).rows.at(-1)).toEqual(want);
  });

  test("stop the run where a required one is missing, or its dates are open", async () => {
    expect(await failure(load("name,address.zip\nAda,1\n", Person))).toMatch(/^missing_column.*"address.city"/);
    const Stay = z.object({ stay: z.object({ from: z.iso.date() }) });
    expect(await failure(load("stay.from\n1/2/2025\n", Stay))).toMatch(/^ambiguous_date.*"stay.from"/);
    const pinned = defineTable(Stay, { columns: { stay: { format: "DD/MM/YYYY" } } });
    expect((await load("stay.from\n1/2/2025\n", pinned)).rows).toEqual([{ stay: { from: "2025-02-01" } }]);
  });

  test("are left to a flat field that names them, and a header with no dot fills nothing", async () => {
    const Flat = z.object({ addressCity: z.string(), address: z.object({ city: z.string() }).optional() });
    expect((await load("address.city\nBonn\n", Flat)).rows).toEqual([{ addressCity: "Bonn" }]);
    expect((await load("name,address city\nAda,Bonn\n", Person.partial())).rows).toEqual([{ name: "Ada" }]);
  });
});

describe("answers", () => {
  const Row = z.object({ id: z.int(), note: z.string().optional(), state: z.enum(["on", "off"]).nullable() });

  test("that name a header which the file lacks stop the run, also for an optional field", async () => {
    const answers = { headers: { note: "Remark" } };
    const stops = /^missing_column.*"Remark".*answer for the field "note"/;
    expect(await failure(load("id,state\n1,on\n", Row, { answers }))).toMatch(stops);
    expect(await failure(load('{"id":1,"state":"on"}\n', Row, { answers, name: "in.jsonl" }))).toMatch(stops);
  });

  test("can say that a nullable column is absent, and map words", async () => {
    expect((await load("id\n1\n", Row, { answers: { headers: { state: null } } })).rows).toEqual([
      { id: 1, state: null },
    ]);
    const values = { state: JSON.parse('{"An":"on","__proto__":"off","?":null}') };
    const { rows } = await load("id,state\n1,an\n2,__proto__\n3,?\n", Row, { answers: { values } });
    expect(rows.map(({ state }) => state)).toEqual(["on", "off", null]);
  });

  test.each([
    { dateorder: "dmy" },
    { headers: { nope: "x" } },
    { values: { state: { An: "maybe" } } },
    { values: { id: { x: 1 } } },
    "dmy",
  ])("are refused where they are %j", async (answers) =>
    expect(await failure(load("id,state\n1,on\n", Row, { answers }))).toMatch(/^invalid_option/),
  );
});

test("a type's own message is shown for a cell that does not decode, with Intake's code and the field", async () => {
  const Row = z.object({
    count: z.int({ error: ({ input }) => (input === undefined ? "Give a count" : "Use digits") }),
    state: z.enum(["on"], { error: "Say on" }).nullable(),
  });
  const { entries } = await load("Count,State\nx,off\n,on\n007,on\n", Row);
  expect(entries.flatMap(({ _errors }) => _errors.map(({ field, code, message }) => [field, code, message]))).toEqual([
    ["count", "invalid_number", '"x": Use digits.'],
    ["state", "invalid_enum", '"off": Say on.'],
    ["count", "required", "Give a count."],
    ["count", "leading_zero", expect.stringMatching(/starts with a zero/)],
  ]);
});

describe("a reference to a Table", () => {
  const file = (text) => fromCsv(Buffer.from(text), { name: "parents.csv" });
  const routes = defineTable(z.object({ route: z.string(), fare: z.number() }));
  const trips = defineTable(z.object({ trip: z.int(), route: z.string(), seat: z.int() }), {
    unique: "seat",
    references: { route: { table: routes, field: "route", source: file("route,fare\nA,1\nB,free\n") } },
  });
  const source = file("trip,route,seat\n1,A,1\n2,A,x\n3,A,1\n4,B,4\n5,A,5,extra\n");
  const Stop = z.object({ trip: z.int() });

  test("counts only the parents that pass all of their own rules", async () => {
    const stops = defineTable(Stop, { references: { trip: { table: trips, field: "trip", source } } });
    const { values, entries } = await load("trip\n1\n2\n3\n4\n5\n", stops);
    expect(values).toEqual([[1]]);
    expect(entries[0]._errors[0].message).toMatch(/any accepted record of parents.csv/);
  });

  test("reads the run's own file of parents before the one that it names", async () => {
    const stops = defineTable(Stop, { references: { trip: { table: trips, field: "trip", source } } });
    const loaded = toArray();
    const parents = pipeline(file("trip,route,seat\n9,A,1\n")).validate(trips).to(toArray());
    const children = pipeline(file("trip\n1\n9\n")).validate(stops).to(loaded);
    await together(parents, children).run({ quarantine: toArray(), maxInvalid: "100%" });
    expect(loaded.rows).toEqual([{ trip: 9 }]);
  });

  test("needs a field of that Table, and its file", async () => {
    expect(() => defineTable(Stop, { references: { trip: { table: trips, field: "id", source } } })).toThrow(/"id"/);
    const unread = defineTable(Stop, { references: { trip: { table: trips, field: "trip" } } });
    expect(await failure(load("trip\n1\n", unread))).toMatch(/^invalid_table.*Give it a source/);
  });
});
