import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../../test/support/index.js";
import { fingerprint } from "./fingerprint.js";

const rowIn = (z) =>
  z.object({
    id: z.int().positive("Above zero"),
    name: z.string().trim().toLowerCase().min(1).max(9).startsWith("a").regex(/z$/),
    mail: z.email().nullable(),
    code: z.stringFormat("code", /^[A-Z]+$/).optional(),
    at: z.iso.datetime({ local: true }),
    kind: z.enum(["a", "b"]).default("a"),
    tags: z.array(z.uuid()).length(2).catch([]),
    size: z.number().refine(Number.isInteger).transform(String),
  });

// Stored checkpoints hold this value. If it changes, users cannot resume after an upgrade.
test("a schema keeps its fingerprint, in another build of zod too", async () => {
  const outfile = folderWith().at("zod.mjs");
  const stdin = { contents: 'export { z } from "zod";', resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  await build({ stdin, outfile, bundle: true, minify: true, format: "esm" });
  const other = (await import(outfile)).z;
  // A user's program has one zod, whose email pattern is known for what it is.
  const shared = { ...other, email: z.email };
  expect([fingerprint(rowIn(z)), fingerprint(rowIn(shared))]).toEqual(
    Array(2).fill("2550ae5284cc7f44a5e26f6b7fcfb7d1"),
  );
});

test("each rule changes the fingerprint", () => {
  const types = [
    z.string(),
    z.string().trim(),
    z.string().toUpperCase(),
    z.string().overwrite((text) => text.slice(1)),
    z.string().overwrite((text) => text.slice(2)),
    z.string().min(0),
    z.string().regex(/a/),
    z.string().regex(/b/),
    z.string().startsWith("a"),
    z.string().startsWith("b"),
    z.string().refine((text) => text < "a"),
    z.string().refine((text) => text < "b"),
    z.stringFormat("code", /a/),
    z.stringFormat("code", /b/),
    z.email(),
    z.email({ pattern: z.regexes.unicodeEmail }),
    z.uuid(),
    z.uuidv4(),
    z.iso.datetime(),
    z.iso.datetime({ local: true }),
    z.iso.datetime({ precision: 0 }),
    z.number().gt(0),
    z.number().gte(0),
    z.literal(false),
    z.literal(null),
    z.object({ a: z.int(), b: z.int() }),
    z.object({ b: z.int(), a: z.int() }),
  ];
  expect(new Set(types.map((type) => fingerprint(type))).size).toBe(types.length);
});
