import { decimal } from "intake";
import { z } from "zod";

/** What the marketplace knows of an offer, whoever sends it. */
export const Offer = z.object({
  sku: z.string(),
  name: z.string(),
  category: z.string(),
  tags: z.array(z.string()).default([]),
  price: decimal({ scale: 2, min: "0.01" }),
  currency: z.enum(["EUR", "USD"]),
  stock: z.int().min(0),
});
