// Hundreds of small modules cost a page kilobytes. A bundler that does not split chunks wraps each one that an `import()` can
// reach, and one that does makes a chunk for each set of readers that share some. So modules that load together are merged.
import fs from "node:fs";
import path from "node:path";
import { buildWithOneChunk } from "./one-chunk.mjs";

/**
 * Replaces the JavaScript in a folder. The `entries` keep their places, and imports such as `#host` stay open. All that
 * the `shared` modules need becomes one module, but for what those that are `apart` need too.
 */
export async function mergeModules(folder, { entries, shared, apart }) {
  const main = path.join(folder, "shared.js");
  fs.writeFileSync(main, shared.map((file) => `export * from "./${path.relative(folder, file)}";`).join(""));
  const options = {
    entryPoints: [...new Set([main, ...entries, ...apart].map(path.normalize))],
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    packages: "external",
    external: ["#*", "*.wasm"],
    outbase: folder,
    outdir: folder,
    chunkNames: "chunks/[name]-[hash]",
    charset: "utf8",
    allowOverwrite: true,
    write: false,
  };
  const { outputFiles } = await buildWithOneChunk(main, options, apart);
  for (const file of fs.readdirSync(folder, { recursive: true }))
    if (file.endsWith(".js")) fs.rmSync(path.join(folder, file));
  for (const { path: file, text } of outputFiles) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // No module does anything by being loaded, and a bundler that is told so warns of an import with no names.
    fs.writeFileSync(file, text.replace(/^import "\.[^"]*\/chunk-\w+\.js";\n/gm, ""));
  }
  fs.rmSync(main);
}
