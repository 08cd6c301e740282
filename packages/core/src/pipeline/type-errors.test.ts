import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith, root, start } from "../../../../test/support/index.js";

const PRELUDE = [
  'import { concat, defineTable, fromFile, pipeline, pivotLong, toFolder, toJsonl } from "intake";',
  'import { z } from "zod";',
  'const Order = z.object({ id: z.int(), status: z.enum(["paid", "lost"]), price: z.number() });',
  'const [orders, file] = [pipeline(fromFile("orders.csv")).validate(Order), toJsonl("out.jsonl")];',
];

const MISTAKES = {
  "orders.map((order) => order.prise)": "Did you mean 'price'?",
  "orders.check('x', (order) => order.status > 3)": "cannot be applied to types 'string' and 'number'",
  "orders.filter((order) => order.id)": "'number' is not assignable to type 'boolean",
  "orders.route('status', { paid: file })": "Property 'lost' is missing",
  "orders.route(({ id }) => (id ? 'east' : 'west'), { east: file })": "Property 'west' is missing",
  "orders.route('statsu', {})": `'"statsu"' is not assignable`,
  "orders.to(toFolder('out', { by: 'statsu' }))": "Property 'statsu' is missing",
  "orders.enrich('x', { by: ({ id }) => id, from: new Map([['a', 1]]) })":
    "'number' is not assignable to type 'string'",
  "orders.window({ every: '1 day', time: ({ id }) => id }, () => 1)": "not assignable to type 'Duration'",
  "concat(orders, orders.map(({ id, status }) => ({ id, status })))": "Property 'price' is missing",
  "pivotLong(Order, { keep: ['statu'], namesTo: 'a', valuesTo: 'b' })": `Did you mean '"status"'?`,
  "defineTable(Order, { columns: { prise: {} } })": "Did you mean to write 'price'?",
  "defineTable(Order, { columns: { status: { values: { weg: 'lots' } } } })": `'"lots"' is not assignable`,
  "defineTable(Order, { references: { id: { table: defineTable(Order), field: 'di' } } })": `'"di"' is not assignable`,
};

test("each common mistake gets one error, which names it in at most three lines", async () => {
  const folder = folderWith({ "mistakes.mts": [...PRELUDE, ...Object.keys(MISTAKES)].join("\n") });
  fs.symlinkSync(path.join(root, "examples/node_modules"), folder.at("node_modules"), "junction");
  const tsc = [path.join(root, "node_modules/typescript/bin/tsc"), "mistakes.mts", "--module", "nodenext"];
  const flags = ["--strict", "--noEmit", "--skipLibCheck", "--pretty", "false"];
  const { stdout } = await start(process.execPath, [...tsc, ...flags], { cwd: folder.dir }).done;

  const errors = stdout.trim().split(/\n(?=\S)/);
  expect(errors).toEqual(Object.values(MISTAKES).map((words) => expect.stringContaining(words)));
  expect(errors.filter((text) => text.split("\n").length > 3 || text.length > 600)).toEqual([]);
});
