import { defineTable } from "intake";
import { Offer } from "./offer.schema.js";

/** A plain export with a closing total. A star marks a new article, and only a category's first line names it. */
export const acme = defineTable(Offer, {
  scope: { supplier: "acme" },
  unique: "sku",
  expect: { totals: ["stock"], change: "25%" },
  columns: {
    sku: { header: "Item no", cell: (text) => text.replace("*", "") },
    name: { header: "Description" },
    category: { fillDown: true },
    tags: { separator: "|" },
    currency: { from: [], cell: () => "USD" },
    stock: { header: "Qty" },
  },
});
