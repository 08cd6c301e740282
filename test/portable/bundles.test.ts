import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, start } from "../support/index.js";
import { bundle, draftedProject, LATER, OUTCOME } from "./bundling.js";

test.each(["esm", "cjs"])("a Node bundle as %s runs by itself, with a glob, gzip and an encoding", async (format) => {
  const main = `import { load } from "./load.js";
    load("in/*.gz", { encoding: "utf-16le" }).then((outcome) => console.log(JSON.stringify(outcome)));
    load("s3://bucket/a.csv").catch((error) => console.error(error.code));`;
  const project = await draftedProject({ "main.js": main });
  await bundle(project, "main.js", { platform: "node", format });
  const name = format === "esm" ? "main.mjs" : "main.cjs";
  const alone = folderWith({
    [name]: project.read("out/main.js"),
    "in/a.csv.gz": gzipSync(Buffer.from(LATER, "utf16le")),
  });
  const { stdout, stderr } = await start(process.execPath, [name], { cwd: alone.dir, env: { NODE_PATH: "" } }).done;
  expect(stderr).toBe("missing_driver\n");
  expect(JSON.parse(stdout)).toEqual(OUTCOME);
});

test("CommonJS can require the package as it is", async () => {
  const main = `const { fromFile, pipeline, toFile } = require("intake");
    pipeline(fromFile("orders.csv")).to(toFile("out.jsonl")).run().then(({ written }) => console.log(written));`;
  const project = await draftedProject({ "main.cjs": main });
  expect((await start(process.execPath, ["main.cjs"], { cwd: project.dir }).done).stdout).toBe("3\n");
});

test("a bundle runs in workerd, which compiles no code at run time", async () => {
  const worker = `import { load } from "./load.js";
    export default { fetch: async (request) => Response.json(await load(request.body)) };`;
  const project = await draftedProject({ "worker.js": worker });
  await bundle(project, "worker.js", { conditions: ["workerd", "worker"], loader: { ".wasm": "copy" } });
  const edge = new Miniflare({
    // Without this it would download a sample of request properties.
    cf: false,
    compatibilityDate: "2026-03-01",
    modulesRoot: project.at("out"),
    modules: ["worker.js", ...fs.readdirSync(project.at("out")).filter((name) => name.endsWith(".wasm"))].map(
      (name) => ({ type: name.endsWith(".js") ? "ESModule" : "CompiledWasm", path: project.at(`out/${name}`) }),
    ),
  });
  onTestFinished(() => edge.dispose());
  for (const body of [LATER, gzipSync(LATER)]) {
    const response = await edge.dispatchFetch("http://localhost/", { method: "POST", body });
    expect(await response.text()).toBe(JSON.stringify(OUTCOME));
  }
});

const PIPELINE = `import { fromCsv, pipeline, toArray } from "intake";
  import { orders } from "./orders.schema.ts";
  export const load = (file) => pipeline(fromCsv(file)).validate(orders).to(toArray()).run({ quarantine: toArray() });`;

test.each([
  { what: "a module with a Table", entry: "orders.schema.ts", platform: "browser", most: 30_000 },
  { what: "a CSV pipeline", entry: "pipeline.js", platform: "browser", most: 100_000 },
])("$what is at most $most bytes, minified and gzipped, without zod", async ({ entry, platform, most }) => {
  const project = await draftedProject({ "pipeline.js": PIPELINE });
  const { outputs } = await bundle(project, entry, { platform, minify: true, external: ["zod"] });
  const sizes = Object.keys(outputs).map((file) => gzipSync(project.read(file)).length);
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThanOrEqual(most);
});
