import { defineTable } from "intake";
import { Offer } from "./offer.schema.js";

/** The reply of a shop's API, in which one text holds both the price and its currency. */
export const corso = defineTable(Offer, {
  scope: { supplier: "corso" },
  unique: "sku",
  records: "products",
  columns: {
    sku: { header: "code" },
    name: { header: "title" },
    category: { header: "type" },
    price: { from: ["offer"], cell: (offer) => offer.split(" ")[0], decimal: "." },
    currency: { from: ["offer"], cell: (offer) => offer.split(" ")[1] },
    stock: { header: "available" },
  },
});
