import { eq } from "drizzle-orm";
import { cookies } from "next/headers";
import { database } from "@/db";
import { products, tenants } from "@/db/schema";
import { signedInTenant } from "@/db/tenant";
import { ProductImporter } from "./product-importer";

async function signIn(form: FormData) {
  "use server";
  (await cookies()).set("tenant", String(form.get("tenant")), { httpOnly: true, sameSite: "lax" });
}

export default async function Page() {
  const tenant = await signedInTenant();
  const db = await database();
  const isOwn = eq(products.tenantId, tenant.id);
  const first = await db.select().from(products).where(isOwn).orderBy(products.sku).limit(50);
  const labels = new Map<number | null, string>(tenant.categories.map(({ id, label }) => [id, label]));
  return (
    <main>
      <form action={signIn}>
        <h1>{tenant.name}</h1>
        {(await db.select().from(tenants)).map(({ id, name }) => (
          <button key={id} type="submit" name="tenant" value={id} hidden={id === tenant.id}>
            Sign in as {name}
          </button>
        ))}
        <a href="/products.csv" download>
          A file to try
        </a>
      </form>
      {/* With the key, an import that is under way does not pass to the next tenant. */}
      <ProductImporter key={tenant.id} tenant={tenant} />
      <table>
        <caption>Products: {await db.$count(products, isOwn)}</caption>
        <thead>
          <tr>
            {["SKU", "Name", "Price", "Stock", "Category", ...tenant.fields.map(({ header }) => header)].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {first.map(({ sku, name, price, stock, category, own }) => (
            <tr key={sku}>
              <td>{sku}</td>
              <td>{name}</td>
              <td>{price}</td>
              <td>{stock}</td>
              <td>{labels.get(category)}</td>
              {tenant.fields.map(({ key }) => (
                <td key={key}>{String(own[key] ?? "")}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  );
}
