import { decimal, defineTable } from "intake";
import { byLabel } from "intake/importer";
import { z } from "zod";
import type { Tenant } from "@/db/tenant";

export function productTable({ categories, fields }: Tenant) {
  const fixed = z.object({
    sku: z.string().meta({ title: "SKU" }),
    name: z.string(),
    price: decimal({ scale: 2 }),
    stock: z.int32().min(0).default(0),
    category: byLabel(categories).nullable(),
  });
  const own = fields.map(({ key, type }) => [key, (type === "number" ? z.number() : z.string()).nullable()] as const);
  const columns = Object.fromEntries(fields.map(({ key, header }) => [key, { header }]));
  return defineTable(fixed.and(z.object(Object.fromEntries(own))), { unique: "sku", columns });
}
