// A bundler that does not split chunks wraps each module that an `import()` can reach, and each wrapper calls those of its
// imports. With hundreds of small modules that costs a page kilobytes, so modules that are always loaded together become one.
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";

/** Replaces the JavaScript in a folder. The `entries` keep their places, and imports such as `#host` stay open. */
export function mergeModules(folder, entries) {
  const { outputFiles } = buildSync({
    entryPoints: [...new Set(entries)],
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
  });
  for (const file of fs.readdirSync(folder, { recursive: true }))
    if (file.endsWith(".js")) fs.rmSync(path.join(folder, file));
  for (const { path: file, text } of outputFiles) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // No module does anything by being loaded, and a bundler that is told so warns of an import with no names.
    fs.writeFileSync(file, text.replace(/^import "\.[^"]*\/chunk-\w+\.js";\n/gm, ""));
  }
}
