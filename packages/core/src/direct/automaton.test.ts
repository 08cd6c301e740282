import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { ASCII, automatonOf } from "./automaton.js";

const accepts = ({ next, accepts }, text) =>
  !!accepts[[...text].reduce((state, char) => next[state * ASCII + char.charCodeAt(0)], 1)];

const { pattern: patterns } = fc.letrec((tie) => ({
  single: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("a", "B", ".", "\\.", "\\d", "\\W", "[a-b]", "[^a\\]]", "[]"),
    tie("pattern").map((it) => `(?:${it})`),
    tie("pattern").map((it) => `(${it})`),
  ),
  sequence: fc
    .array(fc.tuple(tie("single"), fc.constantFrom("", "", "?", "*", "+", "+?", "{0}", "{2}", "{1,2}", "{2,}")), {
      maxLength: 3,
    })
    .map((parts) => parts.flat().join("")),
  pattern: fc.array(tie("sequence"), { minLength: 1, maxLength: 2 }).map((options) => options.join("|")),
}));

test("an automaton accepts just what its pattern does", () => {
  let accepted = 0;
  const texts = fc.array(fc.string({ unit: fc.constantFrom(..."abB1.]"), maxLength: 4 }), { minLength: 20 });
  const agrees = fc.property(patterns, fc.constantFrom("", "i"), texts, (source, flags, samples) => {
    const pattern = new RegExp(`^(?:${source})$`, flags);
    const automaton = automatonOf(pattern);
    for (const text of automaton ? samples : []) {
      expect(accepts(automaton, text), text).toBe(pattern.test(text));
      if (pattern.test(text)) accepted++;
    }
  });
  fc.assert(agrees, { seed: 1961, numRuns: 500 });
  expect(accepted).toBeGreaterThan(500);
});

test("zod's pattern for an email address has one", () => {
  const automaton = automatonOf(z.regexes.email);
  expect(["a.b@example.com", "a..b@example.com", "a@example"].map((text) => accepts(automaton, text))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([/a/, /^a\$/, /^(?!a)b$/, /^(a)\1$/, /^\ba$/, /^\p{L}$/u, /^a$|^b$/, /^a{999}$/, /^a$/m])(
  "%s has none",
  (pattern) => {
    expect(automatonOf(pattern)).toBeUndefined();
  },
);
