import { eq, not, sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { products } from "./schema";

type Database = PgDatabase<PgQueryResultHKT>;
type Row = Omit<typeof products.$inferInsert, "own"> & Record<string, unknown>;

/** Postgres takes only so many values in one statement. */
const AT_ONCE = 1000;
const isOwn = (key: string) => key.startsWith("own_");

/** Creates or updates by SKU, and changes only the `given` fields. It gives the indexes of the rows that are locked. */
export async function upsertProducts(db: Database, rows: Row[], given: string[]): Promise<number[]> {
  const fixed = given.filter((key) => !isOwn(key)).map((key) => [key, sql`excluded.${sql.identifier(key)}`]);
  const set = { ...Object.fromEntries(fixed), own: sql`${products.own} || excluded.own` };
  const ownOf = (row: Row) => Object.fromEntries(given.filter(isOwn).map((key) => [key, row[key]]));
  const stored = new Set<string>();
  for (let from = 0; from < rows.length; from += AT_ONCE) {
    const written = await db
      .insert(products)
      .values(rows.slice(from, from + AT_ONCE).map((row) => ({ ...row, own: ownOf(row) })))
      .onConflictDoUpdate({ target: [products.tenantId, products.sku], set, setWhere: not(products.locked) })
      .returning({ sku: products.sku });
    for (const { sku } of written) stored.add(sku);
  }
  return rows.flatMap(({ sku }, index) => (stored.has(sku) ? [] : index));
}

/** How many of the rows are new, differ from the stored product in a `given` field, or do not. */
export async function countChanges(db: Database, tenantId: string, rows: Row[], given: string[]) {
  const all = await db.select().from(products).where(eq(products.tenantId, tenantId));
  const bySku = new Map<string, Row>(all.map(({ own, ...fixed }) => [fixed.sku, { ...own, ...fixed }]));
  const counts = { inserted: 0, updated: 0, unchanged: 0 };
  for (const row of rows) {
    const stored = bySku.get(row.sku);
    if (!stored) counts.inserted++;
    else counts[given.every((key) => (stored[key] ?? null) === row[key]) ? "unchanged" : "updated"]++;
  }
  return counts;
}
