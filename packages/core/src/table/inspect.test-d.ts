import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { defineTable, fromRecords } from "../index.js";

test("an Inspection is typed by its Table", async () => {
  const table = defineTable(z.object({ id: z.int(), at: z.date() }));
  const { missing, mapping, sample } = await table.inspect(fromRecords([]));
  expectTypeOf(missing).toEqualTypeOf<("id" | "at")[]>();
  expectTypeOf(mapping[0].field).toEqualTypeOf<"id" | "at">();
  expectTypeOf(sample[0].row).toEqualTypeOf<{ id?: number; at?: string }>();
  // @ts-expect-error: the Table has no such field
  table.safeParse({}, { headers: { name: "Name" } });
});
