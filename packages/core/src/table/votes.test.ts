import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { addVotes, noteSettled, noVotes, settledValues } from "../cell/votes.js";
import { defineTable } from "../index.js";
import { load } from "../testing/load.js";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const csv = (header, ...lines) => `${[header, ...lines.flat()].join("\n")}\n`;
const failure = (promise) =>
  promise.then(
    () => undefined,
    (error) => error,
  );

const Price = z.object({ price: z.number() });
const Sent = z.object({ sent: z.iso.date() });
const thousands = (count, mark = ",") =>
  times(count, (i) => `${i},"${2 + (i % 900)}${mark}${100 + Math.floor(i / 900)}"`);
const month = (i) => `${(i % 12) + 1}/1/${1900 + Math.floor(i / 12)}`;

describe("a telling cell", () => {
  test("settles 100 distinct values, and no more", async () => {
    expect((await load(csv("id,price", '0,"1,25"', thousands(100)), Price)).values[1]).toEqual([2.1]);
    const error = await failure(load(csv("id,price", '0,"1,25"', thousands(101)), Price));
    expect(error.message).toMatch(
      /^in.csv:3, column "price": "2,100" has two meanings.*101 different values.*only 1 cell/,
    );
    expect((await load(csv("id,price", '0,"1,25"', '0,"1,5"', thousands(200)), Price)).rows).toHaveLength(202);
  });

  test("settles any number of repeats", async () => {
    expect(
      (
        await load(
          csv(
            "id,price",
            '0,"1,25"',
            times(5000, (i) => thousands(50)[i % 50]),
          ),
          Price,
        )
      ).rows,
    ).toHaveLength(5001);
  });

  test("is not needed for what a cell means anyway", async () => {
    expect((await load(csv("id,price", "0,1.25", thousands(500, ".")), Price)).values[1]).toEqual([2.1]);
    const { values, rejected } = await load(csv("id,price", "0,1.5", thousands(500)), z.object({ price: z.int() }));
    expect([values[0], rejected]).toEqual([[2100], ["2:invalid_integer"]]);
  });

  test("does not flip a column of monthly dates, with slashes or dots", async () => {
    for (const [by, typo] of [
      ["/", "25/1/2001"],
      [".", "1.25.2001"],
    ]) {
      const text = csv(
        "sent",
        times(150, (i) => month(i).replaceAll("/", by)),
        typo,
      );
      expect(await failure(load(text, Sent))).toMatchObject({ code: "ambiguous_date" });
    }
  });

  test("is weighed in a union too", async () => {
    const Row = z.object({ sent: z.union([z.literal("never"), z.iso.date()]) });
    expect(await failure(load(csv("sent", times(150, month), "25/1/2001"), Row))).toMatchObject({
      code: "ambiguous_date",
    });
    expect(await failure(load(csv("sent", "1/2/2025"), Row))).toMatchObject({ code: "ambiguous_date" });
  });

  test("is weighed against the whole file, not only its head", async () => {
    const text = csv(
      "id,price",
      '0,"1,25"',
      times(80_000, () => "1,7"),
      thousands(3000),
    );
    expect((await failure(load(text, Price))).spellings).toMatchObject([
      { code: "ambiguous_number", column: "price", expected: "," },
    ]);
    expect(
      (
        await load(
          text +
            csv(
              "",
              times(40, () => '1,"2,5"'),
            ),
          Price,
        )
      ).rejected,
    ).toEqual([]);
  });

  test("does not overrule a pin that decides more, so the advice to pin works", async () => {
    const point = defineTable(Price, { columns: { price: { decimal: "." } } });
    for (const mark of ",.")
      expect((await load(csv("id,price", '0,"1,25"', thousands(300, mark)), point)).rejected).toEqual([
        "2:invalid_number",
      ]);
    const answers = { dateOrder: "mdy" };
    expect((await load(csv("sent", "25/1/2001", times(150, month)), Sent, { answers })).rejected).toEqual([
      "2:invalid_date",
    ]);
  });

  test("overrules a pin in a long log of few days", async () => {
    const log = csv(
      "at",
      times(280, (i) => `3/${1 + Math.floor(i / 24)}/2025 ${i % 24}:00`),
      "3/13/2025 0:00",
    );
    const run = load(log, z.object({ at: z.iso.datetime({ local: true }) }), { answers: { dateOrder: "dmy" } });
    expect(await failure(run)).toMatchObject({ code: "spelling_contradicted" });
  });

  test("is not weighed against a pin or an answer", async () => {
    const text = csv("id,price", '0,"1,25"', thousands(500));
    expect((await load(text, Price, { answers: { decimal: "," } })).rows).toHaveLength(501);
  });
});

describe("a neighbour", () => {
  const dates = (...cells) =>
    csv(
      "due,sent",
      cells.map((cell) => `${cell},1/2/2025`),
    );

  test("lends its order only if it agrees with itself", async () => {
    expect((await load(dates("25/1/2025", "26/1/2025", "27/1/2025"), Sent)).values[0]).toEqual(["2025-02-01"]);
    const torn = dates("25/1/2025", "26/1/2025", "27/1/2025", "1/28/2025");
    expect(await failure(load(torn, Sent))).toMatchObject({ code: "ambiguous_date" });
  });

  test("that is mostly month-first with dots does not leave another column day-first", async () => {
    const torn = dates("1/25/2025", "1/26/2025", "1/27/2025", "28/1/2025").replaceAll("/", ".");
    expect((await failure(load(torn, Sent))).message).toMatch(/other cells disagree/);
  });

  test("that shows a decimal comma is not overruled by one cell with a point", async () => {
    const Row = z.object({ stock: z.number(), count: z.number() });
    const lines = (first) => times(150, (i) => `${i},25\t${i ? `${i}.100\t7` : first}`);
    const run = (first) => load(csv("price\tstock\tcount", lines(first)), Row);
    expect((await run("5\t7")).values[1]).toEqual([1100, 7]);
    for (const first of ["1.5\t7", "5\t1.5"])
      expect(await failure(run(first))).toMatchObject({ code: "ambiguous_number" });
  });

  test("with a stray comma does not unsettle a file of decimal points", async () => {
    const text = csv(
      "price\tchoices\tweight",
      times(150, (i) => `${i}.25\t${i < 5 ? "1,2" : 3}\t${i + 1}.125`),
    );
    expect((await load(text, z.object({ weight: z.number() }))).values[0]).toEqual([1.125]);
  });

  test("lends in proportion too", async () => {
    const text = (telling) =>
      csv(
        "due,sent",
        times(150, (i) => `${i < telling ? "1/25/2025" : ""},${month(i)}`),
      );
    expect(await failure(load(text(1), Sent))).toMatchObject({ code: "ambiguous_date" });
    expect((await load(text(2), Sent)).values[1]).toEqual(["1900-02-01"]);
  });
});

describe("a failure of spelling", () => {
  const Row = z.object({ sent: z.iso.date(), born: z.iso.date(), price: z.number() });

  test("names every open column at once, and no sensitive cell", async () => {
    const table = defineTable(Row, { columns: { born: { sensitive: true } } });
    const error = await failure(load(csv("sent;born;price", "1/2/2025;3/4/1980;1.200"), table));
    expect(error.spellings).toMatchObject([
      { field: "sent", subject: "date order", choices: ["dmy", "mdy"], example: { line: 2, cell: "1/2/2025" } },
      { field: "born", example: undefined },
      { field: "price", subject: "decimal mark", choices: [".", ","] },
    ]);
    expect(error.message.split("\n")).toHaveLength(3);
    expect(JSON.stringify([error.message, error.spellings])).not.toContain("1980");
  });

  test("names every contradicted column at once, and each that has the same pin", async () => {
    const day = { format: "DD/MM/YYYY" };
    const table = defineTable(Row, { columns: { sent: day, born: day, price: { decimal: "," } } });
    const error = await failure(load(csv("sent;born;price", "1/2/2025;25/4/1980;1.5", "1/22/2025;3/4/1980;2"), table));
    expect(error.code).toBe("spelling_contradicted");
    expect(error.spellings).toMatchObject([
      { column: "sent", expected: "dmy", choices: ["mdy"], example: { line: 3, cell: "1/22/2025" } },
      { column: "price", expected: ",", choices: ["."], example: { line: 2, cell: "1.5" } },
      { column: "born", expected: "dmy", reason: expect.stringContaining('same date order as "sent"') },
    ]);
  });

  test("leaves out a column that has another pin", async () => {
    const table = defineTable(Row, { columns: { sent: { format: "DD/MM/YYYY" }, born: { format: "MM/DD/YYYY" } } });
    const error = await failure(load(csv("sent;born;price", "1/2/2025;3/4/1980;1", "1/22/2025;3/4/1980;2"), table));
    expect(error.spellings.map(({ column }) => column)).toEqual(["sent"]);
  });
});

test("distinct values are counted alike in any order and any parts", () => {
  const counted = (values) => {
    const votes = noVotes();
    for (const value of values) noteSettled(votes, value, []);
    return votes;
  };
  for (const count of [1000, 50_000]) {
    const values = times(count, (i) => `${i % 1000},${100 + Math.floor(i / 1000)}`);
    const merged = counted(values.slice(count / 4).reverse());
    addVotes(merged, counted(values.slice(0, count / 2)));
    expect(settledValues(merged)).toBe(settledValues(counted(values)));
    expect(Math.abs(settledValues(merged) / count - 1)).toBeLessThanOrEqual(count > 1000 ? 0.1 : 0);
  }
});

test("one changed cell changes no other record's row, unless the run fails", async () => {
  const Row = z.object({ id: z.int(), a: z.number(), b: z.number(), c: z.iso.date(), d: z.iso.date() });
  const numbers = [(i) => `${i + 1}.${100 + i}`, (i) => `${i}.25`, (i) => `${i},25`, (i) => `1,${100 + i}.5`, String];
  const dates = [
    (i) => `${(i % 28) + 1}/3/${1800 + i}`,
    (i) => `3/${(i % 28) + 1}/${1800 + i}`,
    (i) => `2.${(i % 9) + 3}.${1800 + i}`,
    (i) => `${1800 + i}-03-04`,
    (i) => `2/${(i % 9) + 3}/${1800 + i}`,
  ];
  const typos = [
    "1,25",
    "1.25",
    "1.234,5",
    "1,234.5",
    "25/3/2001",
    "3/25/2001",
    "3.25.2001",
    "25.3.2001",
    "5%",
    "€5",
    "x",
    "",
  ];
  const spelt = (makers) => fc.constantFrom(...makers);
  let compared = 0;
  const holds = fc.asyncProperty(
    fc.tuple(spelt(numbers), spelt(numbers), spelt(dates), spelt(dates)),
    fc.tuple(fc.nat(209), fc.integer({ min: 1, max: 4 }), fc.constantFrom(...typos)),
    async (makers, [record, column, typo]) => {
      const cells = times(210, (i) => [String(i), ...makers.map((make) => make(i))]);
      const others = () =>
        load(
          csv(
            "id\ta\tb\tc\td",
            cells.map((line) => line.join("\t")),
          ),
          Row,
        ).then(
          ({ rows }) => rows.filter(({ id }) => id !== record),
          () => undefined,
        );
      const clean = await others();
      cells[record][column] = typo;
      const changed = clean && (await others());
      if (!changed) return;
      compared++;
      expect(changed).toEqual(clean);
    },
  );
  await fc.assert(holds, { seed: 12, numRuns: 200 });
  expect(compared).toBeGreaterThan(80);
});
