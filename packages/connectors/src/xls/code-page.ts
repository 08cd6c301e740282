import { type FormatInput, IntakeError } from "@intake/core";
import { latin1Text, loadEncoding } from "@intake/core/reading";

/** The code pages whose names are not `cp` and their number. */
const NAMES: Record<number, string> = {
  367: "cp1252",
  874: "windows-874",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  1200: "cp1252",
  10000: "macintosh",
  10007: "maccyrillic",
  32768: "macintosh",
  32769: "cp1252",
  65001: "utf-8",
};

/** Decodes a text of BIFF5. With `lenient`, as for a number format, what cannot be decoded does no harm. */
export type Decode = (bytes: Uint8Array, lenient?: boolean) => string;

/** An encoding that the user names comes first. A workbook that names no code page is taken as CSV is, for UTF-8. */
export async function codePageDecoder(file: FormatInput, named: string | undefined, page = 65001): Promise<Decode> {
  const encoding = named ?? NAMES[page] ?? `cp${page}`;
  const make = await loadEncoding(encoding).catch((error) => (named ? Promise.reject(error) : undefined));
  return (bytes, lenient) => {
    if (bytes.every((byte) => byte < 0x80)) return latin1Text(bytes);
    const decoder = make?.();
    const text = decoder ? decoder.write(bytes) + decoder.end() : "\ufffd";
    if (lenient || !text.includes("\ufffd")) return text;
    const message = `${file.name} has text that cannot be read as ${encoding}. Name its \`encoding\`, such as "windows-1252", or save it as .xlsx.`;
    throw new IntakeError("invalid_encoding", message);
  };
}
