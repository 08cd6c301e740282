import { fromRecords, pipeline, type Sink, toCsv } from "@intake/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { toFile, toFolder } from "./index.js";
import { toParquet } from "./parquet/index.js";
import { toPostgres } from "./postgres/index.js";
import { toRclone } from "./rclone/index.js";
import { toS3 } from "./s3/index.js";
import { toSqlite } from "./sqlite/index.js";
import { toXlsx } from "./xlsx/index.js";

const Order = z.object({ id: z.int(), note: z.string().optional() });
const rows = pipeline(fromRecords([]))
  .validate(Order)
  .map((order) => ({ ...order, net: 1 }));

test("a Sink takes the rows that its schema describes, and any with no schema", () => {
  const schema = Order.extend({ net: z.number().nullable() });
  rows.to(
    toFile("a", { schema }),
    toFolder("a", { by: "id", schema }),
    toSqlite("a", { table: "a", key: ["id"], schema }),
  );
  rows.to(toFile("a", { schema: schema as z.ZodType }));
  expectTypeOf(toFile("a")).toEqualTypeOf<Sink<object>>();
});

test("a schema that disagrees with the rows does not compile", () => {
  const schema = Order.extend({ net: z.string() });
  // @ts-expect-error the rows lack a field
  rows.to(toFile("a", { schema: Order.extend({ gross: z.number() }) }));
  // @ts-expect-error the rows may lack a field
  rows.to(toFile("a", { schema: Order.required() }));
  // @ts-expect-error net is a number
  rows.to(toFile("a", { schema }));
  // @ts-expect-error net is a number
  rows.to(toCsv("a", { schema }));
  // @ts-expect-error net is a number
  rows.to(toParquet("a", { schema }));
  // @ts-expect-error net is a number
  rows.to(toXlsx("a", { schema }));
  // @ts-expect-error net is a number
  rows.to(toS3("a", { schema }));
  // @ts-expect-error net is a number
  rows.to(toRclone("a", { schema }));
  // @ts-expect-error net is a number
  rows.to(toFolder("a", { by: "id", schema }));
  // @ts-expect-error net is a number
  rows.to(toSqlite("a", { table: "a", schema }));
  // @ts-expect-error net is a number
  rows.to(toPostgres("a", { table: "a", schema }));
});
