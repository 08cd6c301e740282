import { latin1Text, utf8Text } from "../bytes/bytes.js";
import { IntakeError } from "../rejection/error.js";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: file signatures are control characters
/** What is read by its signature comes here only where an option has named another format, or its reader is not loaded. */
const packed = (what: string): string =>
  `is ${what}, not text. Read it with fromFile from "intake", and give no \`format\`.`;

const SIGNATURES: [pattern: RegExp, sentence: string][] = [
  [/^PK[\x03\x05\x07][\x04\x06\x08]/, packed("a zip archive or a workbook")],
  [/^PAR1[\x00-\x1f]/, packed("a Parquet file")],
  [/^\xd0\xcf\x11\xe0/, packed("a workbook")],
  [/^%PDF-/, "is a PDF, not a table. Ask for a CSV export."],
  [/^(?:\x89PNG\r\n|\xff\xd8\xff)/, "is a picture, not a table. Ask for a CSV export."],
  [
    /^(?:7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/,
    "is an archive other than zip or gzip. Unpack it first.",
  ],
  [
    /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|table)[\s>]/i,
    "is an HTML page, not a table. A download may have failed, or asked for a login.",
  ],
  [/^\s*<\?xml/, packed("an XML document").replace(", not text", "")],
];

/** Little-endian UTF-32 starts as UTF-16 does, so it comes first. With no mark, the zeros show the order of the bytes. */
const WIDE_ENCODINGS: [pattern: RegExp, name: string, encoding: string][] = [
  [/^(?:\xff\xfe\0\0|\0\0\xfe\xff)/, "UTF-32", "utf-32"],
  [/^(?:\xff\xfe|\xfe\xff)/, "UTF-16", "utf-16"],
  [/^.{0,8}(?<=^(?:..)*)(?:[^\0]\0){4}/s, "UTF-16", "utf-16le"],
  [/^.{0,8}(?:\0[^\0]){4}/s, "UTF-16", "utf-16be"],
];
const BINARY = /^[^\n\0]*\0/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: file signatures are control characters

/**
 * Refuses a file whose first bytes show that it is not the text that its reader expects. `encoding` is the one that
 * `head` has been converted from.
 */
export function refuseWrongFile(name: string, head: Uint8Array, final: boolean, encoding?: string): void {
  if (final && utf8Text(head).trim() === "") throw new IntakeError("empty_file", `${name} is empty.`);
  const start = encoding ? utf8Text(head, 0, 1024) : latin1Text(head, 0, 1024);
  const [, sentence] = SIGNATURES.find(([pattern]) => pattern.test(start)) ?? [];
  if (sentence) throw new IntakeError("wrong_format", `${name} ${sentence}`);
  const [, family, right] = WIDE_ENCODINGS.find(([pattern]) => pattern.test(start)) ?? [];
  if (right) {
    const fix = encoding
      ? `, not ${encoding}. Give \`encoding: "${right}"\` instead`
      : `. Add \`encoding: "${right}"\``;
    throw new IntakeError("invalid_encoding", `${name} is ${family} text${fix}.`);
  }
  if (BINARY.test(start)) throw new IntakeError("wrong_format", `${name} is a binary file, not CSV or JSON text.`);
  // Text of one byte for each character, read as two, has no line end left.
  if (/^(?:utf|ucs)-?(?:16|2|32)/i.test(encoding ?? "") && !/[\0-\x7f]/.test(start)) {
    throw new IntakeError(
      "invalid_encoding",
      `${name} is not ${encoding} text. Name another encoding, or none for UTF-8.`,
    );
  }
}
