import { decimal, defineTable, fromFile, pipeline, toArray } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { fileOf, linesOf, opened, stored } from "../testing/contacts.js";

async function downloaded(session) {
  await session.leaveOut(session.records({ status: "invalid" }));
  const [file, sheet] = [fileOf(await session.rejectedRows(), "left out.xlsx"), toArray()];
  await pipeline(fromFile(file)).to(sheet).run();
  return { file, rows: sheet.rows };
}

test("rows that are downloaded, fixed and imported keep the meaning that the rest of their file gave them", async () => {
  const lines = [
    "Ann;a@x.co;active;03/25/1990;1,5",
    "Bo;nope;active;03.04.1990;2.500",
    "Cy;c@x.co;active;03.26.1990;2,5",
  ];
  const first = await opened(linesOf("name;email;status;born;credit", ...lines));
  const second = await opened((await downloaded(first)).file);
  await second.edit(0, "email", "b@x.co");
  expect(await stored(second)).toMatchObject([{ name: "Bo", born: "1990-03-04", credit: 2500 }]);
});

test.each([
  { type: decimal({ scale: 3 }), options: { decimal: "," }, cell: "1,250", want: "1.250" },
  { type: decimal(), options: { decimal: "," }, cell: "1.234.567.890.123,456", want: "1234567890123.456" },
  { type: z.number(), options: { unit: "%" }, cell: "12.5%", want: 0.125 },
  { type: z.number(), options: { negative: "CR" }, cell: "5 CR", want: -5 },
  { type: z.iso.date(), options: { format: "excel-serial" }, cell: "44258", want: "2021-03-03" },
  {
    type: z.iso.datetime(),
    options: { format: "MM/DD/YYYY", timeZone: "Europe/Berlin" },
    cell: "03/04/1990 10:00",
    want: "1990-03-04T09:00:00Z",
  },
  { type: z.string(), options: {}, cell: "00420", want: "00420" },
  { type: z.string(), options: {}, cell: "'=1+1", want: "=1+1" },
])("$cell comes back from the workbook as $want", async ({ type, options, cell, want }) => {
  const table = defineTable(z.object({ id: z.int(), it: type }), { columns: { it: options } });
  const second = await opened(
    (await downloaded(await opened(linesOf("id;it", `x;${cell}`), {}, table))).file,
    {},
    table,
  );
  await second.edit(0, "id", "1");
  await second.next();
  expect(second.state.summary.rows[0].values.it).toEqual(want);
});

test("an amount keeps the currency that another field takes from it, and one that breaks a rule keeps its size", async () => {
  const row = z.object({ amount: z.number(), currency: z.string(), count: z.int() });
  const table = defineTable(row, {
    columns: { amount: { decimal: "," }, currency: { unitOf: "amount" }, count: { decimal: "," } },
  });
  const { rows } = await downloaded(await opened(linesOf("amount;count", "1.234,5 $;2,500"), {}, table));
  expect(rows).toMatchObject([{ amount: "1234,5 $", count: 2.5 }]);
});

test("the cells of a record that has one too many keep their meaning, and its other cells their text", async () => {
  const lines = ["Ann;a@x.co;active;03/25/1990;1,5", "1.10;Bo;b@x.co;active;03/04/1990;2.500", "Cy;c@x.co;active;;2,5"];
  const { rows } = await downloaded(await opened(linesOf("name;email;status;born;credit", ...lines)));
  expect(rows).toMatchObject([{ name: "1.10", credit: "1990-03-04", _column6: 2500 }]);
});

test("the workbook has every cell, and each row's reason in words", async () => {
  const lines = [
    "Ann,a@x.co,active,,1",
    "Lee, Bo,b@x.co,active,,77",
    "Cy,a@x.co,active,,3",
    "Di,d@x.co,active,,9",
    "Ed,e@x.co,active,,2",
  ];
  const session = await opened(linesOf("name,email,status,born,credit", ...lines));
  await session.leaveOut([3]);
  expect((await downloaded(session)).rows).toMatchObject([
    { name: "Lee", _column6: "77", Problems: expect.stringMatching(/^A line has too many cells\./) },
    { name: "Cy", Row: 4, Problems: "Email: Repeats an earlier line. Row 2 has the same." },
    { name: "Di", Problems: "Left out. This row is not imported." },
  ]);
});
