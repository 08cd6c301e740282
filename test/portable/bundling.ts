import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { folderWith, root } from "../support/index.js";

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
