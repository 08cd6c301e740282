import { expect, test } from "vitest";
import { z } from "zod";
import { checkerFor } from "./checker.js";

const Tree = z.lazy(() => z.object({ name: z.string(), children: z.array(Tree) }));

test.each([
  { why: "a catch with a function", type: z.int().catch(() => 0), want: false },
  { why: "coercion", type: z.coerce.number(), want: false },
  { why: "recursion", type: Tree, want: false },
  { why: "a plain refinement", type: z.int().refine((n) => n > 0), want: false },
  { why: "an async refinement", type: z.int().refine(async (n) => n > 0), want: true },
  { why: "an async check", type: z.int().check(async () => {}), want: true },
  { why: "an async transform in an array", type: z.array(z.int().transform(async (n) => n)), want: true },
  { why: "an async refinement behind lazy", type: z.lazy(() => z.int().refine(async () => true)), want: true },
])("a type with $why awaits: $want", ({ type, want }) => {
  const checker = checkerFor(z.object({ first: z.int().catch(() => 0), second: type }));
  expect([checker.awaits, checker.async]).toEqual([want, want]);
});
