// Compiles each AssemblyScript kernel, `x.as.ts`, into `x.wasm.ts` beside it. That file is committed, so that building
// and installing need no compiler, and a test holds it to its source.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const folder = fileURLToPath(new URL("../packages/core/src/", import.meta.url));
// The memory starts at 8 MiB, which ordinary batches never outgrow. Once any memory has grown, V8 checks each use of
// every typed array for a detached buffer.
const OPTIONS = {
  optimizeLevel: 3,
  shrinkLevel: 0,
  enable: "simd",
  runtime: "stub",
  noAssert: true,
  initialMemory: 128,
};

async function compile(source) {
  const program = fs.readFileSync(source, "utf8");
  const importMemory = program.includes("// It imports its memory");
  const { binary, error, stderr } = await asc.compileString(program, { ...OPTIONS, importMemory });
  if (error) throw new Error(`${source}: ${stderr}`);
  const code = Buffer.from(binary).toString("base64");
  const text = `// Made from ${path.basename(source)} by scripts/compile-kernels.mjs.\nexport const CODE =\n  "${code}";\n`;
  return { file: source.replace(/\.as\.ts$/, ".wasm.ts"), text };
}

/** Each compiled module's path, and the text that it should have. */
export async function compileKernels() {
  const sources = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".as.ts"));
  const modules = [];
  for (const source of sources) modules.push(await compile(path.join(folder, source)));
  return modules;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { file, text } of await compileKernels()) fs.writeFileSync(file, text);
}
