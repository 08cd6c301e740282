// Builds each package's dist/, and the umbrella's dist/ that holds them all.
// It needs only the root's dependencies, because npm runs it without pnpm when it installs from a git URL.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { locales } from "zod";
import { mergeForBrowser, mergeModules } from "./merge-modules.mjs";
import { buildWithOneChunk } from "./one-chunk.mjs";
import { withShortNames } from "./short-names.mjs";

const manifest = JSON.parse(fs.readFileSync("package.json", "utf8"));
const packages = fs.readdirSync("packages");
const filesEnding = (folder, suffix) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(suffix))
    .map((file) => path.join(folder, file));

/** Writes each kernel as a .wasm file, and the module through which workerd gets them. */
function addWorkerdKernels(core) {
  const folder = path.join(core, "web/workerd");
  fs.mkdirSync(folder);
  const kernels = filesEnding(core, ".wasm.js").map((file, i) => {
    const name = path.basename(file, ".js");
    fs.writeFileSync(path.join(folder, name), /"(.*)"/.exec(fs.readFileSync(file, "utf8"))[1], "base64");
    return `import module${i} from "./${name}";\nimport { CODE as code${i} } from "${path.relative(folder, file)}";\n`;
  });
  const pairs = kernels.map((_, i) => `[code${i}, module${i}]`).join(", ");
  const text = `${kernels.join("")}export const compileKernel = (code) => new Map([${pairs}]).get(code);\n`;
  fs.writeFileSync(path.join(folder, "kernels.js"), text);
}

for (const folder of [".build", "dist", ...packages.map((name) => `packages/${name}/dist`)]) {
  fs.rmSync(folder, { recursive: true, force: true });
}

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });
addWorkerdKernels(".build/packages/core/src");
for (const name of packages) fs.cpSync(`.build/packages/${name}/src`, `packages/${name}/dist`, { recursive: true });

/** The built file that a specifier such as `@intake/core/cells` stands for. */
function builtFile(specifier) {
  const [, name, ...subpath] = specifier.split("/");
  const { exports } = JSON.parse(fs.readFileSync(`packages/${name}/package.json`, "utf8"));
  const target = exports[[".", ...subpath].join("/")] ?? exports["./*"].replace("*", subpath.join("/"));
  return path.join(".build/packages", name, target.replace("dist", "src"));
}

/** In the umbrella, packages lie side by side. */
const withRelativeImports = (file) =>
  fs
    .readFileSync(file, "utf8")
    .replace(
      /(?<=(?:from |import\()")@intake\/[^"]+/g,
      (it) => `./${path.relative(path.dirname(file), builtFile(it))}`,
    );

// A bundler gets the modules apart, so that it can leave out what a program does not use, and pick the host.
for (const file of [...filesEnding(".build", ".d.ts"), ...filesEnding(".build", ".js")]) {
  fs.writeFileSync(file, withRelativeImports(file));
}
for (const file of filesEnding(".build/packages", ".js")) {
  const source = path.relative(".build", file).replace(/js$/, "ts");
  if (fs.existsSync(source))
    fs.writeFileSync(file, withShortNames(fs.readFileSync(file, "utf8"), fs.readFileSync(source, "utf8")));
}
fs.mkdirSync("dist");
fs.renameSync(".build", "dist/modules");
fs.rmSync("dist/modules/packages/cli", { recursive: true });
// In a linked checkout a bundler would otherwise follow the root's tsconfig.json, whose paths lead to Node's source.
for (const folder of ["dist/modules", ...packages.map((name) => `packages/${name}/dist`)]) {
  fs.writeFileSync(path.join(folder, "tsconfig.json"), "{}\n");
}
const inCore = (...names) => names.map((name) => `dist/modules/packages/core/src/${name}.js`);
const entries = Object.values(manifest.exports).flatMap((entry) => entry.module ?? []);
await mergeForBrowser("dist/modules", "dist/browser", {
  entries,
  // What the readers that load on demand have in common with a page's first load.
  shared: inCore(
    "table/table",
    "csv/format",
    "file/read-file",
    "table/file-reader",
    "entry/reading",
    "entry/formats",
    "entry/writing",
    "entry/wording",
  ),
  // A page may have only a Table.
  apart: inCore("table/table"),
});
fs.copyFileSync("dist/modules/tsconfig.json", "dist/browser/tsconfig.json");
await mergeModules("dist/modules", [...entries, ...Object.values(manifest.imports).flatMap(Object.values)]);

// Node gets a few large files, which it loads several times sooner.
const subpaths = Object.values(manifest.exports)
  .filter((entry) => entry.types)
  .map((entry) => ({
    in: entry.types.replace("./dist/modules/", "").replace(".d.ts", ".ts"),
    out: path.basename(entry.node, ".js"),
  }));
// Code loads a `*.entry.ts` file by URL, as a worker does, so it keeps its name beside the chunks.
const loadedByUrl = packages
  .flatMap((name) => filesEnding(`packages/${name}/src`, ".entry.ts"))
  .map((file) => ({ in: file, out: path.basename(file, ".ts") }));

const options = { bundle: true, splitting: true, format: "esm", platform: "node", target: "node20" };
const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
await buildWithOneChunk("umbrella/index.ts", {
  ...options,
  entryPoints: [...subpaths, ...loadedByUrl],
  outdir: "dist",
  external: dependencies,
});

/** zod's translations are two fifths of it. Each becomes a function that loads the real one from the installed zod. */
const lazyLocales = {
  name: "lazy-locales",
  setup({ onLoad }) {
    const lazy = (name) => `export const ${name} = () => createRequire(import.meta.url)("zod/locales").${name}();`;
    const contents = ['import { createRequire } from "node:module";', ...Object.keys(locales).map(lazy)].join("\n");
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents }));
  },
};

// The command has its own copy of these. Loading their hundred files would take a third of a small run, in each thread.
const BUNDLED = ["zod", "commander", "picomatch"];
await buildWithOneChunk("packages/cli/src/main.ts", {
  ...options,
  entryPoints: [...loadedByUrl, { in: "packages/cli/src/main.ts", out: "main" }],
  outdir: "dist/cli",
  minify: true,
  // Two of them are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  plugins: [lazyLocales],
  external: dependencies.filter((name) => !BUNDLED.includes(name)),
});
for (const name of BUNDLED) fs.copyFileSync(`node_modules/${name}/LICENSE`, `dist/cli/${name}.LICENSE`);
fs.writeFileSync("dist/cli.js", '#!/usr/bin/env node\nimport "./cli/main.js";\n', { mode: 0o755 });
