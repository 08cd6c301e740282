/** A small seeded generator (mulberry32), so that a case is known by its number alone. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return { below, pick: (items) => items[below(items.length)] };
}

const NAMES = [
  "Ada",
  "Zoë",
  "李雷",
  "🙂",
  "a, b",
  'say "hi"',
  "two\nlines",
  "=1+1",
  "'=x",
  "",
  "__proto__",
  "x;y",
  "Total",
];
const JUNK = [
  ...[
    '"',
    '""',
    '",',
    ',"',
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    "\r\n",
    "\n\n",
    "\\",
    " ",
    "#",
    "'",
    "=",
    "-",
    "x",
    "0",
    "1e999",
  ],
  ...["{", "}", "[", "]", ":", "null", "\\u", "\\ud800", "\0", "\x1a", "\x1b[2J", "\ufeff", "\ufffd", "\u2028"],
]
  .map((text) => Buffer.from(text))
  .concat([Buffer.of(0xff), Buffer.of(0xc3), Buffer.of(0xed, 0xa0, 0x80)]);

function rowsOf({ below, pick }, count) {
  return Array.from({ length: count }, (_, i) => ({
    id: i + 1,
    name: pick(NAMES),
    price: below(10_000) / 100,
    day: `2025-0${1 + below(9)}-1${below(10)}`,
  }));
}

function csvOf(random, rows) {
  const [delimiter, newline] = [random.pick([",", ",", ";", "\t"]), random.pick(["\n", "\n", "\r\n"])];
  const cell = (value) => (/[",;\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const lines = rows.map((row) => Object.values(row).map(cell).join(delimiter) + newline);
  return [["id", "name", "price", "day"].join(delimiter) + newline, lines.join("")];
}

const jsonlOf = (_, rows) => ["", rows.map((row) => `${JSON.stringify(row)}\n`).join("")];

function damageOnce({ below, pick }, bytes, from) {
  const at = from + below(bytes.length - from + 1);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  const kinds = [
    () => [before, pick(JUNK), after],
    () => [before, pick(JUNK), after],
    () => [before, pick(JUNK), after.subarray(1)],
    () => [before, Buffer.of(below(256)), after.subarray(1)],
    () => [before, after.subarray(1 + below(12))],
    () => [before, after.subarray(0, below(40)), after],
    () => [before, after.subarray(0, Math.max(0, after.length - below(30)))],
  ];
  return Buffer.concat(pick(kinds)());
}

/** A sound file with a few faults in it. One in ten has them in its header too, and a few are longer than the head. */
export function damagedFile(seed, format) {
  const random = randomFrom(seed);
  const large = seed % 5000 === 999;
  const rows = rowsOf(random, large ? 14_000 : 1 + random.below(12));
  const [header, body] = (format === "csv" ? csvOf : jsonlOf)(random, rows);
  const from = random.below(10) === 0 ? 0 : header.length;
  let bytes = Buffer.from(header + body);
  for (let faults = large ? 300 : 1 + random.below(5); faults > 0; faults--) {
    bytes = damageOnce(random, bytes, Math.min(from, bytes.length));
  }
  return bytes;
}
