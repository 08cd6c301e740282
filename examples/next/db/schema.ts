import { boolean, integer, jsonb, numeric, pgTable, primaryKey, text } from "drizzle-orm/pg-core";

export const tenants = pgTable("tenants", { id: text().primaryKey(), name: text().notNull() });

export const categories = pgTable("categories", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  tenantId: text("tenant_id").notNull(),
  label: text().notNull(),
});

/** The fields that a tenant has added to its products. A key starts with `own_`, so it is never a fixed field's. */
export const fields = pgTable("fields", {
  tenantId: text("tenant_id").notNull(),
  key: text().notNull(),
  header: text().notNull(),
  type: text({ enum: ["text", "number"] }).notNull(),
});

export const products = pgTable(
  "products",
  {
    tenantId: text("tenant_id").notNull(),
    sku: text().notNull(),
    name: text().notNull(),
    price: numeric().notNull(),
    stock: integer().notNull(),
    category: integer(),
    /** The values of the tenant's own fields, by key. */
    own: jsonb().$type<Record<string, unknown>>().notNull(),
    /** No import may change it. */
    locked: boolean().notNull().default(false),
  },
  ({ tenantId, sku }) => [primaryKey({ columns: [tenantId, sku] })],
);
