import { defineTable, fromRecords, type Job, pipeline, type Sink, toArray } from "@intake/core";
import type Sqlite from "better-sqlite3";
import type pg from "pg";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { toPostgres } from "../postgres/index.js";
import { toSqlite } from "../sqlite/index.js";

const Offer = z.object({ supplier: z.string(), sku: z.string().optional(), active: z.boolean().default(true) });
const offers = pipeline(fromRecords([])).validate(Offer);

test("key and missing name fields of the rows", () => {
  expectTypeOf(offers.to(toSqlite("a.db", { table: "t", key: ["sku"], missing: { active: false } }))).toExtend<Job>();
  const misspelt = toSqlite("a.db", { table: "t", key: ["supplier", "skew"] });
  // @ts-expect-error
  offers.to(misspelt);
  // @ts-expect-error
  offers.to(toPostgres("", { table: "t", key: ["sku"], missing: { activ: false } }));
  // @ts-expect-error
  offers.route("active", { true: toArray(), false: misspelt });
  offers.to(toSqlite("a.db", { table: "t", key: "a,b".split(",") }));
  expectTypeOf(misspelt).toExtend<Sink<object>>();
  offers.map(({ sku }) => sku).to(toArray());
});

test("a scope may add a field, but not one that is nearly the name of another", () => {
  defineTable(Offer, { scope: { supplier: "acme", tenantId: 7 } });
  // @ts-expect-error
  defineTable(Offer, { scope: { suplier: "acme" } });
  // @ts-expect-error
  defineTable(Offer, { scope: { Supplier: "acme" } });
  const job = offers.to(toArray());
  job.run({ scope: { supplier: "acme", region: "north" }, force: ["shrink"] });
  // @ts-expect-error
  job.run({ scope: { suppleir: "acme" } });
  // @ts-expect-error
  job.run({ force: ["shrunk"] });
});

test("a Sink takes the drivers' own connections", () => {
  expectTypeOf<pg.Pool | pg.Client | pg.PoolClient>().toExtend<Parameters<typeof toPostgres>[0]>();
  expectTypeOf<Sqlite.Database>().toExtend<Parameters<typeof toSqlite>[0]>();
});
