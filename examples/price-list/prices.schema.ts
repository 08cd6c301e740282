import { defineTable } from "intake";
import { z } from "zod";

export const Price = z.object({
  sku: z.string().regex(/^\d{5}$/),
  name: z.string(),
  group: z.string(),
  net: z.number().positive(),
  bulkNet: z.number().positive().nullable(),
  status: z.enum(["lieferbar", "Auslauf"]),
});

export const prices = defineTable(Price, {
  columns: {
    sku: { header: "Art.-Nr." },
    name: { header: "Bezeichnung" },
    group: { header: "Gruppe" },
    net: { header: "Netto", decimal: ",", unit: "€" },
    bulkNet: { header: "Staffelpreis", decimal: ",", unit: "€" },
  },
  unique: "sku",
});
