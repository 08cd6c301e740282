import { defineTable, toArray } from "@intake/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { receiveImport, startImport } from "../index.js";

const people = defineTable(z.object({ name: z.string(), age: z.int() }));

test("a session is typed by its Table's fields", () => {
  const session = startImport(people, new File([], "a.csv"));
  expectTypeOf(session.state.columns[0].field).toEqualTypeOf<"name" | "age">();
  expectTypeOf(session.row(0).cells).toEqualTypeOf<{ name?: string; age?: string }>();
  // @ts-expect-error: the Table has no such field
  session.edit(0, "email", "a@b.co");
});

test("the server's pipeline has the Table's rows", () => {
  receiveImport(new Request("http://localhost/"), {
    table: people,
    load: (rows) => rows.map((row) => expectTypeOf(row).toEqualTypeOf<{ name: string; age: number }>()).to(toArray()),
    quarantine: toArray(),
    // @ts-expect-error: the Table has no such field
    fields: { taken: "email" },
  });
});
