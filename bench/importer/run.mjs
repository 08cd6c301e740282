// The importer on a large file, in Chromium, beside Node: node bench/importer/run.mjs [--rows 200000] [--runs 5] [--xlsx]
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { fromFile, pipeline, toFile } from "intake";
import { chromium } from "playwright-core";
import { inputOf } from "../workloads.mjs";

const { values } = parseArgs({
  options: {
    rows: { type: "string", default: "200000" },
    runs: { type: "string", default: "5" },
    xlsx: { type: "boolean" },
    chromium: { type: "string", default: "/usr/bin/chromium" },
  },
});
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const median = (all) => all.toSorted((a, b) => a - b)[all.length >> 1];

const PAGE =
  '<!doctype html><meta charset="utf-8"><input type="file"><intake-importer></intake-importer><script type="module" src="page.js"></script>';
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

async function servePage() {
  const options = { bundle: true, splitting: true, minify: true, format: "esm", outdir: "/", write: false };
  // Without the root's tsconfig.json, "intake" is the built package, as a user has it.
  const { outputFiles } = await build({
    ...options,
    entryPoints: [here("page.mjs")],
    tsconfigRaw: "{}",
    logLevel: "error",
  });
  const server = http.createServer(({ url }, response) => {
    const script = outputFiles.find((file) => path.basename(file.path) === url.slice(1));
    response.writeHead(200, {
      "content-type": script ? "text/javascript" : "text/html",
      "content-security-policy": POLICY,
    });
    response.end(script?.contents ?? PAGE);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

async function inPage(browser, url, file) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator("body > input").setInputFiles(file);
  const result = await page.evaluate(() => globalThis.measure(document.querySelector("input").files[0]));
  await page.close();
  return result;
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "intake-bench-"));
const server = await servePage();
const args = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--no-first-run"];
const browser = await chromium.launch({ executablePath: values.chromium, args });
try {
  const csv = inputOf(folder, "orders", Number(values.rows));
  const file = values.xlsx ? path.join(folder, "orders.xlsx") : csv;
  if (values.xlsx) await pipeline(fromFile(csv)).to(toFile(file)).run();
  const [node, page] = [[], []];
  for (let run = 0; run < Number(values.runs); run++) {
    node.push(JSON.parse(execFileSync(process.execPath, [here("node.mjs"), file])));
    page.push(await inPage(browser, `http://127.0.0.1:${server.address().port}`, file));
    if (page[run].rejected !== node[run].rejected)
      throw new Error(`The page found ${page[run].rejected} bad rows, and Node ${node[run].rejected}.`);
  }
  const of = (runs, name) => Math.round(median(runs.map((it) => it[name])));
  const times = (of(page, "check") / of(node, "check")).toFixed(1);
  console.log(`${values.rows} rows, ${node[0].rejected} bad, Chromium ${browser.version()} with no eval. Medians of ${values.runs} runs.

| Measure | Time | Goal |
| --- | --- | --- |
| Node checks the file | ${of(node, "check")} ms | |
| The page checks it, and shows the rows | ${of(page, "check")} ms, ${times} times Node's | 3 times |
| The page's longest stall | ${of(page, "stall")} ms | 100 ms |
| The slowest of 40 edits, until its verdict is painted | ${of(page, "edit")} ms | 50 ms |
| Replace-all in a quarter of the rows | ${of(page, "replace")} ms | |
| Checking it again with one value for all rows | ${of(page, "fill")} ms | |`);
} finally {
  await browser.close();
  server.close();
  fs.rmSync(folder, { recursive: true });
}
