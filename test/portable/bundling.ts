import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { launchBrowser } from "../../packages/pages/src/testing/browser.js";
import { folderWith, root, start } from "../support/index.js";

/** A user's project, in which only Intake and zod are installed. */
export function projectWith(files) {
  const project = folderWith(files);
  fs.mkdirSync(project.at("node_modules"));
  fs.symlinkSync(root, project.at("node_modules/intake"), "junction");
  fs.symlinkSync(path.join(root, "node_modules/zod"), project.at("node_modules/zod"), "junction");
  return project;
}

/** Bundles one of a project's files into its `out` folder. A warning is a failure too. */
export async function bundle(project, entry, options = {}) {
  const { warnings, metafile } = await build({
    absWorkingDir: project.dir,
    entryPoints: [entry],
    outdir: "out",
    bundle: true,
    format: "esm",
    metafile: true,
    logLevel: "silent",
    // esbuild says nothing of this in a real node_modules, and here that is a link.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
  if (warnings.length > 0)
    throw new Error(warnings.map(({ text, location }) => `${location?.file}: ${text}`).join("\n"));
  return metafile;
}

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Serves a project on loopback, and opens a page that has loaded `out/main.js`. */
export async function open(project, policy = POLICY) {
  const server = http.createServer(({ url }, response) => {
    const type = url === "/" ? "text/html" : url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-security-policy": policy });
    if (url === "/") response.end('<!doctype html><script type="module" src="/out/main.js"></script>');
    else response.end(project.has(url) ? fs.readFileSync(project.at(url)) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await (await launchBrowser()).newPage();
  onTestFinished(async () => {
    await page.close();
    server.close();
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

export const ORDERS =
  'Order ID;Zip;Unit Price;Day\n1;02134;"12,50";25.03.2025\n2;94107;8,25;01.04.2025\n3;00501;3,00;02.04.2025\n';
export const LATER = `${ORDERS}4;10115;free;03.04.2025\n`;
export const OUTCOME = {
  rows: [
    { orderId: 1, zip: "02134", unitPrice: 12.5, day: "2025-03-25" },
    { orderId: 2, zip: "94107", unitPrice: 8.25, day: "2025-04-01" },
    { orderId: 3, zip: "00501", unitPrice: 3, day: "2025-04-02" },
  ],
  rejected: ["5:invalid_number"],
};

const LOAD = `import { fromFile, pipeline, toArray } from "intake";
import { orders } from "./orders.schema.ts";

export async function load(input, options) {
  const [rows, bad] = [toArray(), toArray()];
  await pipeline(fromFile(input, options)).validate(orders).to(rows).run({ quarantine: bad });
  return { rows: rows.rows, rejected: bad.rows.map((it) => it._line + ":" + it._errors[0].code) };
}
`;

/** A project with a module that the command has drafted, and `load.js`, which runs an input through it. */
export async function draftedProject(files = {}) {
  const project = projectWith({ "orders.csv": ORDERS, "load.js": LOAD, ...files });
  await project.intake(["infer", "orders.csv", "-o", "orders.schema.ts"]);
  return project;
}

const KEPT = "globalThis.outcome = Promise.resolve(outcome).then(JSON.stringify);";

/** Programs that each take a different part of Intake, with the `outcome` that each must come to. */
export const programsOn = (module) => ({
  module: {
    text: `import { orders } from "${module}";
      const outcome = orders.safeParse({ "Order ID": "1", Zip: "02134", "Unit Price": "12,50", Day: "25.03.2025" }).data;
      ${KEPT}`,
    want: OUTCOME.rows[0],
  },
  pipeline: {
    text: `import { fromCsv, pipeline, toArray } from "intake";
      import { orders } from "${module}";
      const [rows, bad] = [toArray(), toArray()];
      const outcome = pipeline(fromCsv(new File([${JSON.stringify(LATER)}], "orders.csv"))).validate(orders).to(rows)
        .run({ quarantine: bad })
        .then(() => ({ rows: rows.rows, rejected: bad.rows.map((it) => it._line + ":" + it._errors[0].code) }));
      ${KEPT}`,
    want: OUTCOME,
  },
  // The reader of JSON is in a chunk of its own, where a bundler makes chunks.
  parse: {
    text: `import { parse } from "intake";
      import { Order, orders } from "${module}";
      const outcome = Promise.all([parse(${JSON.stringify(LATER)}, orders), parse(${JSON.stringify(JSON.stringify(OUTCOME.rows))}, Order)])
        .then((all) => all.map(({ rows, errors }) => ({ rows, rejected: errors.map((it) => it.line + ":" + it.code) })));
      ${KEPT}`,
    want: [OUTCOME, { ...OUTCOME, rejected: [] }],
  },
});

/** The JSON that a script prints in a project. */
export async function printedBy(project, script) {
  const { stdout, stderr } = await start(process.execPath, ["-e", script], { cwd: project.dir }).done;
  if (stderr) throw new Error(stderr.slice(-2000));
  return JSON.parse(stdout);
}
