import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable } from "../index.js";
import { load } from "../testing/load.js";
import { decimal } from "./decimal.js";
import { changesAsNumber, isRoundedCode } from "./number.js";
import { ExactNumber, parseJson } from "./parse-json.js";
import { decode, table } from "./testing/decode.js";

describe("decimal()", () => {
  table(decimal(), [
    ["12.50", "12.50"],
    ["99,999,999,999,999.99", "99999999999999.99"],
    ["(0,070 €)", "-0.070", { unit: "€" }],
    ["-0.00", "0.00"],
    ["+.5", "0.5"],
    ["1.50e3", "1500"],
    ["1.5E-7", "0.00000015"],
    ["12.5%", "0.125", { unit: "%" }],
    ["0042.10", "42.10", { padded: true }],
    ["0042.10", "!leading_zero"],
    ["1,234", "!ambiguous_number"],
    ["1e9999", "!invalid_number"],
    [new ExactNumber("1e999999999"), "!invalid_number"],
    [new ExactNumber("1.500"), "1.500", { decimal: "," }],
    [1e21, "1000000000000000000000"],
    [2n ** 70n, "1180591620717411303424"],
  ]);
  table(decimal({ scale: 2 }), [
    ["7", "7.00"],
    ["7.1000", "7.10"],
    ["7.0051", "!too_many_places"],
    [0.1 + 0.2, "0.30", { workbook: true }],
    [0.1 + 0.2, "!too_many_places", { typed: true }],
    [0.305, "!too_many_places", { workbook: true }],
    [12345678901234.56, "12345678901234.56", { workbook: true }],
  ]);
  table(decimal({ scale: 0 }), [["70.0", "70"]]);

  test.each([
    [{ scale: 2 }, "1.5", "1.50"],
    [{ scale: 2 }, "1.505", /Too many places/],
    [{}, "1e3", /plain digits/],
    [{ scale: 2, precision: 4 }, "-99.99", "-99.99"],
    [{ scale: 2, precision: 4 }, "100", /2 digits before the point/],
    [{ scale: 2, precision: 2 }, "0.99", "0.99"],
    [{ precision: 3 }, "12.34", /at most 3 digits/],
    [{ min: 0 }, "-0.000000000000000000001", /at least 0/],
    [{ max: "9007199254740992.1" }, "9007199254740992.10", "9007199254740992.10"],
    [{ max: "9007199254740992.1" }, "9007199254740992.11", /Too big/],
    [{ min: 1, error: "Pay something" }, "0", /^Pay something$/],
  ])("with %j, zod makes of %s: %s", (options, text, want) => {
    for (const type of [decimal(options), z.compile(decimal(options))]) {
      const { data, error } = type.safeParse(text);
      if (typeof want === "string") expect(data).toBe(want);
      else expect(error.issues[0].message).toMatch(want);
    }
  });

  test.each([{ scale: -1 }, { scale: 3, precision: 2 }, { min: "ten" }, { min: 2, max: 1 }, { places: 2 }])(
    "refuses the options %j",
    (options) => expect(() => decimal(options)).toThrow(/^decimal\(\)/),
  );

  test("a run names the limit that a cell breaks", async () => {
    const { rejected } = await load("amount\n-1\n5\n11\n", z.object({ amount: decimal({ min: 0, max: 10 }) }));
    expect(rejected).toEqual(["2:too_small", "4:too_big"]);
  });

  test("keeps up to 38 digits through each spelling", () => {
    const digits = (maxLength) => fc.string({ unit: fc.constantFrom(..."0123456789"), maxLength });
    const grouped = (whole, by) => whole.replace(/\B(?=(\d{3})+$)/g, by);
    const signs = [(it) => `-${it}`, (it) => `(${it})`, (it) => `${it}-`, (it) => `\u2212${it}`, (it) => `${it} DR`];
    const scripts = [0x30, 0x660, 0x966, 0xff10];
    const spelling = fc.record({
      marks: fc.constantFrom(".", ".,", ". ", ".'", ",", ",.", ",\u00a0"),
      unit: fc.constantFrom(
        (it) => it,
        (it) => `$${it}`,
        (it) => `${it} €`,
        (it) => `CHF ${it}`,
      ),
      sign: fc.option(fc.constantFrom(...signs)),
      zero: fc.constantFrom(...scripts),
    });
    const keeps = fc.property(digits(19), digits(18), spelling, (rest, fraction, { marks, unit, sign, zero }) => {
      const [mark, group = ""] = marks;
      const amount = unit(grouped(`7${rest}`, group) + (fraction && mark + fraction));
      const cell = (sign?.(amount) ?? amount).replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
      const want = `${sign ? "-" : ""}7${rest}${fraction && `.${fraction}`}`;
      expect(decode(decimal(), cell, { decimal: mark, anyUnit: true, negative: "DR" })).toBe(want);
    });
    fc.assert(keeps, { seed: 15, numRuns: 1000 });
  });
});

describe("no digit is lost", () => {
  table(z.number(), [
    ["99999999999999.99", "!unsafe_number"],
    ["1234567890.123456789", "!unsafe_number"],
    ["1.2345678901234567890e30", "!unsafe_number"],
    ["72057594037927936", "!unsafe_number"],
    ["123456789012.12", 123456789012.12],
    ["0.33333333333333333333", 1 / 3],
    ["123456789.09999999", 123456789.1],
    ["6.02214076e23", 6.02214076e23],
    [new ExactNumber("99999999999999.99"), "!unsafe_number"],
    [new ExactNumber("12.50"), 12.5],
  ]);
  table(z.int(), [
    ["1.23457E+11", "!rounded_code"],
    ["1,23457E+11", "!rounded_code"],
    ["1.23456789012E+11", 123456789012],
    ["1.2E+10", 12_000_000_000],
    ["1e+05", 100_000],
  ]);
  table(z.bigint(), [["4.11111E+15", "!rounded_code"]]);

  test("a draft can tell a changed cell from a double printed in full", () => {
    expect(["0.123456789012345678", "99999999999999.99", "1e999"].map(changesAsNumber)).toEqual([true, true, true]);
    expect(["0.10000000000000001", "0.30000000000000004", "1.500000000000000000000"].some(changesAsNumber)).toBe(false);
    expect(["1e+05", "1.5E-12", "123456789012"].some(isRoundedCode)).toBe(false);
  });
});

describe("accounting", () => {
  table(z.number(), [
    [" $-   ", 0, { unit: "$" }],
    ["$   -", 0, { unit: "$" }],
    ["-   €", 0, { unit: "€" }],
    ["$   1,055.00", 1055, { unit: "$" }],
    ["$ -", "!wrong_unit"],
    ["4.50 DR", "!ambiguous_sign"],
    ["4.50 CR", "!ambiguous_sign"],
    ["4.50 DR", -4.5, { negative: "DR" }],
    ["4.50Cr.", 4.5, { negative: "DR" }],
    ["CR 4.50", -4.5, { negative: "CR" }],
    ["4.50", 4.5, { negative: "CR" }],
    ["4.50 USD DR", -4.5, { negative: "DR", unit: "USD" }],
    ["4.50 IDR", 4.5, { negative: "DR", unit: "IDR" }],
    ["-4.50 DR", "!invalid_number", { negative: "DR" }],
    ["CR2032", "!invalid_number", { negative: "CR" }],
    ["PHP 7", "!wrong_unit"],
    ["ABC 7", "!invalid_number"],
    ["CAD-101", "!invalid_number"],
    ["SEK001", "!invalid_number", { padded: true }],
    ["CAD-101", -101, { unit: "CAD" }],
    ["CAD-1.50", -1.5, { anyUnit: true }],
    ["PHP 7", 7, { unit: "PHP" }],
    ["2.5 kg", 2.5, { unit: "kg" }],
  ]);
});

describe("unitOf", () => {
  const Row = z.object({ fee: z.number().nullable(), currency: z.string().nullable(), id: z.int() });
  const fees = defineTable(Row, { columns: { currency: { unitOf: "fee" } } });

  test("takes each sign or code as it is written", async () => {
    const { values, rejected, report } = await load(
      "fee,id\n$4.50,1\n3.25 EUR,2\n(US$2),3\nPEN 9,4\n7,5\n,6\nten €,7\n",
      fees,
    );
    expect(values).toEqual([
      [4.5, "$", 1],
      [3.25, "EUR", 2],
      [-2, "US$", 3],
      [9, "PEN", 4],
      [7, null, 5],
      [null, null, 6],
    ]);
    expect(rejected).toEqual(["8:invalid_number"]);
    expect(report.warnings).toEqual([]);
  });

  test("takes no place in a file with no header", async () => {
    expect((await load("£4,1\n€5,2\n", fees, { header: false })).values).toEqual([
      [4, "£", 1],
      [5, "€", 2],
    ]);
  });

  test("can be an enum with its own words, and a bad amount is one error", async () => {
    const Strict = z.object({ fee: z.number(), currency: z.enum(["EUR", "GBP"]) });
    const strict = defineTable(Strict, { columns: { currency: { unitOf: "fee", values: { "€": "EUR" } } } });
    const { values, rejected } = await load("fee\n€4\n5 GBP\n$6\nmany\n", strict);
    expect(values).toEqual([
      [4, "EUR"],
      [5, "GBP"],
    ]);
    expect(rejected).toEqual(["4:invalid_enum", "5:invalid_number"]);
  });
});

describe("JSON", () => {
  const jsonl = (text, type) => load(text, type, { name: "in.jsonl" });

  test("numbers reach decimal() with every digit and place, at any depth", async () => {
    const Row = z.object({ a: decimal(), b: z.array(z.object({ c: decimal() })), d: z.record(z.string(), decimal()) });
    const { rows } = await jsonl('{"a":12.50,"b":[{"c":0.10000000000000001}],"d":{"x":99999999999999.99}}\n', Row);
    expect(rows).toEqual([{ a: "12.50", b: [{ c: "0.10000000000000001" }], d: { x: "99999999999999.99" } }]);
  });

  test("other fields beside a decimal get plain values", async () => {
    const Row = z.object({
      a: decimal(),
      n: z.number(),
      i: z.int(),
      u: z.unknown(),
      e: z.literal([1, 2]),
      r: z.record(z.string(), z.number()),
      o: z.union([z.string(), z.number()]),
    });
    const text = '{"a":1.0,"n":1.50,"i":3.0,"u":[{"x":2.50}],"e":2.0,"r":{"x":1.10},"o":4.0,"more":2.50}\n';
    const { rows } = await jsonl(text, defineTable(Row, { extraColumns: "keep" }));
    expect(rows).toStrictEqual([{ a: "1.0", n: 1.5, i: 3, u: [{ x: 2.5 }], e: 2, r: { x: 1.1 }, o: 4, more: 2.5 }]);
  });

  test("z.number() rejects what it would round", async () => {
    const { values, rejected } = await jsonl(
      '{"a":99999999999999.99}\n{"a":0.33333333333333333333}\n',
      z.object({ a: z.number() }),
    );
    expect([values, rejected]).toEqual([[[1 / 3]], ["1:unsafe_number"]]);
  });

  test("a bare NaN is null, and the word in a string stays", () => {
    expect(parseJson('{"a": NaN, "b": "NaN \\" NaN", "c": [NaN]}')).toEqual({ a: null, b: 'NaN " NaN', c: [null] });
    for (const broken of ['{"a": NaNa}', '{"a": NaN', '{"a": Infinity}']) expect(() => parseJson(broken)).toThrow();
  });
});

test("any currency's code is a unit that a file's head can show", async () => {
  const Row = z.object({ price: z.number() });
  for (const code of ["AED", "PHP", "MAD", "XCG", "ZWG", "USDT", "GBp"])
    expect((await load(`price\n${code} 54.50\n3.25 ${code}\n`, Row)).values).toEqual([[54.5], [3.25]]);
});

describe("a currency in a header", () => {
  const Row = z.object({ sku: z.string(), price: z.number() });
  const run = (header, price) => load(`sku,${header}\nA,150\n`, defineTable(Row, { columns: { price } }));

  test.each([
    ["Price (¥)", "$"],
    ["Price (￥)", "USD"],
    ["€ Price", "GBP"],
    ["Price (CAD)", "USD"],
    ["PRICE_CHF", "$"],
    ["Price [₹]", "₩"],
  ])("%s stops a run whose unit is %s", async (header, unit) => {
    const stopped = run(header, { unit, header: ["price", header] });
    await expect(stopped).rejects.toMatchObject({ code: "wrong_unit", message: expect.stringContaining(header) });
  });

  test.each([
    ["Price ($)", "$"],
    ["Price ($)", "CAD"],
    ["Price (US$)", "USD"],
    ["Price (EUR)", "€"],
    ["Price (₹)", "INR"],
    ["Price (kr)", "SEK"],
    ["Price (€)", "kg"],
    ["PRICE ALL", "$"],
    ["Price (EUR)", undefined],
  ])("%s, named by a Table whose unit is %s, loads with no word", async (header, unit) => {
    const { values, report } = await run(header, { unit, header });
    expect([values, report.warnings]).toEqual([[["A", 150]], []]);
  });

  test("is named in the report where the Table has no unit, in JSON too", async () => {
    const json = load('{"sku": "A", "Price (¥)": 150}', Row, { name: "in.jsonl" });
    for (const { report } of [await run("Price (¥)"), await json])
      expect(report.warnings).toMatchObject([{ code: "header_currency", column: "Price (¥)", count: 1 }]);
  });
});

describe("12.000 as a whole number", () => {
  const Row = z.object({ qty: z.int() });
  const qty = async (cells, table = Row) => {
    const { values, rejected } = await load(`qty\n${cells.join("\n")}\n`, table);
    return [...values.flat(), ...rejected];
  };

  test("has two meanings beside a bare number, however late it comes", async () => {
    expect(await qty(["5", "12.000", "7"])).toEqual([5, 7, "3:ambiguous_number"]);
    expect((await qty([...Array(150_000).fill("5"), "12.000"])).at(-1)).toBe("150002:ambiguous_number");
  });

  test("is settled by a pin, by evidence, or by a column that always has the places", async () => {
    expect(await qty(["5", "12.000"], defineTable(Row, { columns: { qty: { decimal: "," } } }))).toEqual([5, 12_000]);
    expect(await qty(["5", "12.000", "1.200.000"])).toEqual([5, 12_000, 1_200_000]);
    expect(await qty(["5", "12.000", "3.0"])).toEqual([5, 12, 3]);
    expect(await qty(["5.000", "12.000"])).toEqual([5, 12]);
  });
});
