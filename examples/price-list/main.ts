// A supplier's price list becomes a file for each department, and a list of the articles that are running out.
//   npx jiti examples/price-list/main.ts
import { fromFile, pipeline, toCsv, toFolder, toJsonl } from "intake";
import { prices } from "./prices.schema.js";

const departments = { BEF: "fasteners", WKZ: "tools", FRB: "paint" };

const report = await pipeline(fromFile(new URL("prices.csv", import.meta.url)))
  .validate(prices)
  .check("bulk_costs_more", ({ net, bulkNet }) => (bulkNet ?? 0) <= net, "The bulk price is above the single price.")
  .enrich("department", { by: ({ group }) => group, from: departments })
  .route("status", {
    lieferbar: (available) =>
      available
        .map(({ sku, name, department, net }) => ({ sku, name, department, cents: Math.round(net * 100) }))
        .to(toFolder("out/departments", { by: "department" })),
    Auslauf: toCsv("out/running-out.csv"),
  })
  .run({ quarantine: toJsonl("out/prices.rejected.jsonl") });

console.log(`${report.accepted} accepted, ${report.rejected} rejected`);
for (const { examples } of report.errors) {
  for (const { line, message } of examples) console.log(`line ${line}: ${message}`);
}
