import type { RandomAccess } from "@intake/core";
import { isUtf8 } from "@intake/core/formats";
import { latin1Text, utf8Text } from "@intake/core/reading";
import { bytesAt, viewOf } from "../binary/bytes.js";

/** One file in a zip archive, as its directory lists it. */
export interface ZipEntry {
  name: string;
  /** The name that it has for a program that does not know the Unicode path field. */
  listedName: string;
  encrypted: boolean;
  /** 0 is stored, and 8 is deflated. */
  method: number;
  crc: number;
  packedSize: number;
  size: number;
  /** Where its local header is. */
  offset: number;
}

export const SIGNATURES = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, locator64: 0x07064b50 };
/** A size or offset with this value is given in full elsewhere, as Zip64 has it. */
export const IN_ZIP64 = 0xffffffff;
const [ZIP64, UNICODE_PATH] = [1, 0x7075];
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
/** Room for some 400,000 entries. */
const LARGEST_DIRECTORY = 32 * 1024 * 1024;
/** The upper half of code page 437, in which Windows and older programs write names. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

const long = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

async function findDirectory(file: RandomAccess): Promise<{ start: number; length: number }> {
  const tailStart = Math.max(0, file.size - END_BYTES - LONGEST_COMMENT);
  const tail = viewOf(await bytesAt(file, tailStart, file.size));
  let end = tail.byteLength - END_BYTES;
  while (end >= 0 && tail.getUint32(end, true) !== SIGNATURES.end) end--;
  if (end < 0) throw new Error("its directory is missing");
  if (end >= 20 && tail.getUint32(end - 20, true) === SIGNATURES.locator64) {
    const at = long(tail, end - 12);
    const end64 = viewOf(await bytesAt(file, at, at + 56));
    return { start: long(end64, 48), length: long(end64, 40) };
  }
  if (tail.getUint16(end + 4, true) > 0) throw new Error("it is one part of an archive that was split");
  return { start: tail.getUint32(end + 16, true), length: tail.getUint32(end + 12, true) };
}

/** Many programs write UTF-8 without setting the flag that says so, so the bytes decide. */
function nameOf(bytes: Uint8Array): string {
  const name = isUtf8(bytes)
    ? utf8Text(bytes)
    : latin1Text(bytes).replace(/[\x80-\xff]/g, (char) => CP437[char.charCodeAt(0) - 0x80]);
  return name.replaceAll("\\", "/");
}

/** Only names are summed here. The platform sums what entries hold. */
function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function readExtras(entry: ZipEntry, name: Uint8Array, bytes: Uint8Array): void {
  const extras = viewOf(bytes);
  for (let at = 0, end = 0; at + 4 <= bytes.length; at = end) {
    const id = extras.getUint16(at, true);
    end = at + 4 + extras.getUint16(at + 2, true);
    // It is stale if a program that does not know it has renamed the entry, which the sum of the name shows.
    if (id === UNICODE_PATH && end > at + 9 && extras.getUint32(at + 5, true) === crcOf(name))
      entry.name = nameOf(bytes.subarray(at + 9, end));
    if (id !== ZIP64) continue;
    const wide = (["size", "packedSize", "offset"] as const).filter((key) => entry[key] === IN_ZIP64);
    for (const [i, key] of wide.entries()) entry[key] = long(extras, at + 4 + 8 * i);
  }
}

/** The entries of an archive, folders included. It throws a plain Error at a damaged one. */
export async function readDirectory(file: RandomAccess): Promise<ZipEntry[]> {
  const { start, length } = await findDirectory(file);
  if (length > LARGEST_DIRECTORY) throw new Error("its directory is larger than 32 MiB");
  const bytes = await bytesAt(file, start, start + length);
  const view = viewOf(bytes);
  const entries: ZipEntry[] = [];
  for (let at = 0; at < length; ) {
    if (at + 46 > length || view.getUint32(at, true) !== SIGNATURES.entry) throw new Error("its directory is broken");
    const nameEnd = at + 46 + view.getUint16(at + 28, true);
    const extrasEnd = nameEnd + view.getUint16(at + 30, true);
    const name = bytes.subarray(at + 46, nameEnd);
    const entry: ZipEntry = {
      name: nameOf(name),
      listedName: nameOf(name),
      encrypted: (view.getUint16(at + 8, true) & 1) === 1,
      method: view.getUint16(at + 10, true),
      crc: view.getUint32(at + 16, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      offset: view.getUint32(at + 42, true),
    };
    readExtras(entry, name, bytes.subarray(nameEnd, extrasEnd));
    entries.push(entry);
    at = extrasEnd + view.getUint16(at + 32, true);
  }
  return entries;
}

/** Numbers as a zip lays them out, lowest byte first. Each comes with its count of bytes. */
export function packed(...fields: [bytes: 1 | 2 | 4 | 8, value: number][]): Uint8Array {
  return Uint8Array.from(fields.flatMap(([bytes, value]) => Array.from({ length: bytes }, (_, i) => value / 256 ** i)));
}
