// Assembles the scanner's WebAssembly into a TypeScript module, which is committed so that building needs no assembler.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import loadWabt from "wabt";

const source = new URL("../packages/core/src/scan/find-specials.wat", import.meta.url);

export async function assemble() {
  const module = (await loadWabt()).parseWat("find-specials.wat", fs.readFileSync(source, "utf8"), { simd: true });
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString("base64");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = `// Made from find-specials.wat by scripts/assemble.mjs.\nexport const FIND_SPECIALS =\n  "${await assemble()}";\n`;
  fs.writeFileSync(new URL("find-specials.ts", source), text);
}
