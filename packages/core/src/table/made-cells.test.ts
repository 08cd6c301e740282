import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { decimal, defineTable, fromQuarantine, fromRecords, parse, pipeline, toArray } from "../index.js";
import { load } from "../testing/load.js";

const lines = (...all) => `${all.join("\n")}\n`;
const errorsOf = ({ entries }) => entries.flatMap(({ _errors }) => _errors);

async function replayed(entries, table) {
  const [rows, quarantine] = [toArray(), toArray()];
  await pipeline(fromQuarantine(entries)).validate(table).to(rows).run({ quarantine, maxInvalid: "100%" });
  return { values: rows.rows.map(Object.values), entries: quarantine.rows };
}

describe("cell and from", () => {
  const Entry = z.object({ ref: z.string(), amount: decimal({ scale: 2 }), currency: z.enum(["EUR"]) });
  const entries = defineTable(Entry, {
    columns: {
      ref: { cell: (text) => text.replace("*", "") },
      amount: { from: ["Out", "In"], cell: (out, into) => into || `-${out}` },
      currency: { from: [], cell: () => "EUR" },
    },
  });

  test.each([3, 300])("make a constant, a clean cell and one amount of two columns, in %i records", async (count) => {
    const body = Array.from({ length: count }, (_, i) => (i % 2 ? `*A${i}; ;1.249,00` : `B${i};4,10;`));
    const { values, report } = await load(lines("Ref;OUT;In", ...body), entries);
    expect(
      values
        .slice(-2)
        .map(([, ...rest]) => rest)
        .sort(),
    ).toEqual([
      ["-4.10", "EUR"],
      ["1249.00", "EUR"],
    ]);
    expect([values.length, values[1][0], report.warnings]).toEqual([count, "A1", []]);
  });

  test.each([0, 300])(
    "an error names the filled column, and the entry replays from the file's text (%i)",
    async (count) => {
      const result = await load(lines("Ref,Out,In", "*A,x,", "*B,,-x", ...Array(count).fill("C,1,")), entries);
      expect(errorsOf(result).map(({ column, field }) => [column, field])).toEqual([
        ["Out", "amount"],
        ["In", "amount"],
      ]);
      const [entry] = result.entries;
      expect([entry._raw, entry._record]).toEqual(["*A,x,", { Ref: "*A", Out: "x", In: "" }]);
      const mended = { ...entry, _record: { ...entry._record, Out: "2.50" } };
      expect((await replayed([mended], entries)).values).toEqual([["A", "-2.50", "EUR"]]);
    },
  );

  test("a missing column stops the run, unless the field is optional and has none of its columns", async () => {
    await expect(load("Ref,Out,Credit\nA,1,\n", entries)).rejects.toThrow('The column "In" is missing');
    const table = defineTable(z.object({ ref: z.string(), name: z.string().optional() }), {
      columns: { name: { from: ["Model", "Colour"], cell: (model, colour) => `${model} ${colour}` } },
    });
    expect((await load("ref\nA\n", table)).rows).toEqual([{ ref: "A" }]);
    await expect(load("ref,Model\nA,X\n", table)).rejects.toMatchObject({ code: "missing_column" });
  });

  test("one column feeds several fields, and names the header under a title", async () => {
    const part = (i) => ({ from: ["Size"], cell: (size) => size.split("x")[i] });
    const table = defineTable(z.object({ width: z.int(), height: z.int().nullable(), label: z.string() }), {
      columns: { width: part(0), height: part(1), label: { from: ["Size"] } },
    });
    expect((await load("Frames\nSize\n10x15\n20\n", table)).values).toEqual([
      [10, 15, "10x15"],
      [20, null, "20"],
    ]);
    expect(table.safeParse({ size: "3x4" }).data).toEqual({ width: 3, height: 4, label: "3x4" });
  });

  test.each([
    {
      cell: () => {
        throw new Error("no such code");
      },
      said: "no such code",
    },
    {
      cell: async () => {
        throw new Error("late");
      },
      said: "cannot be async",
    },
  ])("a function that fails rejects its record, which .catch() does not cover: $said", async ({ cell, said }) => {
    const table = defineTable(z.object({ id: z.int(), code: z.string().catch("?") }), {
      columns: { code: { cell: (text) => (text === "b" ? cell() : text) } },
    });
    const result = await load("id,code\n1,a\n2,b\n3,c\n", table);
    expect(result.values).toEqual([
      [1, "a"],
      [3, "c"],
    ]);
    expect(errorsOf(result)).toMatchObject([
      { code: "stage_threw", column: "code", value: "b", message: expect.stringContaining(said) },
    ]);
  });

  test("a sensitive cell is in no message, whichever column it came from", async () => {
    const cell = (a, b) => {
      if (a === "boom1") throw new Error(`bad ${a}`);
      return a || b;
    };
    const table = defineTable(z.object({ id: z.int(), pin: z.int() }), {
      columns: { pin: { from: ["A", "B"], cell, sensitive: true } },
    });
    const { report } = await load("id,A,B\n1,7,\n2,,x9\n3,boom1,\n", table);
    expect([report.rejected, /x9|boom1/.test(JSON.stringify(report.errors))]).toEqual([2, false]);
  });

  test("the made cells settle the spelling, and the file's own do not", async () => {
    const table = defineTable(z.object({ day: z.iso.date() }), { columns: { day: { cell: (text) => text.slice(1) } } });
    expect((await load("day\n*01/02/2025\n*25/02/2025\n", table)).values).toEqual([["2025-02-01"], ["2025-02-25"]]);
    const turned = defineTable(z.object({ price: z.number() }), {
      columns: { price: { cell: (text) => text.replace(",", ".") } },
    });
    expect((await load('price\n"1,5"\n"2,125"\n', turned)).values).toEqual([[1.5], [2.125]]);
  });

  test("a figure that the function computes neither borrows a decimal mark nor lends one", async () => {
    const table = defineTable(z.object({ price: z.number(), kg: z.number() }), {
      columns: { kg: { from: ["g"], cell: (grams) => String(grams / 1000) } },
    });
    expect((await load('price,g\n"1,5",1234\n"2,5",2501\n', table)).values).toEqual([
      [1.5, 1.234],
      [2.5, 2.501],
    ]);
    for (const text of ["price;g\n1,5;1234\n2,5;2501\n", "price;g\n1,234;1500\n2,345;2500\n"])
      await expect(load(text, table)).rejects.toMatchObject({ code: "ambiguous_number" });
  });

  test("a sensitive heading is not listed in the report", async () => {
    const table = defineTable(z.object({ who: z.string(), id: z.string(), sum: z.int() }), {
      columns: { who: { heading: true, sensitive: true } },
    });
    const { values, report } = await load("id,sum\nAnn Lee,\na,1\n", table);
    expect([values, JSON.stringify(report).includes("Ann")]).toEqual([[["Ann Lee", "a", 1]], false]);
  });

  test("a typed number comes in the column's spelling, and stays the number that it was", async () => {
    const seen = new Set();
    const negate = (text) => seen.add(text) && `-${text}`;
    const table = defineTable(z.object({ a: z.number(), b: z.int() }), {
      columns: { a: { decimal: ",", cell: negate }, b: { cell: negate } },
    });
    const { rows, errors } = await parse('[{"a":1.234,"b":7},{"a":1,"b":1.234}]', table);
    expect([rows, errors.map(({ column }) => column), seen.has("1,234")]).toEqual([
      [{ a: -1.234, b: -7 }],
      ["b"],
      true,
    ]);
  });

  test("the unit and the total are those of the made cell", async () => {
    const table = defineTable(z.object({ name: z.string(), price: z.number(), unit: z.string() }), {
      expect: { totals: ["price"] },
      columns: { price: { cell: (text) => text.replace("*", "") }, unit: { unitOf: "price" } },
    });
    expect((await load("name,price\nA,*4 EUR\nB,*5 USD\nTotal,9\n", table)).values).toEqual([
      ["A", 4, "EUR"],
      ["B", 5, "USD"],
    ]);
  });

  test("a heading passes through the function too", async () => {
    const table = defineTable(z.object({ year: z.int(), sku: z.string(), qty: z.int() }), {
      columns: { year: { heading: true, cell: (text) => text.replace("Year ", "") } },
    });
    expect((await load("sku,qty\nYear 2024,\nA,1\nYear 2025,\nB,2\n", table)).values).toEqual([
      [2024, "A", 1],
      [2025, "B", 2],
    ]);
  });

  test.each([
    [{ from: ["A", "B"] }, "needs one header in from"],
    [{ from: [] }, "needs one header in from"],
    [{ from: ["A"], header: "A" }, "no column of its own"],
    [{ from: ["A"], fillDown: true }, "no column of its own"],
    [{ cell: "trim" }, "must be a function"],
    [{ separator: "," }, "needs a z.array"],
  ])("%j is refused", (options, said) => {
    expect(() => defineTable(z.object({ a: z.string() }), { columns: { a: options } })).toThrow(said);
  });

  const Row = z.object({
    id: z.int(),
    name: z.string().nullable(),
    price: z.number().nullable(),
    exact: decimal().optional(),
    day: z.iso.date().nullable(),
    paid: z.boolean().default(false),
    tags: z.array(z.int()).optional(),
  });
  const keys = Object.keys(Row.shape);
  const pick = (...cells) => fc.constantFrom(null, "", " ", "x", ...cells);
  const records = fc.array(
    fc.tuple(
      fc.oneof({ weight: 9, arbitrary: fc.nat(5000) }, pick("1,234", "007")),
      pick(" Ann ", "NA", "'=1", 12, "a,b"),
      pick(1.234, "1,234", "1,5", "2.25", "$4", -0.5, "n/a", 1e21),
      pick(12.5, "12.50", "0,125"),
      pick("2025-03-05", "01/02/2025", "25/02/2025", "5 March 2025"),
      pick(true, false, "yes", 0),
      pick([1, 2], "[3]", []),
    ),
    { minLength: 1, maxLength: 8 },
  );
  const text = (cell) => (Array.isArray(cell) ? JSON.stringify(cell) : String(cell ?? ""));
  const objects = (all) => all.map((cells) => Object.fromEntries(keys.map((key, i) => [key, cells[i]])));
  const csv = (all) => lines(...[keys, ...all].map((cells) => cells.map((it) => `"${text(it)}"`).join()));
  const formats = {
    csv: (all) => [csv(all), {}],
    "a long csv": (all) => [csv(Array(250).fill(all).flat().slice(0, 250)), {}],
    jsonl: (all) => [lines(...objects(all).map((it) => JSON.stringify(it))), { name: "a.jsonl" }],
    json: (all) => [JSON.stringify({ data: objects(all) }), { name: "a.json" }],
  };
  const tableWith = (options) => defineTable(Row, { columns: Object.fromEntries(keys.map((key) => [key, options])) });
  const [plain, same] = [tableWith({}), tableWith({ cell: (it) => it })];

  test.each(Object.keys(formats))("a function that gives its text back changes no row of %s", async (format) => {
    const outcome = (table, [content, options]) =>
      load(content, table, options).then(
        ({ rows, rejected }) => [rows, rejected],
        ({ code }) => code,
      );
    const holds = async (all) => {
      expect(await outcome(same, formats[format](all))).toEqual(await outcome(plain, formats[format](all)));
    };
    await fc.assert(fc.asyncProperty(records, holds), { seed: 27, numRuns: 60 });
  });

  test("nor of records that a program gives", async () => {
    const given = [
      { id: 1n, name: "", price: 1.234, day: new Date(0), paid: true, tags: [1] },
      { id: 2, price: null, name: null, day: null },
    ];
    const rowsOf = async (table) => {
      const [rows, quarantine] = [toArray(), toArray()];
      await pipeline(fromRecords(given)).validate(table).to(rows).run({ quarantine });
      return rows.rows;
    };
    expect(await rowsOf(same)).toEqual(await rowsOf(plain));
  });
});

describe("separator", () => {
  const Item = z.object({
    sku: z.string(),
    tags: z.array(z.enum(["new", "sale"])).default([]),
    sizes: z.array(z.number()).nullable(),
  });
  const items = defineTable(Item, {
    columns: { tags: { separator: ",", values: { Neu: "new" } }, sizes: { separator: "|" } },
  });

  test("each item is read as a cell is", async () => {
    const { values } = await load("sku;tags;sizes\nA;Neu, SALE,;38,5 | 1,250\nB;Neu;42\nC;;\n", items);
    expect(values).toEqual([
      ["A", ["new", "sale"], [38.5, 1.25]],
      ["B", ["new"], [42]],
      ["C", [], null],
    ]);
  });

  test("a bad or empty item rejects its record, and is named", async () => {
    const result = await load("sku;tags;sizes\nA;new,old;1\nB;new;1||3\nC;sale;2\n", items);
    expect(errorsOf(result).map(({ column, value }) => [column, value])).toEqual([
      ["tags[1]", "old"],
      ["sizes[1]", ""],
    ]);
  });

  test("JSON may have the list as text, as a list, or as one number", async () => {
    const { rows } = await parse(
      '[{"sku":"A","tags":"new, sale","sizes":[1,2]},{"sku":"B","tags":["sale"],"sizes":7}]',
      items,
    );
    expect(rows.map(Object.values)).toEqual([
      ["A", ["new", "sale"], [1, 2]],
      ["B", ["sale"], [7]],
    ]);
  });

  test("a list's commas are no evidence of a decimal mark", async () => {
    const table = defineTable(z.object({ sizes: z.array(z.int()), price: z.number() }), {
      columns: { sizes: { separator: "," } },
    });
    await expect(load('sizes,price\n"38,40","1,234"\n"42,44","2,500"\n', table)).rejects.toMatchObject({
      code: "ambiguous_number",
    });
  });
});

describe("fillDown", () => {
  const Line = z.object({ order: z.int(), sku: z.string(), qty: z.int().nullable() });
  const filled = defineTable(Line, { columns: { order: { fillDown: true } } });
  const loose = defineTable(Line.extend({ order: z.string().nullable() }), { columns: { order: { fillDown: true } } });
  const head = "order,sku,qty";

  test("an empty cell repeats the one above, across blank lines and batches", async () => {
    const { values } = await load(
      lines(head, "1,A,2", ",B,", "", ...Array(60_000).fill(" ,C,1"), "2,A,7", ",D,3"),
      filled,
    );
    expect([values.length, values[1], values.at(-3), values.at(-1)]).toEqual([
      60_004,
      [1, "B", null],
      [1, "C", 1],
      [2, "D", 3],
    ]);
  });

  test("a record under a bad cell is rejected with it, and one under another bad record is not", async () => {
    const { values, rejected } = await load(lines(head, "1,A,2", "2x,A,1", ",B,1", "3,A,x", ",C,1"), filled);
    expect([values, rejected]).toEqual([
      [
        [1, "A", 2],
        [3, "C", 1],
      ],
      ["3:invalid_number", "4:invalid_number", "5:invalid_number"],
    ]);
  });

  test("a rejected record replays with its own value, and never with its neighbour's in the quarantine", async () => {
    const { entries } = await load(lines(head, ",Z,1", "1,A,2", ",B,x", "2,A,x", ",C,x"), filled);
    const mended = entries.reverse().map((entry) => ({ ...entry, _record: { ...entry._record, qty: "5" } }));
    const again = await replayed(JSON.parse(JSON.stringify(mended)), filled);
    expect([again.values, again.entries.length]).toEqual([
      [
        [2, "C", 5],
        [2, "A", 5],
        [1, "B", 5],
      ],
      1,
    ]);
  });

  test.each(["2,A,1,extra", '2,"A,1', "Total,,306"])(
    "nothing carries past %s, even into a field that may be empty",
    async (line) => {
      const text = lines(head, "1,A,100", ",B,101", ",C,105", line, ",D,1", "3,E,1", ",F,1");
      const { values, entries } = await load(text, loose);
      expect(values.map(([order, sku]) => order + sku)).toEqual(["1A", "1B", "1C", "3E", "3F"]);
      expect(entries[1]._errors).toMatchObject([{ column: "order", message: expect.stringContaining("line above") }]);
      expect((await replayed([entries[1]], loose)).values).toEqual([]);
      expect(
        (await replayed([{ ...entries[1], _record: { ...entries[1]._record, order: "2" } }], loose)).values,
      ).toEqual([["2", "D", 1]]);
    },
  );

  test("a subtotal that leaves the column empty does not break the group", async () => {
    const { values } = await load(lines(head, "1,A,100", ",B,101", ",Subtotal,201", ",D,1"), filled);
    expect(values.at(-1)).toEqual([1, "D", 1]);
  });

  test("a JSON record that lacks the key takes the value, as it was typed", async () => {
    const { rows } = await parse(
      '[{"order":1,"sku":"A","qty":1},{"sku":"B","qty":1},{"order":null,"sku":"C","qty":1}]',
      filled,
    );
    expect(rows.map(({ order }) => order)).toEqual([1, 1, 1]);
  });

  test("a field that is made from the column sees the filled cell", async () => {
    const table = defineTable(Line.extend({ id: z.string() }), {
      columns: { order: { fillDown: true }, id: { from: ["order", "sku"], cell: (order, sku) => `${order}/${sku}` } },
    });
    expect((await load(lines(head, "1,A,2", ",B,1"), table)).rows.map(({ id }) => id)).toEqual(["1/A", "1/B"]);
  });
});
