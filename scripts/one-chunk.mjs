// esbuild gives each set of entry points that share some code a chunk of its own, which makes dozens. Node takes about a
// millisecond to load each, and is slow to link them, so all that the main entry point needs at its start is kept in one.
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";

/** The modules that `entry` imports statically, in the order that they run. */
function importedBy(entry, inputs, seen = new Set([entry])) {
  return inputs[entry].imports.flatMap(({ path: file, kind, external }) =>
    external || kind !== "import-statement" || seen.has(file)
      ? []
      : [...importedBy(file, inputs, seen.add(file)), file],
  );
}

/**
 * Builds twice. The second time each entry point imports the modules of `main` first, so that all entry points share them
 * all. Those that are `apart` do not.
 */
export async function buildWithOneChunk(main, options, apart = []) {
  const { inputs, outputs } = (await build({ ...options, write: false, metafile: true })).metafile;
  const shared = importedBy(main, inputs);
  const entries = Object.values(outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  const imports = shared.map((file) => `import ${JSON.stringify(path.resolve(file))};`).join("");
  const importing = new Set(entries.map((file) => path.resolve(file)));
  for (const file of [main, ...shared, ...apart]) importing.delete(path.resolve(file));
  // A directive counts only at the very top.
  const withImports = (text) => text.replace(/^(?:"use client";)?/, (directive) => directive + imports);
  const plugin = {
    name: "one-chunk",
    setup({ onLoad }) {
      onLoad({ filter: /\.[jt]s$/ }, ({ path: file }) =>
        importing.has(file) ? { contents: withImports(fs.readFileSync(file, "utf8")), loader: "ts" } : undefined,
      );
    },
  };
  const plugins = [...(options.plugins ?? []), plugin];
  return build({ ...options, plugins, logOverride: { "ignored-bare-import": "silent" } });
}
