import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { defineTable, parse } from "../index.js";

const Item = z.object({ name: z.string(), count: z.int().default(0) });

test("parse gives the rows of a zod object or a Table, and knows their fields", async () => {
  expectTypeOf((await parse("", Item)).rows).toEqualTypeOf<{ name: string; count: number }[]>();
  expectTypeOf((await parse(new Blob(), defineTable(Item))).rows).toEqualTypeOf<{ name: string; count: number }[]>();
  await parse(new Uint8Array(), Item, { delimiter: ";", headers: { name: "Artikel" } });
  // @ts-expect-error: no such field
  await parse("", Item, { headers: { nmae: "Artikel" } });
  // @ts-expect-error: only content is read
  await parse(new URL("file:///items.csv"), Item);
});
