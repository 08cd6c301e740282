import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { skipsBrowser } from "../../packages/pages/src/testing/browser.js";
import { hasShared, shared } from "../support/index.js";
import { bundle, draftedProject, LATER, OUTCOME, open, projectWith } from "./bundling.js";

/** Runs in both places: everything that comes of one file, as text. */
const OUTCOME_OF = `import { fromFile, pipeline, toArray } from "intake";
  const shown = (_, value) => (typeof value === "bigint" ? value + "n" : value);
  export async function outcomeOf(module, blob, options) {
    const exported = Object.values(module);
    const table = exported.find((it) => it.inspect) ?? exported.find((it) => it._zod);
    const [rows, quarantine] = [toArray(), toArray()];
    const end = await pipeline(fromFile(blob, options)).validate(table).to(rows)
      .run({ quarantine, clock: () => new Date(2e12) })
      .then(({ seconds, inputs, load, ...report }) => report, ({ code, message }) => ({ code, message }));
    return JSON.stringify({ rows: rows.rows, entries: quarantine.rows, end }, shown);
  }`;

/** Copies each case's input into a project, with its schema or else a draft. Parquet and HTML need Node. */
async function stageCases(project) {
  const { fromFile } = await import("@intake/connectors");
  const { profile } = await import("@intake/profiler");
  const { draftModule } = await import("@intake/codegen");
  const cases = [];
  for (const name of fs.readdirSync(path.join(shared, "cases"))) {
    const folder = path.join(shared, "cases", name);
    const find = (stem) => fs.readdirSync(folder).find((file) => file.startsWith(stem));
    const { flags = [], repeat } = JSON.parse(fs.readFileSync(path.join(folder, "case.json"), "utf8"));
    const options = { name: find("input."), encoding: flags[0] === "--encoding" ? flags[1] : undefined };
    if (options.name.endsWith(".parquet") || name.includes("html")) continue;
    const lines = fs.readFileSync(path.join(folder, options.name), "latin1").split(/(?<=\n)/);
    if (repeat) lines[repeat.line - 1] = lines[repeat.line - 1].repeat(repeat.times);
    project.write(`in/${name}`, Buffer.from(lines.join(""), "latin1"));
    const sample = fromFile(find("sample.") ? path.join(folder, find("sample.")) : project.at(`in/${name}`), options);
    // Where no draft can be made, the refusal to read is what must be the same.
    const anything = 'import { z } from "zod"; export const Row = z.looseObject({});';
    const draft = () =>
      profile(sample)
        .then(async (it) => (await draftModule(it)).text)
        .catch(() => anything);
    project.write(`${name}.ts`, find("schema.") ? fs.readFileSync(path.join(folder, find("schema."))) : await draft());
    cases.push({ name, options });
  }
  return cases;
}

describe.skipIf(skipsBrowser)("in Chromium, where no code may be evaluated", () => {
  const main = `import { fromFile } from "intake";
    import { load } from "./load.js";
    import { orders } from "./orders.schema.ts";
    globalThis.headersOf = async (text) => (await orders.inspect(fromFile(new Blob([text])))).headers;
    globalThis.attempt = (input) => load(input).catch(({ code, message }) => ({ code, message }));`;

  test("a drafted module reads a File, a path is refused, and forbidden WebAssembly is named", async () => {
    const project = await draftedProject({ "main.js": main });
    await bundle(project, "main.js");
    const read = (text) => attempt(new File([text], "orders.csv"));
    const page = await open(project);
    expect(await page.evaluate(read, LATER)).toEqual(OUTCOME);
    expect(await page.evaluate((text) => headersOf(text), LATER)).toEqual(["Order ID", "Zip", "Unit Price", "Day"]);
    expect(await page.evaluate(() => attempt("orders.csv"))).toMatchObject({ code: "needs_node" });
    const strict = await open(project, "default-src 'self'");
    const message = expect.stringContaining("'wasm-unsafe-eval'");
    expect(await strict.evaluate(read, LATER)).toEqual({ code: "no_webassembly", message });
  });

  test("a workbook is written to a stream, profiled, and shown as a page", async () => {
    const script = `import { fromFile, fromRecords, pipeline, toFile } from "intake";
      import { profilePage } from "intake/pages";
      import { profile } from "intake/profiler";
      globalThis.attempt = async (format) => {
        const { readable, writable } = new TransformStream();
        const blob = new Response(readable).blob();
        const rows = [{ item: "Größe", price: 1.5 }, { item: "Nut", price: 2 }];
        await pipeline(fromRecords(rows)).to(toFile(writable, { format })).run();
        const found = await profile(fromFile(await blob));
        return [found.columns.map(({ header, type }) => header + ":" + type), (await profilePage(found)).includes("Größe")];
      };`;
    const project = projectWith({ "main.js": script });
    await bundle(project, "main.js", { splitting: true });
    const page = await open(project);
    expect(await page.evaluate(() => attempt("xlsx"))).toEqual([["item:text", "price:number"], true]);
  });

  test.skipIf(!hasShared)("every shared case gives Node's rows and errors, in a page and in a Web Worker", async () => {
    const project = projectWith({ "outcome.js": OUTCOME_OF });
    const cases = await stageCases(project);
    const imports = cases.map(({ name }, i) => `import * as m${i} from "./${name}.ts";`);
    project.write(
      "all.js",
      `${imports.join("\n")}
      import { outcomeOf } from "./outcome.js";
      export async function all(blobOf) {
        const [modules, outcomes] = [[${cases.map((_, i) => `m${i}`)}], {}];
        for (const [i, { name, options }] of ${JSON.stringify(cases)}.entries())
          outcomes[name] = await outcomeOf(modules[i], await blobOf(name), options);
        return outcomes;
      }`,
    );
    project.write(
      "main.js",
      `import { all } from "./all.js";
      globalThis.here = () => all(async (name) => (await fetch("/in/" + name)).blob());
      if (!globalThis.document) here().then((it) => postMessage(it));
      globalThis.inWorker = () => new Promise((resolve, reject) => {
        const worker = new Worker("/out/main.js", { type: "module" });
        Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: ({ message }) => reject(message) });
      });`,
    );
    await bundle(project, "main.js");
    await bundle(project, "all.js", { platform: "node", packages: "external", outExtension: { ".js": ".mjs" } });
    const { all } = await import(pathToFileURL(project.at("out/all.mjs")).href);
    const inNode = await all(async (name) => new Blob([fs.readFileSync(project.at(`in/${name}`))]));
    expect(Object.values(inNode).filter((text) => JSON.parse(text).rows.length > 0).length).toBeGreaterThan(90);

    const page = await open(project);
    expect(await page.evaluate(() => here())).toEqual(inNode);
    expect(await page.evaluate(() => inWorker())).toEqual(inNode);
  });
});
