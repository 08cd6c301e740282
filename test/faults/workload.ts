import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cli, folderWith, start } from "../support/index.js";

export const OLD = '{"yesterday":true}\n';
export const RUN = ["run", "in.csv", "--schema", "schema.mjs", "-o", "out.jsonl"];
/** They make a file of a megabyte or two take the paths of a large one. */
export const SMALL_STEPS = { INTAKE_SHARD_BYTES: "70000", INTAKE_CHECKPOINT_BYTES: "100000" };

export const SCHEMA = `import { defineTable } from "intake";
import { z } from "zod";
const Order = z.object({ id: z.int(), note: z.string(), price: z.number(), day: z.iso.date() });
export const orders = defineTable(Order, { unique: ["id"] });
`;

/** Orders with bad prices, cells that span lines, day-first dates, and ids that come again much later. */
export function orders(count) {
  const lines = Array.from({ length: count }, (_, i) => {
    const id = i % 89 === 88 ? Math.floor(i / 7) : i;
    const note = i % 13 === 0 ? `"two\nlines, ""quoted"" ${i}"` : `a note on order number ${i}`;
    const day = `${String(1 + (i % (i < 100 ? 28 : 12))).padStart(2, "0")}/03/2025`;
    return `${id},${note},${i % 97 === 96 ? "free" : (i % 5000) / 100},${day}\n`;
  });
  return `id,note,price,day\n${lines.join("")}`;
}

/** A folder with an input, its schema, and the output of an earlier run. */
export function workFolder(count, files = {}) {
  const folder = folderWith({ "in.csv": orders(count), "schema.mjs": SCHEMA, "out.jsonl": OLD, ...files });
  const launch = (args, options = {}) =>
    start(process.execPath, [cli, ...args], { cwd: folder.dir, env: SMALL_STEPS, ...options });
  return { ...folder, launch };
}

/** How many bytes of the new output have been staged, or -1 before there is a file for them. */
export function stagedBytes(folder) {
  const staging = folder.at(".out.jsonl.intake");
  try {
    const data = fs.readdirSync(staging).find((name) => name.startsWith("data."));
    return data ? fs.statSync(path.join(staging, data)).size : -1;
  } catch {
    return -1;
  }
}

/** Waits until something holds of a running command, or it has ended. */
export async function until({ child }, holds) {
  while (child.exitCode === null && child.signalCode === null && !holds()) await sleep(1);
}

export const hiddenFiles = (folder) => folder.list().filter((name) => name.startsWith("."));
export const withoutTimes = (text) => text.replace(/"_timestamp":"[^"]*"/g, "");
