import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { decimal } from "../cell/decimal.js";
import type { ColumnOptions } from "./options.js";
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
