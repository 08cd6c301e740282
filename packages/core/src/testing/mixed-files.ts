import fc from "fast-check";
import { z } from "zod";
import { decimal } from "../cell/decimal.js";
import { defineTable } from "../table/table.js";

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
  "-0.00",
  "12.30",
  "12.345",
  "-12.3",
  "0.57",
  "57",
  "99999999999999.99",
  "'7",
  '="7"',
  "7 DR",
  "\\N",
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
  "+44 20",
  "-x",
  "@x",
  "＝1",
  "a;b",
  "sixteen and more, then a comma",
  "'=1+1",
  "'90s",
  '="007"',
  "\\N",
  "a\0b",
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
  "03.04.2025",
  "3.4.25",
  "5 Mar 2025",
  "9:30",
  "2025-03-05 10:00",
  "0000-00-00",
  "0001-01-01",
  "1890-06-01 12:00:00",
  "2025-03-05 10:00:00",
  "2025-07-05T23:59:59",
  "2025-03-05T24:00:00",
  "2025-03-05T10:60:00",
  "2025-03-05T10:00:60",
  "2025-03-05_10:00:00",
  "2025-03-05T10:00:00Z",
  "2025-03-05T10:00:00z",
  "2025-03-05 10:00:00.250",
  "2025-03-05T10:00:00.250Z",
  "2025-03-05T10:00:00.Z",
  "2025-03-05T10:00:00.1234567890Z",
  "2025-03-05T10:00:00+02:00",
  "2025-03-05T10:00:00+00:00",
  "2025-03-05T10:00:00-00:00",
  "2025-03-05T10:00:00.5-15:00",
  "2025-03-05T10:00:00+02:60",
  "2025-03-30 02:30:00",
  "2025-10-26 02:30:00",
  "2025-10-26 12:00:00",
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
  "-",
  "=x",
  "a;b",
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
      z
        .number()
        .min(0.07 * 100)
        .max(0.57 * 100),
      z.number().gt(-7).lt(40),
      decimal(),
      decimal({ scale: 2 }),
      decimal({ scale: 0, min: 0, max: "40" }),
      decimal({ scale: 18, precision: 20 }),
      decimal({ precision: 3 }),
      decimal({ min: "1.50000000000000000001" }),
      decimal({ scale: 2 }).startsWith("1"),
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
      z.string().min(3, { abort: true }),
      z.email(),
      z.url(),
      z.string().regex(/^\d+$/),
      z.string().regex(/a/g),
      z.string().startsWith("a"),
      z.string().toUpperCase(),
      z.string().refine((text) => text.length !== 2 || text.nope.nope, "odd"),
    ],
  ],
  [
    DAYS,
    [
      z.iso.date(),
      z.iso.date().regex(/^2025/),
      z.iso.datetime({ local: true }),
      z.iso.datetime(),
      z.iso.datetime({ offset: true }),
      z.iso.datetime({ offset: true, local: true }),
      z.iso.datetime({ local: true, precision: 3 }),
      z.iso.datetime({ local: true }).endsWith("0"),
      z.stringFormat("date", (text) => text.endsWith("9")),
      z.date(),
      z.iso.time(),
    ],
  ],
  [
    WORDS,
    [
      z.boolean(),
      z.enum(["paid", "né", 'a"b', "a long word of more than 16"]),
      z.enum(["true", "1"]),
      z.enum(["", "paid"]),
      z.enum(["-", "=x", "a;b", "paid"]),
    ],
  ],
];
const WRAPPERS = [
  (it) => it,
  (it) => it.nullable(),
  (it) => it.optional(),
  (it) => it.nullish(),
  (it) => it.nullable().default(null),
];
/** These have their own use for an empty cell. */
const EMPTY_WRAPPERS = [
  (it) => it.or(z.literal("")),
  (it) => z.preprocess((cell) => cell || undefined, it.optional()),
  (it) => z.preprocess((cell) => (cell === "" ? null : cell), it.nullable()),
  (it) => it.transform((value) => value || null),
];
const COMMON_OPTIONS = [undefined, undefined, undefined, { nulls: ["7", "a"] }, { trim: false }, { armour: true }];
/** The other options that go with each list of cells. */
const OPTIONS = new Map([
  [NUMBERS, [{ decimal: "," }, { decimal: "." }, { unit: "%" }, { unit: "$" }, { padded: true }, { negative: "DR" }]],
  [DAYS, [{ format: "DD/MM/YYYY" }, { timeZone: "Europe/Berlin" }, { timeZone: "UTC" }, { notInFuture: true }]],
  [WORDS, [{ values: { pail: "paid", "": "paid", y: null } }, { values: { paid: true, "": false } }]],
]);

/** Whether a Table takes these options for this type. */
function suits(type, options) {
  try {
    return !!defineTable(z.object({ it: type }), { columns: { it: options } });
  } catch {
    return false;
  }
}

/** The same record as JSON. Where a file has `strays`, some lines have other keys, a nested value, or are broken. */
function jsonLine(keys, cells, i, quoteAll, strays) {
  const token = (cell) => {
    if (cell === "") return ["null", "null", '""', "NaN"][i % 4];
    if (!quoteAll && /^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e3)?|true|false)$/.test(cell)) return cell;
    return i % 5 > 0 ? JSON.stringify(cell) : JSON.stringify(cell).replace("é", "\\u00e9").replace("/", "\\/");
  };
  const members = [`"n":${i}`, ...keys.map((key, at) => `"${key}":${token(cells[at])}`)];
  const changes = {
    0: () => members.with(1, members[1].replace("c0", "C0")),
    3: () => members.slice(0, -1),
    7: () => [...members.toReversed(), '"more":1'],
    25: () => members.with(1, '"c0":[1]'),
    30: () => [...members, ""],
  };
  return `{${((strays && changes[i]?.()) || members).join(",")}}`;
}

/** A few columns of any type, and records that hold every sort of cell for them, some short. */
export const mixedFiles = fc
  .array(fc.constantFrom(...KINDS), { minLength: 1, maxLength: 3 })
  .chain((kinds) =>
    fc.record({
      types: fc.tuple(
        ...kinds.map(([, types]) =>
          fc
            .tuple(fc.constantFrom(...types), fc.constantFrom(...WRAPPERS, ...WRAPPERS, ...WRAPPERS, ...EMPTY_WRAPPERS))
            .map(([type, wrap]) => wrap(type)),
        ),
      ),
      options: fc.tuple(...kinds.map(([cells]) => fc.constantFrom(...COMMON_OPTIONS, ...(OPTIONS.get(cells) ?? [])))),
      records: fc.array(fc.tuple(...kinds.map(([cells]) => fc.constantFrom("", ...cells))), {
        minLength: 20,
        maxLength: 40,
      }),
      delimiter: fc.constantFrom(",", ";"),
      quoteAll: fc.boolean(),
      short: fc.boolean(),
      unique: fc.constantFrom(undefined, undefined, undefined, "c0"),
      absent: fc.constantFrom(z.int().optional(), z.int().nullish(), z.int().default(3)),
    }),
  )
  .map(({ types, options, records, delimiter, quoteAll, short, unique, absent }) => {
    const keys = types.map((_, i) => `c${i}`);
    const cell = (text) => (quoteAll || /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const lines = records.map((cells, i) =>
      [i, ...(short && i === 3 ? cells.slice(0, -1) : cells).map(cell)].join(delimiter),
    );
    return {
      schema: z.object({ ...Object.fromEntries(keys.map((key, i) => [key, types[i]])), absent }),
      options: {
        unique,
        columns: Object.fromEntries(
          keys.flatMap((key, i) => (options[i] && suits(types[i], options[i]) ? [[key, options[i]]] : [])),
        ),
      },
      jsonl: `${records.map((cells, i) => jsonLine(keys, cells, i, quoteAll, short)).join("\n")}\n`.repeat(11),
      // Repeated, so that the file is long enough for the fast lanes.
      text: `${["n", ...keys].join(delimiter)}\n${`${lines.join("\n")}\n`.repeat(11)}`,
    };
  });
