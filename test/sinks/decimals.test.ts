import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { fromFile } from "../../packages/connectors/src/index.js";
import { decimal, defineTable, pipeline } from "../../packages/core/src/index.js";
import { everyStore } from "./stores.js";

const grouped = (whole, mark) => whole.replace(/\B(?=(?:\d{3})+$)/g, mark);
const joined = (whole, mark, places) => (places ? whole + mark + places : whole);
const plain = ({ sign, whole, places }) => sign + joined(whole, ".", places);
const unsigned = ({ whole, places }) => joined(grouped(whole, ","), ".", places);

/** Each way to write an amount, with the column's options for it. */
const SPELLINGS = [
  [plain, {}],
  [(it) => it.sign + unsigned(it), {}],
  [(it) => it.sign + joined(grouped(it.whole, "."), ",", it.places), { decimal: "," }],
  [(it) => it.sign + joined(grouped(it.whole, "\u202f"), ",", it.places), { decimal: "," }],
  [(it) => it.sign + joined(grouped(it.whole, "'"), ".", it.places), {}],
  [(it) => it.sign + joined(it.whole.replace(/\B(?=(?:\d\d)*\d{3}$)/g, ","), ".", it.places), {}],
  [(it) => (it.sign ? `(${unsigned(it)})` : unsigned(it)), {}],
  [(it) => unsigned(it) + it.sign, {}],
  [(it) => `${it.sign ? "\u2212" : "+"}${unsigned(it)}`, {}],
  [(it) => `${it.sign}$${unsigned(it)}`, { unit: "$" }],
  [(it) => `${it.sign}${joined(it.whole, ",", it.places)} €`, { unit: "€", decimal: "," }],
  [(it) => `${unsigned(it)} ${it.sign ? "DR" : "CR"}`, { negative: "DR" }],
  [(it) => `="${plain(it)}"`, { armour: true }],
  [(it) => plain(it).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))), {}],
];

const digits = (length) => fc.string({ unit: fc.constantFrom(..."0123456789"), minLength: length, maxLength: length });
const amountsAt = (scale) =>
  fc.array(
    fc
      .record({ sign: fc.constantFrom("", "-"), whole: fc.nat(38 - scale).chain(digits), places: digits(scale) })
      .map((it) => ({
        ...it,
        whole: it.whole.replace(/^0*/, "") || "0",
        sign: /[1-9]/.test(it.whole + it.places) ? it.sign : "",
      })),
    { minLength: 1, maxLength: 20 },
  );

/** A file that has each amount in every spelling, and as a bare JSON number, with the Table that reads it. */
function inputs(amounts, type) {
  const keys = SPELLINGS.map((_, i) => `c${i}`);
  const Row = z.object({ id: z.int(), ...Object.fromEntries(keys.map((key) => [key, type])) });
  const columns = Object.fromEntries(SPELLINGS.map(([, options], i) => [keys[i], { decimal: ".", ...options }]));
  const cells = (it) => SPELLINGS.map(([spell]) => `"${spell(it).replaceAll('"', '""')}"`);
  const csv = [["id", ...keys], ...amounts.map((it, id) => [id, ...cells(it)])].map((line) => `${line}\n`).join("");
  const json = amounts.map((it, id) => `{"id":${id},${keys.map((key) => `"${key}":${plain(it)}`)}}\n`).join("");
  const want = amounts.map((it, id) => ({ id, ...Object.fromEntries(keys.map((key) => [key, plain(it)])) }));
  const files = [
    { source: fromFile(Buffer.from(csv), { name: "in.csv" }), table: defineTable(Row, { columns }) },
    { source: fromFile(Buffer.from(json), { name: "in.jsonl" }), table: Row },
  ];
  return { Row, files, want };
}

for (const store of everyStore()) {
  test.skipIf(store.skip)(`no digit of a decimal changes through any spelling and ${store.name}`, async () => {
    const column = fc.nat(38).chain((scale) => fc.record({ scale: fc.constant(scale), amounts: amountsAt(scale) }));
    const exact = fc.asyncProperty(column, fc.boolean(), async ({ scale, amounts }, fixed) => {
      const { Row, files, want } = inputs(amounts, decimal(fixed ? { scale, precision: 38 } : {}));
      for (const { source, table } of files) {
        const { sink, back } = store.open(Row, { id: "integer" });
        await pipeline(source).validate(table).to(sink).run();
        expect(await back()).toEqual(want);
      }
    });
    await fc.assert(exact, { seed: 38, numRuns: 20 });
  });
}
