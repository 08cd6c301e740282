// Hundreds of small modules cost a page kilobytes. A bundler that does not split chunks wraps each one that an `import()` can
// reach, and one that does makes a chunk for each set of readers that share some. So modules that load together are merged.
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { buildWithOneChunk } from "./one-chunk.mjs";

const optionsFor = (folder, outdir, entries) => ({
  entryPoints: [...new Set(entries.map(path.normalize))],
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  packages: "external",
  outbase: folder,
  outdir,
  chunkNames: "chunks/[name]-[hash]",
  charset: "utf8",
  allowOverwrite: true,
  write: false,
});

function write({ outputFiles }) {
  for (const { path: file, text } of outputFiles) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // No module does anything by being loaded, and a bundler that is told so warns of an import with no names.
    fs.writeFileSync(file, text.replace(/^import "\.[^"]*\/chunk-\w+\.js";\n/gm, ""));
  }
}

/** Replaces the JavaScript in a folder. The entries keep their places, and imports such as `#host` stay open. */
export async function mergeModules(folder, entries) {
  const merged = await build({ ...optionsFor(folder, folder, entries), external: ["#*", "*.wasm"] });
  for (const file of fs.readdirSync(folder, { recursive: true }))
    if (file.endsWith(".js")) fs.rmSync(path.join(folder, file));
  write(merged);
}

/**
 * Writes a browser's copy of a folder, in which imports such as `#host` are settled. Only then can more be merged without
 * making a circle: all that the `shared` modules need becomes one module, but for what those that are `apart` need too.
 */
export async function mergeForBrowser(folder, outdir, { entries, shared, apart }) {
  const main = path.join(folder, "shared.js");
  fs.writeFileSync(main, shared.map((file) => `export * from "./${path.relative(folder, file)}";`).join(""));
  const options = { ...optionsFor(folder, outdir, [main, ...entries, ...apart]), conditions: ["browser"] };
  write(await buildWithOneChunk(main, options, apart));
  for (const file of [main, path.join(outdir, "shared.js")]) fs.rmSync(file);
}
