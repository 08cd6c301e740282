// The orders with one feature each, for `--export`.
import { decimal, defineTable } from "intake";
import { z } from "zod";
import { schemaOf } from "../columns.mjs";

const Order = schemaOf("orders");

export const plain = defineTable(Order);

export const decimals = defineTable(
  Order.extend({
    unitPrice: decimal({ scale: 2, min: "0.01" }),
    discount: decimal({ scale: 2, min: 0, max: 1 }).nullable(),
  }),
);

export const zoned = defineTable(Order.extend({ orderDate: z.iso.datetime({ offset: true }) }), {
  timeZone: "Europe/Berlin",
});

export const expecting = defineTable(Order, { expect: { records: { min: 1 }, totals: ["unitPrice"], change: "25%" } });

/** It takes the faults that the half-bad file adds, so that a replay loads those records. */
export const mended = defineTable(
  Order.extend({ email: z.string(), status: z.string(), quantity: z.string(), unitPrice: z.number() }),
);
