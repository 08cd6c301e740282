// The umbrella bundles every package, so it must depend on all that they do. This rewrites its package.json to match.
import fs from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);
const read = (file) => JSON.parse(fs.readFileSync(new URL(file, root), "utf8"));

/** The dependency fields that the root's package.json should have. */
export function mirroredDependencies() {
  const manifests = fs.readdirSync(new URL("packages", root)).map((name) => read(`packages/${name}/package.json`));
  const merged = (field) => {
    const entries = manifests.flatMap((manifest) => Object.entries(manifest[field] ?? {}));
    return Object.fromEntries(
      entries.filter(([name]) => !name.startsWith("@intake/")).sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  };
  // Its copies of the packages' modules use the same conditional imports, such as `#host`.
  const imports = manifests.flatMap(({ name, imports = {} }) => {
    const folder = `./dist/modules/packages/${name.replace("@intake/", "")}/src/`;
    return Object.entries(JSON.parse(JSON.stringify(imports).replaceAll("./dist/", folder)));
  });
  const [node, other] = ["pages", "no-pages"].map((name) => `./dist/modules/umbrella/${name}.js`);
  imports.push(["#pages", { workerd: other, browser: other, node, default: other }]);
  const fields = ["dependencies", "peerDependencies", "peerDependenciesMeta"].map((field) => [field, merged(field)]);
  return { ...Object.fromEntries(fields), imports: Object.fromEntries(imports) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  fs.writeFileSync(
    new URL("package.json", root),
    `${JSON.stringify({ ...read("package.json"), ...mirroredDependencies() }, null, 2)}\n`,
  );
}
