import { RowsRefused, receiveImport } from "intake/importer";
import { database } from "@/db";
import { countChanges, upsertProducts } from "@/db/products";
import { signedInTenant } from "@/db/tenant";
import { productTable } from "@/products";

export async function POST(request: Request) {
  const [tenant, db] = [await signedInTenant(), await database()];
  const outcome = await receiveImport(request, {
    table: productTable(tenant),
    scope: { tenantId: tenant.id },
    preview: (rows, { given }) => countChanges(db, tenant.id, rows, given),
    save: (rows, { given }) =>
      db.transaction(async (tx) => {
        const locked = await upsertProducts(tx, rows, given);
        const refused = locked.map((index) => ({ index, field: "sku", message: "This product is locked." }));
        if (refused.length > 0) throw new RowsRefused(refused);
      }),
  });
  return Response.json(outcome);
}
