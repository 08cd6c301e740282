// Writes the pages of docs/reference/ that are made from the code. Build first: the flags come from the built command.
// Name some pages to write only those: node scripts/reference.mjs flags codes
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Each `reference/NAME.mjs` exports `page()`, which gives the text of `docs/reference/NAME.md`. */
export const generatedPages = fs
  .readdirSync(new URL("reference", import.meta.url))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => path.basename(file, ".mjs"))
  .map((name) => ({
    name,
    file: fileURLToPath(new URL(`../docs/reference/${name}.md`, import.meta.url)),
    text: async () => (await import(new URL(`reference/${name}.mjs`, import.meta.url).href)).page(),
  }));

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const named = process.argv.slice(2);
  for (const { name, file, text } of generatedPages) {
    if (named.length === 0 || named.includes(name)) fs.writeFileSync(file, await text());
  }
}
