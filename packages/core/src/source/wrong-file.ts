import { latin1Text, utf8Text } from "../bytes/bytes.js";
import { IntakeError } from "../rejection/error.js";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: file signatures are control characters
const SIGNATURES: [pattern: RegExp, code: string, sentence: string][] = [
  [
    /^PK[\x03\x05\x07][\x04\x06\x08]/,
    "wrong_format",
    "is a zip archive. Unpack it or, if it is a workbook, add --input-format xlsx.",
  ],
  [
    /^\x1f\x8b/,
    "wrong_format",
    "is compressed with gzip. Unpack it with gunzip, or read it from a file whose name ends in .gz.",
  ],
  [/^\xd0\xcf\x11\xe0/, "wrong_format", "is an old or encrypted Excel workbook (.xls). Save it as .xlsx or CSV."],
  [/^%PDF-/, "wrong_format", "is a PDF, not a table. Ask for a CSV export."],
  [/^PAR1[\x00-\x1f]/, "wrong_format", "is a Parquet file. Add --input-format parquet."],
  [
    /^(?:\xff\xfe|\xfe\xff|(?:[^\0]\0){4}|(?:\0[^\0]){4})/,
    "invalid_encoding",
    "is UTF-16 text. Add --encoding utf-16.",
  ],
  [
    /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|table)[\s>]/i,
    "wrong_format",
    "is an HTML page, not a table. A download may have failed, or asked for a login.",
  ],
  [/^\s*<\?xml/, "wrong_format", "is an XML document, not a table. Ask for a CSV or JSON export."],
  [/^[^\n\0]*\0/, "wrong_format", "is a binary file, not CSV or JSON text."],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: file signatures are control characters

/** Refuses a file whose first bytes show that it is not the text that its reader expects. */
export function refuseWrongFile(name: string, head: Uint8Array, final: boolean): void {
  const start = latin1Text(head, 0, 1024);
  if (final && utf8Text(head).trim() === "") throw new IntakeError("empty_file", `${name} is empty.`);
  const found = SIGNATURES.find(([pattern]) => pattern.test(start));
  if (found) throw new IntakeError(found[1], `${name} ${found[2]}`);
}
