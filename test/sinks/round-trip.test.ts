import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { load } from "../../packages/connectors/src/testing/samples.js";
import { defineTable } from "../../packages/core/src/index.js";
import { everyStore } from "./stores.js";

const Row = z.object({
  id: z.int(),
  text: z.string().nullable(),
  whole: z.int().nullable(),
  amount: z.number().nullable(),
  big: z.bigint().nullable(),
  flag: z.boolean().nullable(),
  day: z.iso.date().nullable(),
  local: z.iso.datetime({ local: true }).nullable(),
  moment: z.iso.datetime().nullable(),
  clock: z.iso.time().nullable(),
  uuid: z.uuid().nullable(),
  tags: z.array(z.string()).nullable(),
});
const KINDS = {
  id: "integer",
  whole: "integer",
  big: "bigint",
  flag: "boolean",
  local: "local",
  moment: "instant",
  tags: "json",
};
/** Reading trims text unless it is told not to. */
const Untrimmed = defineTable(Row, { columns: { text: { trim: false } } });

const AWKWARD = [
  ...[
    "",
    " ",
    "NULL",
    "N/A",
    "-",
    "\\N",
    "\\.",
    "0000-00-00",
    "#N/A",
    "Total",
    "02134",
    "12E3",
    "+4915112345",
    "1,5",
    "true",
  ],
  ...["=1+1", "@bo", "-x", "'=1+1", "'90s", "''", '="007"', "_x000D_", "\ufeffa", "a\0b", "a\ud83d", "1,2\n3,4", "# 1"],
];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: fc.constantFrom(..."a1 ,;\"'\\\t\r\n=<&é日\u0001\u2028\ufffe", "🙂") }),
);
const iso = fc
  .date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 19));
const fraction = fc.constantFrom("", "", ".5", ".123", ".000001", ".123456789");
const local = fc.tuple(iso, fraction).map((parts) => parts.join(""));
const VALUES = {
  text,
  whole: fc.maxSafeInteger(),
  amount: fc
    .oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer().map((it) => it / 1000),
    )
    .map((it) => it + 0),
  big: fc.oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n), fc.bigInt(-(10n ** 30n), 10n ** 30n)),
  flag: fc.boolean(),
  day: iso.map((it) => it.slice(0, 10)),
  local,
  moment: local.map((it) => `${it}Z`),
  clock: local.map((it) => it.slice(11)),
  uuid: fc.uuid({ version: 4 }),
  tags: fc.array(text, { maxLength: 2 }),
};
const row = fc.record(Object.fromEntries(Object.entries(VALUES).map(([key, it]) => [key, fc.option(it, { freq: 2 })])));

/** The texts that a file has no way to tell from an empty cell, as docs/reference/stored-formats.md lists them. */
const AS_NULL = { csv: ["", "\\N"], xlsx: [""] };

for (const store of everyStore()) {
  test.skipIf(store.skip)(
    `each row comes back from ${store.name} as it was sent, or is in the quarantine`,
    async () => {
      const counts = { kept: 0, refused: 0 };
      const comesBack = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 40, size: "max" }), async (some) => {
        const rows = some.map((values, i) => ({ id: i + 1, ...values }));
        const { sink, back } = store.open(Untrimmed, KINDS);
        const { entries, written } = await load(rows, Row, sink, { maxInvalid: "100%" });
        const refused = new Set(entries.map(({ _line }) => _line));
        const kept = rows
          .filter(({ id }) => !refused.has(id))
          .map((it) => (AS_NULL[store.name]?.includes(it.text) ? { ...it, text: null } : it));
        expect([written, await back()]).toEqual([kept.length, kept]);
        counts.kept += kept.length;
        counts.refused += refused.size;
      });
      await fc.assert(comesBack, { seed: 5, numRuns: 25 });
      expect(counts.kept).toBeGreaterThan(counts.refused);
    },
  );
}
