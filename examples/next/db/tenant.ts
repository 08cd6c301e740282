import { eq } from "drizzle-orm";
import { cookies } from "next/headers";
import { database } from "./index";
import { categories, fields, tenants } from "./schema";

/** This stands in for your login: here anyone may be any tenant, by a cookie. */
export async function signedInTenant() {
  const wanted = (await cookies()).get("tenant")?.value;
  const db = await database();
  const all = await db.select().from(tenants).orderBy(tenants.id);
  const tenant = all.find(({ id }) => id === wanted) ?? all[0];
  return {
    ...tenant,
    fields: await db.select().from(fields).where(eq(fields.tenantId, tenant.id)),
    categories: await db
      .select({ id: categories.id, label: categories.label })
      .from(categories)
      .where(eq(categories.tenantId, tenant.id))
      .orderBy(categories.id),
  };
}

/** It is plain data, so a server component can hand it to the page. */
export type Tenant = Awaited<ReturnType<typeof signedInTenant>>;
