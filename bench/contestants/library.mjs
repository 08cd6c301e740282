// A typed pipeline, as a program has it: node library.mjs JOB INPUT REJECTS
import { defineTable, fromFile, pipeline, toFile } from "intake";
import { z } from "zod";
import { MOST_ITEMS, MOST_WORTH, netOf, schemaOf } from "../columns.mjs";

const [job, input, rejects] = process.argv.slice(2);
const Order = schemaOf("orders");
const comma = { decimal: "," };
const TABLES = {
  unique: () => defineTable(Order, { unique: "orderId" }),
  refine: () => Order.refine((order) => order.unitPrice * order.quantity < MOST_WORTH),
  european: () =>
    defineTable(Order, { columns: { unitPrice: comma, discount: comma, orderDate: { format: "DD/MM/YYYY" } } }),
};
const orders = pipeline(fromFile(input)).validate(TABLES[job]?.() ?? Order);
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
  csv: () => orders.to(toFile("out.csv")),
  parquet: () => orders.to(toFile("out.parquet")),
};
await (JOBS[job]?.() ?? orders.to(toFile("out.jsonl"))).run({ quarantine: toFile(rejects) });
