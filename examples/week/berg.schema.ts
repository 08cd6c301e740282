import { defineTable } from "intake";
import { Offer } from "./offer.schema.js";

/** A German report that is made for people: a title, a heading for each category, and a note at the end. */
export const berg = defineTable(Offer, {
  scope: { supplier: "berg" },
  unique: "sku",
  ignoreLines: [/^Preise ohne/],
  expect: { change: "25%" },
  columns: {
    sku: { header: "Artikelnr" },
    name: { from: ["Modell", "Farbe"], cell: (model, colour) => `${model} ${colour}` },
    category: { heading: true },
    price: { header: "Preis", decimal: ",", unit: "€" },
    currency: { from: [], cell: () => "EUR" },
    stock: { header: "Bestand" },
  },
});
