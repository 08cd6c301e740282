// Assembles each .wat file into a TypeScript module beside it, which is committed so that building needs no assembler.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import loadWabt from "wabt";

const folder = new URL("../packages/core/src/", import.meta.url);

/** Each module's place, and the text that it should have. */
export async function assemble() {
  const wabt = await loadWabt();
  const sources = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".wat"));
  return sources.map((file) => {
    const module = wabt.parseWat(file, fs.readFileSync(new URL(file, folder), "utf8"), { simd: true });
    module.validate();
    const code = Buffer.from(module.toBinary({}).buffer).toString("base64");
    const text = `// Made from the .wat file of this name by scripts/assemble.mjs.\nexport const CODE =\n  "${code}";\n`;
    return { url: new URL(file.replace(/\.wat$/, ".wasm.ts"), folder), text };
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { url, text } of await assemble()) fs.writeFileSync(url, text);
}
