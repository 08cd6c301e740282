import fs from "node:fs";
import path from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { root } from "./support/index.js";

const read = (file) => fs.readFileSync(path.join(root, "packages", file), "utf8");

/** Every source file, from the packages' folder. */
const sources = fs
  .readdirSync(path.join(root, "packages"))
  .flatMap((name) =>
    fs.readdirSync(path.join(root, "packages", name, "src"), { recursive: true }).map((it) => `${name}/src/${it}`),
  )
  .filter((file) => file.endsWith(".ts") && !/\.(?:test|test-d|as)\.ts$|\b(?:testing|fixtures)\b/.test(file));

const CONDITIONAL = {
  "#host": ["core/src/node/host.ts", "core/src/web/host.ts"],
  "#platform": ["core/src/node/platform.ts", "core/src/web/platform.ts"],
};

/** The files of its own package that a file imports, types and those on demand too. */
const importsOf = (file) =>
  [...read(file).matchAll(/(?:^(?:import|export) [^;]*?from |\bimport\()"([.#][^"]*)"/gm)].flatMap(([, it]) =>
    it.startsWith("#") ? (CONDITIONAL[it] ?? []) : [path.join(path.dirname(file), it).replace(/js$/, "ts")],
  );

test("nothing that is portable names a part of Node", () => {
  const portable = sources.filter((file) =>
    /^(?:core\/src\/(?!node\/|entry\/node)|profiler|pages|importer)/.test(file),
  );
  const usingNode = portable.filter((file) => {
    const { code } = transformSync(read(file), { loader: "ts", minifyWhitespace: true });
    const usesGlobal = /(?<![.\w])(?:Buffer[.,)]|process\.[a-z]\w+[.([,;]|setImmediate\(|require\()/.test(code);
    return usesGlobal || /"node:|from "[./]*\/node\//.test(read(file));
  });
  expect(portable.length).toBeGreaterThan(100);
  expect(usingNode).toEqual([]);
});

test("no files import each other in a circle", () => {
  const [done, circles] = [new Set(), []];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...trail, file]);
    done.add(file);
  };
  for (const file of sources) visit(file, []);
  expect(circles).toEqual([]);
});

test("each of core's folders imports only from those before it in ARCHITECTURE.md", () => {
  const order = [...read("../ARCHITECTURE.md").matchAll(/^\| `(\w+)\/` \|/gm)].map(([, folder]) => folder);
  const folderOf = (file) => file.split("/")[2];
  const backwards = sources
    .filter((file) => /^core\/src\/\w+\//.test(file))
    .flatMap((file) => {
      const allowed = order.slice(0, order.indexOf(folderOf(file)) + 1);
      const imported = importsOf(file).filter((it) => !/\/(?:platform|host)\.ts$/.test(it) || it.includes("/run/"));
      return imported.filter((it) => !allowed.includes(folderOf(it))).map((it) => `${file} → ${it}`);
    });
  expect(backwards).toEqual([]);
});
