import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { skipsBrowser } from "../../packages/pages/src/testing/browser.js";
import { bundle, projectWith } from "../portable/bundling.js";
import { root, start } from "../support/index.js";
import { drop, served } from "./demo.js";

const APP = `import { defineTable } from "intake";
import { receiveImport } from "intake/importer";
import { Importer, useImport } from "intake/importer/react";
import { StrictMode, useState } from "react";
import { z } from "zod";

const table = defineTable(z.object({ name: z.string(), age: z.int() }));
const send = (upload) =>
  receiveImport(upload, { table, save() {}, preview: (rows) => ({ inserted: rows.length, updated: 0, unchanged: 0 }) });

function Dressed() {
  const [log, setLog] = useState([]);
  const note = (text) => setLog((before) => [...before, text]);
  return <>
    <Importer table={table} send={send} className="ours" ref={(it) => { globalThis.element = it; }} onStep={note}
      messages={{ fields: { age: { title: "Years" } } }} onImported={({ outcome }) => note("imported " + outcome.imported)}>
      <p slot="steps">Our steps</p><p slot="heading">Our heading</p><p slot="drop">Our drop</p><p slot="footer">Our footer</p>
    </Importer>
    <output>{log.join()}</output>
  </>;
}

function Own() {
  const { open, session, state } = useImport(table, { send, preview: true });
  return <>
    <input id="own" type="file" onChange={({ target }) => open(target.files[0])} />
    <button onClick={() => session.submit()}>{state?.step ?? "no file"} {state?.summary?.changes?.inserted}</button>
  </>;
}

export const app = <StrictMode><Dressed /><Own /></StrictMode>;`;

const STYLE = `<style>.ours::part(button primary) { color: rgb(1, 2, 3) } .ours::part(cell invalid) { color: rgb(4, 5, 6) }</style>`;
const installed = (name) => fs.realpathSync(path.join(root, "node_modules", name));

describe.skipIf(skipsBrowser).each([
  { version: "18", alias: { react: installed("react-18"), "react-dom": installed("react-dom-18") } },
  { version: "19", alias: { react: installed("react"), "react-dom": installed("react-dom") } },
])("rendered on a server and hydrated by React $version", ({ version, alias }) => {
  test("the component and the hook import a file, with no complaint", async () => {
    const project = projectWith({
      "app.jsx": APP,
      "server.js": `import { renderToString } from "react-dom/server"; import { version } from "react";
        import { app } from "./app.jsx"; console.log(JSON.stringify([version, renderToString(app)]));`,
      "main.js": `import { hydrateRoot } from "react-dom/client"; import { app } from "./app.jsx";
        hydrateRoot(document.querySelector("main"), app);`,
    });
    await bundle(project, "server.js", { alias, jsx: "automatic", platform: "node", format: "cjs" });
    const { stdout, stderr } = await start(process.execPath, ["out/server.js"], { cwd: project.dir }).done;
    expect(stderr).toBe("");
    const [rendering, html] = JSON.parse(stdout);
    expect(rendering.split(".")[0]).toBe(version);
    // React's development build reports whatever does not match on hydration.
    const banner = { js: "console.info = () => {};" };
    await bundle(project, "main.js", { alias, jsx: "automatic", splitting: true, banner });
    const page = await served(project, `${STYLE}<main>${html}</main>`);

    await page.getByText("Years").waitFor();
    for (const slot of ["steps", "heading", "drop", "footer"]) await page.getByText(`Our ${slot}`).waitFor();
    expect(await page.getByText("Drop your file here").isVisible()).toBe(false);
    const colourOf = (locator) => locator.evaluate((it) => getComputedStyle(it).color);
    expect(await colourOf(page.getByRole("button", { name: "Choose a file" }))).toBe("rgb(1, 2, 3)");
    await drop(page, "a.csv", "name,age\nAnn,31\nBo,old\n");
    expect(await colourOf(page.getByRole("gridcell", { name: "old" }))).toBe("rgb(4, 5, 6)");
    await page.pushes("Leave row out");
    expect(await page.evaluate(() => globalThis.element.unsaved)).toBe(true);
    await page.pushes("Continue");
    await page.pushes("Import 1 row");
    await page.locator("output", { hasText: /rows,confirm,imported 1,done$/ }).waitFor();

    const buffer = Buffer.from("name,age\nAnn,31\nBo,7\n");
    await page.locator("#own").setInputFiles({ name: "b.csv", mimeType: "text/csv", buffer });
    await page.pushes("confirm 2");
    await page.getByRole("button", { name: "done", exact: true }).waitFor();
  });
});
