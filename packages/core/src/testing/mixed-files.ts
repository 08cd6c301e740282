import fc from "fast-check";
import { z } from "zod";

const NUMBERS = [
  "0",
  "7",
  "-7",
  "-0",
  "007",
  "+1",
  "40",
  "41",
  "1.5",
  "1.50",
  "2.0",
  "0.0",
  "-0.0",
  "100",
  "0.000001",
  "0.0000001",
  "1.234",
  "1,234",
  "0.123",
  "1234.567",
  "1,5",
  "1,50",
  "1.",
  ".5",
  "1e3",
  "$4",
  "5%",
  "999999999999999",
  "9007199254740993",
  "0.1234567890123456",
  "-",
  "NA",
];
const TEXTS = [
  "a",
  "ab",
  "abc",
  " a",
  "a ",
  "é",
  "aéb",
  "a🙂b",
  "a\u00a0",
  "\u3000a",
  "a\u2003",
  "\ufeffa",
  "日本",
  "a\x01b",
  "a\r\nb",
  '""',
  'a"b',
  "a\\b",
  "a\tb",
  "a\nb",
  "a,b",
  "12345",
  "NA",
  "x@example.com",
  "https://example.com/a",
];
const DAYS = [
  "2025-03-05",
  "2024-02-29",
  "2025-02-29",
  "2025-04-31",
  "2025-13-01",
  "2025-00-10",
  "20x5-01-01",
  "25/03/2025",
  "03/04/2025",
  "03/25/2025",
  "2025-03-05 10:00",
];
const WORDS = [
  "true",
  "false",
  "TRUE",
  "y",
  "paid",
  "PAID",
  "pail",
  "né",
  'a"b',
  "a long word of more than 16",
  "a long word of more than 17",
  "1",
];

/** Types for a column, each with cells that it takes, nearly takes and refuses. */
const KINDS = [
  [
    NUMBERS,
    [
      z.int(),
      z.int().min(1).max(40),
      z.int32(),
      z.number(),
      z.number().positive(),
      z.number().min(0).lt(1.5),
      z.number().multipleOf(0.5),
      z.bigint(),
      z.literal([0, 7]),
    ],
  ],
  [
    TEXTS,
    [
      z.string(),
      z.string().min(2),
      z.string().length(3),
      z.string().max(1),
      z.email(),
      z.url(),
      z.string().regex(/^\d+$/),
      z.string().regex(/a/g),
      z.string().startsWith("a"),
      z.string().toUpperCase(),
      z.string().refine((text) => text.length !== 2 || text.nope.nope, "odd"),
    ],
  ],
  [DAYS, [z.iso.date(), z.iso.date().regex(/^2025/), z.iso.datetime({ local: true }), z.date()]],
  [WORDS, [z.boolean(), z.enum(["paid", "né", 'a"b', "a long word of more than 16"]), z.enum(["true", "1"])]],
];
const WRAPPERS = [
  (it) => it,
  (it) => it.nullable(),
  (it) => it.optional(),
  (it) => it.nullish(),
  (it) => it.nullable().default(null),
];
const OPTIONS = [
  undefined,
  undefined,
  undefined,
  { decimal: "," },
  { decimal: "." },
  { unit: "%" },
  { unit: "$" },
  { nulls: ["7", "a"] },
  { trim: false },
  { padded: true },
  { format: "DD/MM/YYYY" },
];

/** A few columns of any type, and records that hold every sort of cell for them, some short. */
export const mixedFiles = fc
  .array(fc.constantFrom(...KINDS), { minLength: 1, maxLength: 3 })
  .chain((kinds) =>
    fc.record({
      types: fc.tuple(
        ...kinds.map(([, types]) =>
          fc.tuple(fc.constantFrom(...types), fc.constantFrom(...WRAPPERS)).map(([type, wrap]) => wrap(type)),
        ),
      ),
      options: fc.tuple(...kinds.map(() => fc.constantFrom(...OPTIONS))),
      records: fc.array(fc.tuple(...kinds.map(([cells]) => fc.constantFrom("", ...cells))), {
        minLength: 20,
        maxLength: 40,
      }),
      delimiter: fc.constantFrom(",", ";"),
      quoteAll: fc.boolean(),
      short: fc.boolean(),
    }),
  )
  .map(({ types, options, records, delimiter, quoteAll, short }) => {
    const keys = types.map((_, i) => `c${i}`);
    const cell = (text) => (quoteAll || /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const lines = records.map((cells, i) =>
      [i, ...(short && i === 3 ? cells.slice(0, -1) : cells).map(cell)].join(delimiter),
    );
    return {
      schema: z.object({ ...Object.fromEntries(keys.map((key, i) => [key, types[i]])), absent: z.int().optional() }),
      columns: Object.fromEntries(keys.flatMap((key, i) => (options[i] ? [[key, options[i]]] : []))),
      // Repeated, so that the file is long enough for the fast lanes.
      text: `${["n", ...keys].join(delimiter)}\n${`${lines.join("\n")}\n`.repeat(11)}`,
    };
  });
