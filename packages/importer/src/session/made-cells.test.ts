import { fromFile } from "@intake/connectors";
import { decimal, defineTable, parse, pipeline } from "@intake/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { templateFor } from "../index.js";
import { fileOf, linesOf, opened, serverOf } from "../testing/contacts.js";

const Entry = z.object({
  brand: z.string().max(5),
  ref: z.string(),
  sizes: z.array(z.number()).default([]),
  amount: decimal({ scale: 2 }),
  state: z.enum(["open", "paid"]),
  currency: z.string(),
});
const entries = defineTable(Entry, {
  columns: {
    brand: { fillDown: true },
    ref: { cell: (text) => text.replace("*", "") },
    sizes: { separator: "," },
    amount: { from: ["Out", "In"], cell: (out, into) => into || `-${out}` },
    state: { cell: (text) => text.replace("!", "") },
    currency: { from: [], cell: () => "EUR" },
  },
});
const HEADER = "brand;ref;sizes;Out;In;state";
const LINES = ["Acme;*A1;1,2;;500.00;open!", ";B2;3,4;4.10;;paid", "Berg;C3;;1.00;;open", ";D4;5,6;2.00;;open"];

/** What the page hands to `save`, and the fields that it is told were given. */
async function saved(session, table = entries) {
  let got: unknown;
  if (session.state.step === "rows") await session.next();
  const save = (rows, { given }) => {
    got = { rows, given };
  };
  await session.submit(serverOf({ table, load: undefined, save }).send);
  expect(session.state.step).toBe("done");
  return got;
}
const rowsOf = async (...lines) => (await parse([HEADER, ...lines].join("\n"), entries)).rows;

test("an upload shows and stores what a run reads, and every made field is given", async () => {
  const session = await opened(linesOf(HEADER, ...LINES), {}, entries);
  const rows = await rowsOf(...LINES);
  expect(rows[1]).toEqual({ brand: "Acme", ref: "B2", sizes: [3, 4], amount: "-4.10", state: "paid", currency: "EUR" });
  expect(session.state.summary).toMatchObject({ rows: rows.map((values) => ({ values })), unreadColumns: [] });
  expect(session.row(1).cells).toEqual({ brand: "Acme", ref: "B2", sizes: "3,4", amount: "4.10 | ", state: "paid" });
  expect(await saved(session)).toEqual({ rows, given: Object.keys(Entry.shape) });
});

test("an edit is read as it would be in the file, also by the rows that repeat its cell", async () => {
  const session = await opened(
    linesOf(HEADER, "Too long;*A1;1,2;;500.00;open!", ";B2;3,4;four;;paid", ...LINES.slice(2)),
    {},
    entries,
  );
  expect(session.records({ status: "invalid" })).toEqual([0, 1]);
  await session.edit(0, "brand", "Acme");
  expect(session.row(1)).toMatchObject({ cells: { brand: "Acme" }, errors: [{ field: "amount" }] });
  await session.edit(1, "amount", "4.10 | ");
  await session.editBlock([2, 3], ["brand"], [["Cole"], ["Berg"]]);
  const { rows } = await saved(session);
  expect(rows).toEqual(await rowsOf(...LINES.slice(0, 2), "Cole;C3;;1.00;;open", "Berg;D4;5,6;2.00;;open"));
});

test("a word is matched as the Table has made it", async () => {
  const session = await opened(linesOf(HEADER, ...LINES, "Acme;E5;;1.00;;settled!"), {}, entries);
  expect(session.state.words.map(({ word }) => word)).toEqual(["settled"]);
  session.mapValue("state", "settled", "paid");
  await session.next();
  expect((await saved(session)).rows[4].state).toBe("paid");
});

test("the comma between a list's items is no decimal mark, also in a column that the customer matched", async () => {
  const table = defineTable(z.object({ id: z.int(), sizes: z.array(z.number()) }), {
    columns: { sizes: { separator: "," } },
  });
  const session = await opened(linesOf("id;Breiten", "1;1,2", "2;3,4", "3;2.5", "4;1.500,2"), {}, table);
  session.matchColumn("sizes", "Breiten");
  await session.next();
  expect((await saved(session, table)).rows.map(({ sizes }) => sizes)).toEqual([[1, 2], [3, 4], [2.5], [1.5, 2]]);
});

test("the template has the columns that fields are made from, and a downloaded row has the cell that it repeated", async () => {
  const template = new File([await templateFor(entries)], "template.xlsx");
  const { mapping } = await defineTable(z.object({ out: z.string(), in: z.string() })).inspect(fromFile(template));
  expect(mapping.map(({ header }) => header)).toEqual(["Out", "In"]);

  const session = await opened(linesOf(HEADER, ...LINES), {}, entries);
  await session.revisit("rows");
  await session.leaveOut([1]);
  const workbook = new File([await session.rejectedRows()], "left out.xlsx");
  const again = [];
  for await (const row of pipeline(fromFile(workbook)).validate(entries).rows()) again.push(row);
  expect(again).toEqual([(await rowsOf(...LINES))[1]]);
});

test("after any changes, the page fills down as the server does, across batches", async () => {
  const table = defineTable(z.object({ group: z.int().nullable(), note: z.string() }), {
    columns: { group: { fillDown: true } },
  });
  const cell = fc.constantFrom("", "", "1", "2", "x");
  const record = fc.nat(7);
  const action = fc.oneof(
    fc.tuple(fc.constant("edit"), record, fc.constant("group"), cell),
    fc.tuple(fc.constant("replaceAll"), fc.constant("group"), cell, cell),
    fc.tuple(fc.constantFrom("leaveOut", "putBack"), fc.array(record, { maxLength: 2 })),
    fc.tuple(fc.constant("undo")),
  );
  const lines = fc.array(cell, { minLength: 8, maxLength: 8 });
  const agrees = fc.asyncProperty(lines, fc.array(action, { maxLength: 6 }), async (cells, actions) => {
    const session = await opened(
      fileOf(`group,note\n${cells.map((it) => `${it},${"n".repeat(150_000)}\n`).join("")}`),
      {},
      table,
    );
    expect(session.work.view.batches.length).toBeGreaterThan(1);
    await session.revisit("rows");
    for (const [name, ...given] of actions) await session[name](...given);
    const server = serverOf({ table });
    const { errors = [] } = await server.send(session.upload);
    expect(errors.map((it) => it.record)).toEqual(session.records({ status: "invalid" }));
    const shown = session.records({ status: "valid" }).map((it) => session.row(it).cells.group);
    if (errors.length === 0) expect(server.rows.map(({ group }) => String(group ?? ""))).toEqual(shown);
  });
  await fc.assert(agrees, { seed: 2210, numRuns: 40 });
});

test("the rows under one that is left out still repeat its cell, unless it is broken", async () => {
  const session = await opened(
    linesOf(HEADER, ...LINES, "Cole;too;many;cells;in;this;line", ";F6;;1.00;;open"),
    {},
    entries,
  );
  await session.leaveOut([0, 4]);
  expect(session.records({ status: "invalid" })).toEqual([5]);
  await session.leaveOut([5]);
  expect((await saved(session)).rows).toEqual((await rowsOf(...LINES)).slice(1));
});
