import { type ColumnOptions, defineTable, toArray } from "@intake/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { byLabel, receiveImport } from "./index.js";
import { Importer, useImport } from "./react/index.js";

declare const request: Request;
declare const key: string;
declare const categories: { id: number; label: string }[];
declare const own: Record<string, z.ZodType>;
declare const columns: Record<string, ColumnOptions>;
const Fixed = z.object({ sku: z.string(), stock: z.int().default(0), category: byLabel(categories) });
const table = defineTable(Fixed);

test("a Table with a tenant's own fields keeps the types of the fixed ones, and takes columns for the others", () => {
  const Row = Fixed.and(z.object(own));
  const options = {
    ...columns,
    [key]: { format: "DD/MM/YYYY" },
    weight: { decimal: "," },
    stock: { padded: true },
  } as const;
  const row = defineTable(Row, { unique: "sku", columns: options }).safeParse({}).data;
  expectTypeOf(row?.category).toEqualTypeOf<number | undefined>();
  expectTypeOf(row?.[key]).toBeUnknown();
  // @ts-expect-error text has no decimal mark
  defineTable(Row, { columns: { sku: { decimal: "," } } });
  // @ts-expect-error no field has such an option
  defineTable(Row, { columns: { weight: { decimals: "," } } });

  const spread = defineTable(z.object({ ...own, ...Fixed.shape }), { columns });
  expectTypeOf(spread.safeParse({}).data?.stock).toEqualTypeOf<number | undefined>();
});

test("save has the Table's rows with the scope, and its keys", () => {
  receiveImport(request, {
    table,
    scope: { tenant: key },
    save(rows, { given }) {
      expectTypeOf(rows[0].tenant).toBeString();
      expectTypeOf(rows[0].stock).toBeNumber();
      expectTypeOf(given).toEqualTypeOf<("sku" | "stock" | "category")[]>();
    },
  });
  receiveImport(request, { table, load: (rows) => rows.map(({ sku }) => sku.length).to(toArray()) });
  // @ts-expect-error the rows must go somewhere
  receiveImport(request, { table });
});

test("the component and the hook know the Table's fields", () => {
  Importer({ table, messages: { fields: { sku: { title: "Item" } } } });
  // @ts-expect-error there is no such field
  Importer({ table, messages: { fields: { skew: { title: "Item" } } } });
  const { session, state } = useImport(table, { endpoint: "/imports" });
  if (!session) return;
  expectTypeOf(state.columns[0].field).toEqualTypeOf<"sku" | "stock" | "category">();
  // @ts-expect-error there is no such field
  session.edit(0, "skew", "");
});
