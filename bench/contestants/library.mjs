// A typed pipeline, as a program has it: node library.mjs JOB INPUT REJECTS
import { defineTable, fromFile, pipeline, toFile } from "intake";
import { z } from "zod";
import { MOST_ITEMS, netOf, schemaOf } from "../columns.mjs";

const [job, input, rejects] = process.argv.slice(2);
const table = defineTable(schemaOf("orders"), job === "unique" ? { unique: "orderId" } : {});
const orders = pipeline(fromFile(input)).validate(table);
const checked = orders.check("too_many", (order) => order.quantity <= MOST_ITEMS);
const routed = (rows) =>
  rows.route((order) => (order.gift ? "gifts" : "others"), {
    gifts: toFile("out.gifts.jsonl"),
    others: toFile("out.jsonl"),
  });

const JOBS = {
  route: () => routed(checked),
  derive: () => routed(checked.derive("net", z.number(), netOf)),
  spread: () => routed(checked.map((order) => ({ ...order, net: netOf(order) }))),
  unique: () => orders.to(toFile("out.jsonl")),
  parquet: () => orders.to(toFile("out.parquet")),
};
await JOBS[job]().run({ quarantine: toFile(rejects) });
