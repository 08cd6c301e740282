import { latin1Text, utf8Bytes } from "../bytes/bytes.js";
import { csv } from "../csv/format.js";
import type { Format } from "../plugin/format.js";
import { formatCalled, formats } from "../plugin/registry.js";
import { foreignEncoding, wholeDecoder } from "../source/encoding.js";

/** How many of a file's first bytes its Format is told by. */
export const SIGNATURE_BYTES = 4096;

/** A file's signature wins over its name, and its name over its looks. What nothing tells is delimited text. */
export async function chooseFormat(first: Uint8Array, extension: string, named: string | undefined): Promise<Format> {
  const encoding = foreignEncoding(named);
  const text = encoding ? utf8Bytes((await wholeDecoder(encoding))(first)) : first;
  const [raw, start] = [latin1Text(first), latin1Text(text).replace(/^\xef\xbb\xbf/, "")];
  const readable = formats().filter((it) => it.read);
  const byName = formatCalled(extension, "read");
  const signed = readable.filter((it) => it.signature?.(it.binary ? raw : start));
  // A workbook is a zip archive too, so between two signatures the name decides, and then the registry's order.
  if (signed.length > 0) return signed.find((it) => it === byName) ?? signed[0];
  if (byName && !byName.binary) return byName;
  return readable.find((it) => it.resembles?.(start, extension)) ?? csv;
}
