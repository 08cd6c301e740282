// The columns and rules of each workload, from which every contestant gets the same work.
import { z } from "zod";

const STATUSES = ["pending", "paid", "shipped", "cancelled"];

/** `type` says how a cell is converted, `zod` is the rule, and `sql` is the same rule on the column `$`. */
const column = (header, key, type, zod, sql = "$ IS NOT NULL") => ({ header, key, type, zod, sql });

const ORDERS = [
  column("Order ID", "orderId", "integer", z.int().positive(), "$ > 0"),
  column("Customer", "customer", "text", z.string().min(1), "$ <> ''"),
  column("Email", "email", "text", z.email(), `regexp_matches($, '${z.regexes.email.source.replaceAll("'", "''")}')`),
  column("Country", "country", "text", z.string().length(2), "length($) = 2"),
  column("Zip", "zip", "text", z.string().regex(/^\d{5}$/), "regexp_matches($, '^\\d{5}$')"),
  column("Status", "status", "text", z.enum(STATUSES), `$ IN ('${STATUSES.join("', '")}')`),
  column("Quantity", "quantity", "integer", z.int().min(1), "$ >= 1"),
  column("Unit Price", "unitPrice", "number", z.number().positive(), "$ > 0"),
  column("Discount", "discount", "number", z.number().min(0).max(1).nullable(), "($ IS NULL OR $ BETWEEN 0 AND 1)"),
  column("Gift", "gift", "boolean", z.boolean()),
  column("Order Date", "orderDate", "date", z.iso.date()),
  column("Note", "note", "text", z.string().nullable(), "true"),
];

const WIDE = Array.from({ length: 200 }, (_, i) => column(`m${i}`, `m${i}`, "number", z.number()));

export const columnsOf = (workload) => (workload === "wide" ? WIDE : ORDERS);
export const schemaOf = (workload) =>
  z.object(Object.fromEntries(columnsOf(workload).map(({ key, zod }) => [key, zod])));
export const isEuropean = (workload) => workload === "european";

const netOf = (order) => order.unitPrice * (1 - (order.discount ?? 0));
/** Two ways to add a field. Node 20 gives each object that is spread and then extended a shape of its own, which is slow. */
export const ADD_NET = {
  spread: (order) => ({ ...order, net: netOf(order) }),
  assign: (order) => Object.assign(order, { net: netOf(order) }),
};
