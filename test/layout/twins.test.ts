import { fromCsv } from "@intake/core";
import { expect, test } from "vitest";
import { randomFrom } from "../faults/damage.js";

const HEADER = "name,day,qty";
const SUMMED = `${"Nut,2025-03-14,2\n".repeat(4)}Kopā,,8\n`;
const ODD_LINES = [
  ...[
    "",
    "",
    ",,",
    "-----",
    "# shelf 2",
    "# 1042,7",
    HEADER,
    "North,,",
    "North",
    "Total North,,9",
    "Subtotal,,9",
    "Kopā,,10",
  ],
  ...[
    "Page 1 of 2,,",
    "Mary,,",
    ",2025-03-14,",
    "Bolt,tbd,tbd",
    '"",,',
    "a,b,c,4",
    'Nut,"2025',
    "\u00a0,,4",
    "Total,2025-03-14,4",
    ...[
      "North total,2025-03-14,5",
      " SUMME:,2025-03-14,7",
      "Итого,2025-03-14,6",
      "小計,2025-03-14,3",
      "Tax,,2",
      "Summary",
    ],
    ...["Source: us,,", "Nut,2025-03-14,1.5", 'Nut,2025-03-14,"2,5"', "Nut,2025-03-14,", "Nut,2025-03-14,1e3"],
  ],
];

function fileFrom(seed, count) {
  const { below, pick } = randomFrom(seed);
  const record = () => `${pick(["Bolt", "Nut", "Écrou", "Pin 4"])},2025-03-1${below(9)},${1 + below(4)}`;
  const lines = Array.from({ length: count }, (_, i) => (i > 8 && below(4) === 0 ? pick(ODD_LINES) : record()));
  return Buffer.from(
    `${pick(["", "Stock\n\n"])}${HEADER}\n${pick(["", SUMMED])}${lines.join("\n")}\n${pick(["", "Total,,99999\n", "\nMade by hand\n"])}`,
  );
}

/** What became of each line, and the batches. */
async function outcomeOf(file, options, want) {
  const [fates, batches] = [[], []];
  for await (const records of fromCsv(file, options).open({ signal: new AbortController().signal, ...want })) {
    batches.push(records);
    const damage = new Map(
      records.damaged.map(({ record, errors, footer }) => [record, [errors[0].code, footer?.kind]]),
    );
    for (let i = 0; i < records.length; i++) fates[records.line(i)] = [records.origin(i).raw, damage.get(i)];
    for (const { from, to, reason } of records.skippedLines)
      for (let line = from; line <= to; line++) fates[line] = reason;
  }
  return { fates, batches };
}

const orRefusal = (error) => ({ fates: error.code ?? Promise.reject(error), batches: [] });

test("the scanner's path and the path of plain text sort a file's lines alike", async () => {
  let compared = 0;
  for (let seed = 0; seed < 200; seed++) {
    const file = fileFrom(seed, 60);
    const want = seed % 2 ? { accepts: (cells) => cells.length === 3, ignoreLines: [/^Pin/] } : {};
    const fast = await outcomeOf(file, {}, want).catch(orRefusal);
    if (fast.fates === "several_tables") continue;
    const plain = await outcomeOf(file, { section: 1 }, want);
    expect([!!fast.batches[0].spans, !!plain.batches[0].spans]).toEqual([true, false]);
    expect(fast.fates, `case ${seed}`).toEqual(plain.fates);
    compared++;
  }
  expect(compared).toBeGreaterThan(150);
});

test("a line's fate is the same wherever a stretch of the file begins and ends", async () => {
  let compared = 0;
  for (let seed = 0; seed < 12; seed++) {
    const file = fileFrom(seed, 500);
    const whole = await outcomeOf(file).catch(orRefusal);
    if (whole.batches.length === 0) continue;
    const [{ layout }] = whole.batches;
    const { byte, line } = whole.batches[0].origin(0);
    const fates = [];
    // The file's last 4 KiB are always read in one go.
    for (let start = { byte, line }; start.byte < file.length - 4400; ) {
      const stretch = await outcomeOf(file, {}, { layout, range: { start, end: start.byte + 1 + (start.line % 40) } });
      Object.assign(fates, stretch.fates);
      start = stretch.batches.at(-1).end;
    }
    expect(fates.slice(line), `case ${seed}`).toEqual(whole.fates.slice(line, fates.length));
    compared++;
  }
  expect(compared).toBeGreaterThan(5);
});
