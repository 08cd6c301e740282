// What the tests of loads share: small price lists, and short ways to load and to replay them.
import { fromFile, fromQuarantine } from "@intake/connectors";
import { defineTable, pipeline, toArray } from "@intake/core";
import { z } from "zod";

export const Price = z.object({ sku: z.string(), cents: z.int() });
export const prices = defineTable(Price, { unique: "sku" });
export const listOf = (...lines) => `sku,cents\n${lines.join("\n")}\n`;
export const named = (name, content) => ({ name, open: async () => ({ chunks: [Buffer.from(content)] }) });
export const [acme, berg] = [{ scope: { supplier: "acme" } }, { scope: { supplier: "berg" } }];

export const load = (input, sink, options = {}, table = Price) =>
  pipeline(fromFile(typeof input === "string" ? Buffer.from(input) : input))
    .validate(table)
    .to(sink)
    .run(options);

/** Loads a file, and gives its quarantine's entries with each typo, an `x` after a digit, mended. */
export async function rejectedBy(input, sink, options = {}, table = Price) {
  const quarantine = toArray();
  await load(input, sink, { quarantine, maxInvalid: "100%", ...options }, table);
  return JSON.parse(JSON.stringify(quarantine.rows).replace(/(?<=\d)x/g, ""));
}

/** Replays entries or a file. The report has the new quarantine's entries too. */
export async function replay(entries, sink, options = {}, table = Price) {
  const quarantine = toArray();
  const report = await pipeline(fromQuarantine(entries))
    .validate(table)
    .to(sink)
    .run({ quarantine, maxInvalid: "100%", ...options });
  return { ...report, entries: quarantine.rows };
}

export const changes = (inserted, updated, unchanged, removed) => ({ inserted, updated, unchanged, removed });
