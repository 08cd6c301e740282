import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { skipsBrowser } from "../../packages/pages/src/testing/browser.js";
import { bundle, projectWith } from "../portable/bundling.js";
import { root, start } from "../support/index.js";
import { drop, served } from "./demo.js";

const SHARED = `import "intake/importer/element";
import { defineTable } from "intake";
import { z } from "zod";
export const table = defineTable(z.object({ name: z.string() }));
export const send = async ({ file }) => ({ status: "imported", imported: file.size, leftOut: 0, filtered: 0 });
export const done = ({ detail }) => { document.title = "imported " + detail.outcome.imported; };`;

/** Bundles a page's script, and opens the page from a server on this machine. */
async function pageWith(main, body = '<div id="app"></div>') {
  const project = projectWith({
    "shared.js": SHARED,
    "main.js": `import { done, send, table } from "./shared.js";\n${main}`,
  });
  await bundle(project, "main.js", {
    minify: true,
    splitting: true,
    nodePaths: [path.join(root, "test/node_modules")],
    define: {
      __VUE_OPTIONS_API__: "false",
      __VUE_PROD_DEVTOOLS__: "false",
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
    },
  });
  return served(project, body);
}

const PLAIN = `const importer = Object.assign(document.querySelector("intake-importer"), { table, send });
  importer.addEventListener("imported", done);`;

describe.skipIf(skipsBrowser)("in Chromium", () => {
  test.each([
    { name: "plain HTML", main: PLAIN, body: "<intake-importer></intake-importer>" },
    {
      name: "React",
      main: `import { createElement as h, StrictMode } from "react";
        import { createRoot } from "react-dom/client";
        createRoot(app).render(h(StrictMode, null, h("intake-importer", { table, send, onimported: done })));`,
    },
    {
      name: "Vue",
      // A ref wraps the Table in a proxy, as a component's data would.
      main: `import { createApp, h, ref } from "vue";
        const held = ref(table);
        createApp({ render: () => h("intake-importer", { table: held.value, send, onImported: done }) }).mount("#app");`,
    },
  ])("the element works in $name", async ({ main, body }) => {
    const page = await pageWith(main, body);
    await drop(page, "a.csv", "name\nAnn\n");
    await page.pushes("Import 1 row");
    await expect.poll(() => page.title()).toBe("imported 9");
  });

  test("fields take new words in the middle of an import", async () => {
    const page = await pageWith(PLAIN, "<intake-importer></intake-importer>");
    await drop(page, "a.csv", "name\nAnn\n");
    await page.sees("Ready to import");
    const words = { language: "de", messages: { fields: { name: { title: "Kunde" } } } };
    await page.locator("intake-importer").evaluate((it, words) => void Object.assign(it, words), words);
    await page.sees("Bereit für den Import");
    expect(await page.getByRole("columnheader").allInnerTexts()).toEqual(["Zeile", "Kunde"]);
  });

  test("a unit that the field does not name is said once, and removed at once", async () => {
    const main = `import { defineTable } from "intake";
      import { z } from "zod";
      ${PLAIN} importer.table = defineTable(z.object({ name: z.string(), worth: z.number() }), { columns: { worth: {} } });`;
    const page = await pageWith(main, "<intake-importer></intake-importer>");
    await drop(page, "a.csv", "name;worth\nAnn;1 234,50 €\nBo;7,00 €\n");
    await page.getByText("The whole column “Worth” is in €").waitFor();
    expect(await page.locator("[aria-invalid]").allInnerTexts()).toEqual(["1 234,50 €", "7,00 €"]);
    await page.pushes("Remove “€” from every cell");
    await page.pushes("Continue");
    await page.getByRole("cell", { name: "1234.5", exact: true }).waitFor();
  });

  test("both pages are made in a browser as they are in Node", async () => {
    const make = `import { fromFile, pipeline, toArray } from "intake";
      import { profilePage, reportPage } from "intake/pages";
      import { profile } from "intake/profiler";
      import { z } from "zod";
      const source = () => fromFile(new TextEncoder().encode("n,day\\n1,2025-01-02\\n20,2025-03-04\\nx,2025-05-06\\n"), { name: "a.csv" });
      const report = await pipeline(source()).validate(z.object({ n: z.int() })).to(toArray()).run({ quarantine: toArray() });
      globalThis.made = profilePage(await profile(source())) + reportPage(report);`;
    const page = await pageWith(make);
    const { dir } = projectWith({ "main.mjs": `${make} process.stdout.write(made);` });
    const { stdout } = await start(process.execPath, ["main.mjs"], { cwd: dir }).done;
    expect(stdout).toContain("1 of 3 records was rejected");
    await expect.poll(() => page.evaluate(() => globalThis.made), { timeout: 30_000 }).toBe(stdout);
  });

  test("it takes the page's language, a team's words, a theme and a limit", async () => {
    const main = `${PLAIN} importer.messages = { importer: { choose_title: "Kontakte laden" } };`;
    const body =
      '<div lang="de"><intake-importer max-bytes="1000000" style="--intake-accent: rgb(1, 2, 3)"></intake-importer></div>';
    const page = await pageWith(main, body);
    await page.sees("Kontakte laden");
    const choose = page.getByRole("button", { name: "Datei wählen" });
    expect(await choose.evaluate((it) => getComputedStyle(it).backgroundColor)).toBe("rgb(1, 2, 3)");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.alloc(1_000_001) });
    expect(await page.getByRole("alert").innerText()).toMatch(/Die Datei ist zu groß\s+Erlaubt sind höchstens 1 MB/);
    const [template] = await Promise.all([page.waitForEvent("download"), page.pushes("Vorlage herunterladen")]);
    expect(fs.readFileSync(await template.path(), "latin1")).toMatch(/^PK/);
  });
});

test("all of it is at most 250 kB gzipped without zod, and the workbook reader is not in what loads first", async () => {
  const project = projectWith({ "main.js": `${SHARED}\n${PLAIN}` });
  const { outputs } = await bundle(project, "main.js", { minify: true, splitting: true, external: ["zod"] });
  const first = new Set(["out/main.js"]);
  for (const file of first)
    for (const { path, kind, external } of outputs[file].imports)
      if (kind === "import-statement" && !external) first.add(path);
  const holdsReader = (file) => project.read(file).includes("sharedStrings");
  const size = (files) => [...files].reduce((sum, file) => sum + gzipSync(project.read(file)).length, 0);
  expect(Object.keys(outputs).some(holdsReader)).toBe(true);
  expect([...first].some(holdsReader)).toBe(false);
  expect(size(Object.keys(outputs))).toBeLessThanOrEqual(250_000);
  if (skipsBrowser) return;

  const imports = { zod: "/node_modules/zod/index.js", "zod/v4/core": "/node_modules/zod/v4/core/index.js" };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  const page = await served(project, `${map}<intake-importer></intake-importer>`);
  await drop(page, "a.csv", "name\nAnn\n");
  await page.pushes("Import 1 row");
  await expect.poll(() => page.title()).toBe("imported 9");
});
