import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { decimal } from "../cell/decimal.js";
import { fromRecords } from "../file/from-records.js";
import type { ColumnOptions, TableReference } from "./options.js";
import { defineTable, type Table } from "./table.js";

const Payment = z.object({
  note: z.string().trim().nullable(),
  fee: z.number().default(0),
  amount: decimal({ scale: 2 }).nullable(),
  paid: z.iso.date().optional(),
  state: z.enum(["open", "paid"]),
});

test("each type takes its own options", () => {
  const shared: ColumnOptions = { trim: false };
  defineTable(Payment, {
    columns: {
      note: shared,
      fee: { decimal: ",", negative: "DR" },
      amount: { decimal: ".", unit: "$" },
      paid: { format: "dd.MM.yyyy HH:mm", firstYear: 1930 },
      state: { values: { offen: "open" } },
    },
  });
  defineTable(Payment, { columns: { paid: { format: "excel-serial" } } });
});

test("an option that a type has no use for does not compile", () => {
  // @ts-expect-error text has no decimal mark
  defineTable(Payment, { columns: { note: { decimal: "," } } });
  const transformed = Payment.transform((row) => row);
  // @ts-expect-error a transform does not hide the fields
  defineTable(transformed, { columns: { note: { decimal: "," } } });
  // @ts-expect-error a decimal is a string, but no date
  defineTable(Payment, { columns: { amount: { format: "DD/MM/YYYY" } } });
  // @ts-expect-error there is no such format
  defineTable(Payment, { columns: { paid: { format: "european" } } });
  // @ts-expect-error there is no such option
  defineTable(Payment, { columns: { paid: { formatt: "DD/MM/YYYY" } } });
  // @ts-expect-error nor such an option of a Table
  defineTable(Payment, { timezone: "UTC" });
});

test("a zod/mini schema gives its row type, and its options are checked too", () => {
  const Row = mini.object({ id: mini.int(), name: mini.optional(mini.string()) });
  expectTypeOf(defineTable(Row)).toEqualTypeOf<Table<{ id: number; name?: string | undefined }, "id" | "name">>();
  // @ts-expect-error text has no decimal mark
  defineTable(Row, { columns: { name: { decimal: "," } } });
});

test("a word must stand for a member", () => {
  const Row = Payment.extend({ vip: z.coerce.boolean().optional(), size: z.literal([1, 2]).transform(String) });
  defineTable(Row, {
    columns: { state: { values: { "-": null } }, vip: { values: { x: true } }, size: { values: { S: 1 } } },
  });
  // @ts-expect-error there is no such member
  defineTable(Row, { columns: { state: { values: { offen: "opne" } } } });
  // @ts-expect-error a boolean is no text
  defineTable(Row, { columns: { vip: { values: { x: "true" } } } });
  const Either = z.union([Payment, z.object({ state: z.literal("lost") })]);
  defineTable(Either, { columns: { state: { values: { weg: "lost", offen: "open" } } } });
  // @ts-expect-error nor is it one in any kind of row
  defineTable(Either, { columns: { state: { values: { weg: "gone" } } } });
});

test("a reference must be from a field, and to one", () => {
  const notes = defineTable(z.object({ text: z.string() }));
  const source = fromRecords([]);
  defineTable(Payment, {
    references: { note: { table: notes, field: "text" }, state: ["open"], fee: { source, column: "Fee" } },
  });
  defineTable(Payment, { references: { note: { table: notes as Table<unknown>, field: "any", source } } });
  const kept: TableReference = { table: notes, field: "text" };
  defineTable(Payment, { references: { note: kept } });
  defineTable(Payment, { references: { fee: new Set([1]), note: undefined } });
  // @ts-expect-error the other Table has no such field
  defineTable(Payment, { references: { note: { table: notes, field: "txet" } } });
  // @ts-expect-error also beside a list
  defineTable(Payment, { references: { fee: [1], note: { table: notes, field: "txet", source } } });
  // @ts-expect-error this Table has no such field
  defineTable(Payment, { references: { fee: [1], ntoe: ["a"] } });
  // @ts-expect-error a list has the field's type
  defineTable(Payment, { references: { fee: ["1"] } });
});

test("a Table is of objects, and not of a list", () => {
  // @ts-expect-error it describes one record
  defineTable(z.array(Payment));
  // @ts-expect-error a tuple has no headers
  defineTable(z.tuple([z.string()]));
  defineTable(z.looseObject({ length: z.int() }));
  const wrapped = <Schema extends z.ZodObject>(schema: Schema) => defineTable(schema, { extraColumns: "error" });
  expectTypeOf(wrapped(Payment)).toEqualTypeOf(defineTable(Payment));
});
