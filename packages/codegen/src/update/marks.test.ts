import { expect, test } from "vitest";
import { marksOf, resolveMark } from "./index.js";
import { IMPORTS } from "./testing/modules.js";

const moduleOf = (field, { before = "", entry = '{ header: "X" }' } = {}) =>
  `${IMPORTS}${before}export const t = defineTable(z.object({\n${field},\n}), { columns: { x: ${entry} } });\n`;
const marked = (edit, type) => `  // REVIEW: why.\n  //   - If so: ${edit}\n  x: ${type}`;
const accept = (text) => resolveMark(text, marksOf(text)[0].line, marksOf(text)[0].choices[0]);

test.each([
  ["z.int().positive().refine(isEven)", "z.number()", "z.number().positive().refine(isEven)", []],
  ["z.number().int()", "z.number()", "z.number()", []],
  ["z.int().positive().nullable()", "z.string()", "z.string().nullable()", [".positive()"]],
  ["z.string().nullable()", "z.iso.date().nullable()", "z.iso.date().nullable()", []],
  ['z.enum(["a"]).default("a")', "z.string()", 'z.string().default("a")', []],
  ["z\n    .int() // boxes\n    .min(1)", "z.number()", "z.number() // boxes\n    .min(1)", []],
  ["z.array(z.int().min(1)).max(3)", "z.array(z.string())", "z.array(z.string()).max(3)", [".min()"]],
  ["z.int()", ".nullable()", "z.int().nullable()", []],
  ["z.int().nullish()", ".nullable()", "z.int().nullish()", []],
  ['z.int().lt(10, "Too many").nullable()', ".max(25)", 'z.int().max(25, "Too many").nullable()', []],
  ["z.int().positive()", ".min(-3)", "z.int().min(-3)", []],
  ['z.enum(["a", "b"]).nullable()', 'add "b", "c"', 'z.enum(["a", "b", "c"]).nullable()', []],
  ['z.enum([\n    "a", // first\n  ])', 'add "c"', 'z.enum([\n    "a", // first\n    "c",\n  ])', []],
])("%j with %s", (type, edit, want, drops) => {
  const text = moduleOf(marked(edit, type));
  expect(marksOf(text)[0].choices[0].drops).toEqual(drops);
  expect(accept(text)).toBe(moduleOf(`  x: ${want}`));
});

test.each([
  ["z.number()", "z.number().max(5).nullable()"],
  [".max(9)", "z.int().max(9).nullable()"],
])("%s leaves a shared constant as it is", (edit, want) => {
  const before = "const Count = z.int().max(5);\n";
  expect(accept(moduleOf(marked(edit, "Count.nullable()"), { before }))).toBe(moduleOf(`  x: ${want}`, { before }));
});

test("a shorthand field gets its key written out", () => {
  const before = "const x = z.int();\n";
  const text = moduleOf("  // REVIEW: why.\n  //   - If so: .nullable()\n  x", { before });
  expect(accept(text)).toBe(moduleOf("  x: x.nullable()", { before }));
});

test.each([
  ['{ header: "X" }', '{ format: "DD/MM/YYYY" }', '{ header: "X", format: "DD/MM/YYYY" }'],
  ['{ header: "X", unit: "€" }', '{ unit: "$" }', '{ header: "X", unit: "$" }'],
  ['{ header: "X", unit: "€" }', "{ unit: undefined }", '{ header: "X" }'],
  ['{ header: "X", unit: "€" }', '{ unit: undefined, decimal: "," }', '{ header: "X", decimal: "," }'],
  ['{ unit: "€", decimal: "," }', "{ unit: undefined, decimal: undefined }", "{ }"],
  ['{ unit: "€" }', '{ unit: undefined, decimal: "," }', '{ decimal: "," }'],
  ['{ nulls: ["?" /* old */] }', '{ nulls: ["?","x"] }', '{ nulls: ["?", "x" /* old */] }'],
  ["euros", "{ unit: undefined }", "{ ...euros, unit: undefined }"],
])("the options %s with %s", (entry, options, want) => {
  expect(accept(moduleOf(marked(`with ${options}`, "z.int()"), { entry }))).toBe(
    moduleOf("  x: z.int()", { entry: want }),
  );
});

test("marks are found in comments only, each with its field", () => {
  const text = moduleOf(
    [
      "  // REVIEW: first.",
      "  // REVIEW: second.",
      "  /** Doc. */",
      "  x: z.object({",
      "    // REVIEW: nested.",
      "    y: z.string().describe(`",
      "    // REVIEW: in a string`),",
      "  }),",
      "  w: z.int(), // REVIEW: at the end of a line",
      "  v: z.int()",
    ].join("\n"),
    { before: "// REVIEW: on no field.\n" },
  );
  expect(marksOf(text).map(({ field, line }) => [field, line])).toEqual([
    [undefined, 4],
    ["x", 6],
    ["x", 7],
    ["x.y", 10],
    ["w", 14],
  ]);
  expect(resolveMark(text, 14)).toBe(text.replace(" // REVIEW: at the end of a line", ""));
});

test.each([
  ["code that does not parse", moduleOf(marked("z.int(", "z.int()")), /does not apply/],
  ["a bound that is not written here", moduleOf(marked(".max(5)", "Imported")), /does not apply/],
  [
    "options for a nested field",
    moduleOf(`  y: z.object({\n${marked('with { unit: "€" }', "z.int()")} })`),
    /No exported Table/,
  ],
])("a choice is refused where it has %s", (_, text, reason) => {
  expect(() => accept(text)).toThrow(reason);
});
