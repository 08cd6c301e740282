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

/** What the pipelines check of each order, and the field that some of them add. */
export const MOST_ITEMS = 40;
export const MOST_WORTH = 1e6;
export const netOf = (order) => order.unitPrice * order.quantity * (1 - (order.discount ?? 0));
export const NET_SQL = "unitPrice * quantity * (1 - coalesce(discount, 0))";
