import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { concat, defineTable, fromQuarantine, pipeline, toArray, toJsonl } from "../index.js";
import { batched, csv, numbered, trial } from "./testing/trial.js";

const numbersOf = (rows) => rows.map(({ n }) => n);

describe.each([1, 2, 3, 100])("in batches of %i", (size) => {
  const upTo = (count) => pipeline(batched(numbered(count), size));
  const at = (...times) =>
    pipeline(
      batched(
        times.map((time, n) => ({ time, n })),
        size,
      ),
    );
  const hourly = { every: "1h", time: ({ time }) => time };

  test("count windows span batches, and the last is flushed", async () => {
    const { rows, report } = await trial(upTo(7).window({ size: 3 }, (rows, { line }) => [line, numbersOf(rows)]));
    expect(rows).toEqual([
      [1, [1, 2, 3]],
      [4, [4, 5, 6]],
      [7, [7]],
    ]);
    expect(report).toMatchObject({ accepted: 7, written: 3 });
  });

  test("a rejected window rejects each of its records, in source order with the others", async () => {
    const windows = upTo(7)
      .check("not_three", ({ n }) => n !== 3)
      .window({ size: 3 }, numbersOf)
      .check("has_one", (numbers) => !numbers.includes(1));
    const { rows, faults } = await trial(windows);
    expect(rows).toEqual([[5, 6, 7]]);
    expect(faults).toEqual(["1 has_one", "2 has_one", "3 not_three", "4 has_one"]);
  });

  test("windows of windows still know their records", async () => {
    const nested = upTo(7)
      .window({ size: 2 }, numbersOf)
      .window({ size: 2 }, async (pairs) => pairs.flat())
      .filter((numbers) => numbers.length === 4);
    const { rows, report } = await trial(nested);
    expect(rows).toEqual([[1, 2, 3, 4]]);
    expect(report).toMatchObject({ accepted: 4, filtered: 3 });
  });

  test("a window after concat spans its inputs, and one before it does not", async () => {
    const inThrees = (rows) => rows.window({ size: 3 }, numbersOf);
    expect((await trial(inThrees(concat(upTo(2), upTo(0), upTo(2))))).rows).toEqual([[1, 2, 1], [2]]);
    expect((await trial(concat(inThrees(upTo(2)), inThrees(upTo(1))))).rows).toEqual([[1, 2], [1]]);
  });

  test("time windows follow the rows' own time, whatever its spelling", async () => {
    const times = at(
      "2025-03-30T02:00:00",
      "2025-03-30T04:59:59.999+02:00",
      new Date("2025-03-30T03:00:00Z"),
      Date.UTC(2025, 2, 30, 3, 30),
      "2025-03-31",
    );
    const { rows } = await trial(times.window(hourly, (rows, { start, end }) => [start, end, numbersOf(rows)]));
    expect(rows).toEqual([
      ["2025-03-30T02:00:00.000Z", "2025-03-30T03:00:00.000Z", [0, 1]],
      ["2025-03-30T03:00:00.000Z", "2025-03-30T04:00:00.000Z", [2, 3]],
      ["2025-03-31T00:00:00.000Z", "2025-03-31T01:00:00.000Z", [4]],
    ]);
  });

  test("the newest row may come first, but a late one or one with no time is rejected", async () => {
    const times = at("2025-01-03", "2025-01-02", "2025-01-03", null, "01/02/2025", "2025-01-02");
    const { rows, faults } = await trial(times.window(hourly, numbersOf));
    expect(rows).toEqual([[0], [1, 5]]);
    expect(faults).toEqual(["3 late_row", "4 stage_threw", "5 stage_threw"]);
  });
});

test.each([{ size: 0 }, { size: 1.5 }, {}, { every: "1 day", time: Number }, { every: "1d" }])(
  "%o is refused",
  (options) => {
    const windows = () => pipeline(batched([], 1)).window(options, numbersOf);
    expect(windows).toThrow(expect.objectContaining({ code: "invalid_option" }));
  },
);

describe("a replay sends no row twice", () => {
  /** Runs the numbers 1 to 9, then replays each quarantine in turn. Each round fails the numbers in its own list. */
  async function inRounds(rounds, build) {
    const folder = folderWith();
    for (const [round, bad] of rounds.entries()) {
      const source = round === 0 ? batched(numbered(9), 2) : fromQuarantine(folder.at(`${round - 1}.jsonl`));
      const early = pipeline(source).check("early", ({ n }) => round > 0 || n !== 2);
      await build(early, (n) => !bad.includes(n)).run({ quarantine: toJsonl(folder.at(`${round}.jsonl`)) });
    }
  }
  const sorted = (sink) => sink.rows.flat(2).sort();
  const ALL = numbersOf(numbered(9));

  test.each([{ size: 3 }, { every: 3, time: ({ n }) => n }])("to the branches after a window of %o", async (cut) => {
    const [all, checked] = [toArray(), toArray()];
    await inRounds([[1, 8], [2, 8], []], (rows, isGood) =>
      rows.window(cut, numbersOf).to(all, (it) => it.check("late", (numbers) => numbers.every(isGood)).to(checked)),
    );
    expect([sorted(all), sorted(checked)]).toEqual([ALL, ALL]);
  });

  test("of those that flatMap makes of a window of windows", async () => {
    const sink = toArray();
    await inRounds([[3, 4, 9], [4], []], (rows, isGood) =>
      rows
        .window({ size: 2 }, numbersOf)
        .window({ size: 2 }, (pairs) => pairs.flat())
        .flatMap((numbers) => [...numbers])
        .check("late", isGood)
        .to(sink),
    );
    expect(sorted(sink)).toEqual(ALL);
  });
});

test("a window's problems hide the sensitive cells of all of its records", async () => {
  const people = defineTable(z.object({ name: z.string() }), { columns: { name: { sensitive: true } } });
  const quoted = (names) => names.join();
  const { report, entries } = await trial(
    pipeline(csv("name\nAnn\nBob\nCyd\n"))
      .validate(people)
      .window({ size: 2 }, (rows) => rows.map(({ name }) => name))
      .warn("pair", (names) => names.length < 2, quoted)
      .check("pair", (names) => names.length < 2, quoted),
  );
  expect(report.warnings[0].examples[0].message).toBe("***,***");
  expect(entries.map(({ _errors }) => _errors[0].message)).toEqual(["***,***", "***,***"]);
});
