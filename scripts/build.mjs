// Builds each package's dist/, and the umbrella's dist/ that holds them all.
// It needs only the root's dependencies, because npm runs it without pnpm when it installs from a git URL.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const manifest = JSON.parse(fs.readFileSync("package.json", "utf8"));
const packages = fs.readdirSync("packages");
const filesEnding = (folder, suffix) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(suffix))
    .map((file) => path.join(folder, file));

for (const folder of [".build", "dist", ...packages.map((name) => `packages/${name}/dist`)]) {
  fs.rmSync(folder, { recursive: true, force: true });
}

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });
for (const name of packages) fs.cpSync(`.build/packages/${name}/src`, `packages/${name}/dist`, { recursive: true });

// In the umbrella, packages reach each other's types through its own subpaths.
for (const file of filesEnding(".build", ".d.ts")) {
  const target = path.join("dist/types", path.relative(".build", file));
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, fs.readFileSync(file, "utf8").replace(/(from |import\()"@intake\//g, '$1"intake/'));
}
fs.rmSync(".build", { recursive: true });

const subpaths = Object.values(manifest.exports)
  .filter((entry) => entry.types)
  .map((entry) => ({
    in: entry.types.replace("./dist/types/", "").replace(".d.ts", ".ts"),
    out: path.basename(entry.default, ".js"),
  }))
  .filter((entry) => fs.existsSync(entry.in));
// Code loads a `*.entry.ts` file by URL, as a worker does, so it keeps its name beside the chunks.
const loadedByUrl = packages
  .flatMap((name) => filesEnding(`packages/${name}/src`, ".entry.ts"))
  .map((file) => ({ in: file, out: path.basename(file, ".ts") }));

await build({
  entryPoints: [...subpaths, ...loadedByUrl, { in: "packages/cli/src/main.ts", out: "cli" }],
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
});
