import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith, start } from "../support/index.js";
import { bundle, draftedProject, LATER, OUTCOME, printedBy } from "./bundling.js";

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

const record = JSON.stringify({ "Order ID": "1", Zip: "02134", "Unit Price": "12,50", Day: "25.03.2025" });

describe.each([
  {
    what: "a module with a Table",
    entry: "orders.schema.ts",
    most: 30_000,
    use: `({ orders }) => orders.safeParse(${record}).data`,
    want: OUTCOME.rows[0],
  },
  {
    what: "a CSV pipeline",
    entry: "pipeline.js",
    most: 100_000,
    use: `({ load }) => load(new Blob([${JSON.stringify(LATER)}]))`,
    want: { accepted: 3, rejected: 1 },
  },
])("$what, minified and without zod,", ({ entry, most, use, want }) => {
  async function bundled(platform) {
    const project = await draftedProject({ "pipeline.js": PIPELINE, "package.json": '{ "type": "module" }' });
    const { outputs } = await bundle(project, entry, { platform, minify: true, external: ["zod"] });
    return { project, files: Object.keys(outputs) };
  }

  test.each(["browser", "node"])("runs as one file for the platform %s", async (platform) => {
    const { project, files } = await bundled(platform);
    const script = `import("./${files[0]}").then(${use}).then(JSON.stringify).then(console.log)`;
    expect(await printedBy(project, script)).toMatchObject(want);
  });

  test(`is at most ${most} bytes, gzipped`, async () => {
    const { project, files } = await bundled("browser");
    const sizes = files.map((file) => gzipSync(project.read(file)).length);
    expect(sizes).toHaveLength(1);
    expect(sizes[0]).toBeLessThanOrEqual(most);
  });
});
