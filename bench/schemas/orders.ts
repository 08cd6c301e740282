// The same rules as in columns.mjs, as a user's module has them, so that the command pays for loading TypeScript.
import { z } from "zod";

export const Order = z.object({
  orderId: z.int().positive(),
  customer: z.string().min(1),
  email: z.email(),
  country: z.string().length(2),
  zip: z.string().regex(/^\d{5}$/),
  status: z.enum(["pending", "paid", "shipped", "cancelled"]),
  quantity: z.int().min(1),
  unitPrice: z.number().positive(),
  discount: z.number().min(0).max(1).nullable(),
  gift: z.boolean(),
  orderDate: z.iso.date(),
  note: z.string().nullable(),
});
