import { decimal, defineTable } from "intake";
import { z } from "zod";

export const Price = z.object({
  sku: z.string(),
  name: z.string(),
  price: decimal({ scale: 2, min: "0.01" }),
  stock: z.int().min(0),
});

const expect = { records: { min: 180 }, totals: ["stock"], change: "25%" } as const;

/** Today's price of each article. */
export const prices = defineTable(Price, { unique: "sku", expect });

/** Every price that there has been. */
export const priceLog = defineTable(Price, { expect });
