import { defineTable, fromCsv, IntakeError, pipeline, toArray } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { randomFrom } from "../faults/damage.js";

const CASES = Number(process.env.INTAKE_ONE_CELL_CASES ?? 300);
const two = (value) => String(value).padStart(2, "0");

/** Columns whose spelling is plain, or open but for the cell that a change may bring. */
const COLUMNS = {
  id: [z.int(), (i) => `${i + 1}`],
  code: [z.string(), (i) => `A-${i}`],
  name: [z.string().nullable(), (i) => ["Ada", "Mill, Hull", "'90s mix", 'say "hi"', "\\\\host", "", "Zoë"][i % 7]],
  price: [z.number().nullable(), (i) => `${i}.${two(i % 97)}`],
  count: [z.number(), (i) => `${1 + (i % 9)},${100 + i}`],
  day: [z.iso.date(), (i) => `${2000 + (i % 25)}-${two(1 + (i % 12))}-${two(1 + (i % 28))}`],
  month: [z.iso.date(), (i) => `${two(1 + (i % 12))}/01/${2000 + Math.floor(i / 12)}`],
};
const CHANGES = [
  ...["", " ", "x", "0", "1,25", "1.234", "1,234.5", "25/03/2025", "03/25/2025", "5 €", "12%", "(4)", "1e5", "NA"],
  ...["'Heroes'", "'a, b'", "'", '"', '\\"', "\\", "a;b;c;d;e", "a|b|c|d|e|f|g|h", "a\tb", "10:20:30", "two\nlines"],
  ...[
    "Total",
    "Subtotal",
    "Summary",
    "TRAILER",
    "# note",
    "-----",
    "id",
    "name",
    "price",
    "sep=;",
    "Page 1 of 2",
    "Ã©",
  ],
];

function fileOf(names, records, delimiter) {
  const cell = (text) => (/["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text);
  return Buffer.from([names, ...records].map((cells) => `${cells.map(cell).join(delimiter)}\n`).join(""));
}

/** Each record's row by its place, or undefined where the run is refused. */
async function rowsOf(names, records, delimiter, table) {
  const [rows, lines] = [toArray(), []];
  const run = pipeline(fromCsv(fileOf(names, records, delimiter)))
    .validate(table)
    .filter((_, { line }) => lines.push(line) > 0)
    .to(rows)
    .run({ quarantine: toArray() });
  const failure = await run.then(
    () => undefined,
    (error) => error,
  );
  if (failure && !(failure instanceof IntakeError)) throw failure;
  const starts = [2];
  for (const cells of records) starts.push(starts.at(-1) + cells.join().split("\n").length);
  const byLine = new Map(lines.map((it, i) => [it, rows.rows[i]]));
  return failure ? undefined : records.map((_, i) => byLine.get(starts[i]));
}

test("one changed cell changes no other record's row, unless the run fails", {
  timeout: 30_000 + CASES * 100,
}, async () => {
  let compared = 0;
  for (let seed = 0; seed < CASES; seed++) {
    const { below, pick } = randomFrom(seed);
    const names = Object.keys(COLUMNS)
      .filter((name) => name === "price" || below(3) > 0)
      .sort(() => below(3) - 1);
    const pins = { count: { decimal: "." }, month: { format: "MM/DD/YYYY" } };
    const columns = Object.fromEntries(
      names.filter((name) => pins[name] && below(4) > 0).map((name) => [name, pins[name]]),
    );
    const table = defineTable(z.object(Object.fromEntries(names.map((name) => [name, COLUMNS[name][0]]))), { columns });
    const records = Array.from({ length: 201 + below(60) }, (_, i) => names.map((name) => COLUMNS[name][1](i)));
    const delimiter = pick([",", ",", ";", "\t"]);
    const place = pick([0, 1, records.length - 2, records.length - 1, below(records.length)]);
    const [column, text] = [below(names.length), pick(CHANGES)];
    const clean = await rowsOf(names, records, delimiter, table);
    const changed = await rowsOf(names, records.with(place, records[place].with(column, text)), delimiter, table);
    if (!changed) continue;
    const why = `case ${seed}: ${JSON.stringify(text)} in record ${place}, ${names[column]} of ${names}`;
    // Where the clean file leaves a spelling open, one cell must not settle it.
    expect(changed.toSpliced(place, 1), why).toEqual(clean?.toSpliced(place, 1));
    compared++;
  }
  expect(compared).toBeGreaterThan(CASES / 2);
});
