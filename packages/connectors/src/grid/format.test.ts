import { register } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { fromFile, fromQuarantine, gridFormat } from "../index.js";
import { read } from "../testing/samples.js";

register(
  gridFormat({
    name: "arrows",
    extensions: ["arrows"],
    async *rows(file) {
      for await (const lines of file.lines())
        yield lines.map(({ line, raw, damage }) => ({ line, damage, cells: raw.split("->") }));
    },
  }),
);

const Stock = z.object({ part: z.string(), count: z.int() });
const source = (text, options) => fromFile(Buffer.from(text, "latin1"), { name: "a.arrows", ...options });
const given = (rows) => {
  register(
    gridFormat({
      name: "given",
      extensions: [],
      async *rows() {
        yield rows;
      },
    }),
  );
  return fromFile(Buffer.from("x"), { format: "given" });
};

test("a title, a blank line, a repeated header and a total are told as they are in CSV", async () => {
  const text = "Stock in March\n\nPart->Count\nBolt->40\nNut->17\nPart->Count\nPin->8\nTotal->65\n";
  const [ours, csv] = [
    await read(source(text), Stock),
    await read(source(text.replaceAll("->", ","), { format: "csv" }), Stock),
  ];
  expect(ours.rows.map(({ part }) => part)).toEqual(["Bolt", "Nut", "Pin"]);
  const fates = ({ entries }) => entries.map(({ _line, _errors }) => [_line, _errors[0].code]);
  expect([ours.rows, fates(ours), ours.report.skippedLines]).toEqual([csv.rows, fates(csv), csv.report.skippedLines]);
});

test("a bad cell is named by its place, and replays once it is mended", async () => {
  const { entries } = await read(source("Part->Count\nBolt->40\nNut->x7\nPin->8\n"), Stock);
  expect(entries).toMatchObject([{ _line: 3, _errors: [{ message: expect.stringMatching(/^B3: /) }] }]);
  const { rows } = await read(fromQuarantine([{ ...entries[0], _raw: '["Nut","17"]' }]), Stock);
  expect(rows).toEqual([{ part: "Nut", count: 17 }]);
});

test("a damaged row goes to the quarantine", async () => {
  const body = "Bolt->40\n".repeat(3);
  const text = `Part->Count\n${body}M\xfctter->3\n${body}`;
  const { rows, entries } = await read(source(text, { encoding: "utf-8" }), Stock);
  expect([rows.length, entries.map(({ _errors }) => _errors[0].code)]).toEqual([6, ["invalid_encoding"]]);
});

test("cells keep their types, and each way to say empty is empty", async () => {
  const cells = [["Part", "Count"], ["Bolt", 40], ["Nut", null], ["Pin", ""], ["Cap"]];
  const { rows } = await read(
    given(cells.map((it, i) => ({ line: i + 1, cells: it }))),
    Stock.extend({ count: z.int().nullable() }),
  );
  expect(rows.map(({ count }) => count)).toEqual([40, null, null, null]);
});

test("rows out of order are refused", async () => {
  const rows = [2, 2].map((line) => ({ line, cells: ["Part", "Count"] }));
  await expect(read(given(rows), Stock)).rejects.toThrow("gave line 2 of");
});
