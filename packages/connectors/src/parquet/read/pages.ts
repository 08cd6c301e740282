import { crc32 } from "node:zlib";
import { IntakeError, type RandomAccess } from "@intake/core";
import { counted } from "@intake/core/wording";
import type { ColumnMetaData, PageHeader } from "hyparquet";
import { bytesAt, viewOf } from "../../binary/bytes.js";
import type { Decoders } from "./library.js";

/** What all the columns of a file are read with. */
export interface OpenFile {
  name: string;
  file: RandomAccess;
  library: Decoders;
  /** The most bytes that one page may unpack to. */
  pageBytes: number;
  /** The writer is known to give every page a CRC. */
  checksummed: boolean;
}

const HEADER_BYTES = 1024;
const LONGEST_HEADER = 16 * 1024 * 1024;
const READ_AHEAD = 32 * 1024;

/** The pages of one column in one row group, as they are stored. Each is held to its CRC, where it has one. */
export async function* storedPages(
  { name, file, library, pageBytes, checksummed }: OpenFile,
  chunk: ColumnMetaData,
): AsyncGenerator<{ header: PageHeader; body: Uint8Array }, never> {
  let at = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const end = at + Number(chunk.total_compressed_size);
  let ahead: Uint8Array = new Uint8Array(0);
  const reach = async (length: number): Promise<void> => {
    if (ahead.length >= length) return;
    ahead = await bytesAt(file, at, Math.max(at + length, Math.min(at + length + READ_AHEAD, end, file.size)));
  };
  // A header does not say how long it is, and may hold a page's least and greatest value whole.
  const readHeader = async (length: number): Promise<{ header: PageHeader; size: number }> => {
    await reach(Math.min(length, file.size - at));
    const reader = { view: viewOf(ahead), offset: 0 };
    try {
      return { header: library.parquetHeader(reader), size: reader.offset };
    } catch (error) {
      if (length >= Math.min(LONGEST_HEADER, file.size - at)) throw error;
      return readHeader(length * 16);
    }
  };

  for (;;) {
    if (at >= end) throw new Error("a column has fewer values than the footer counts");
    const { header, size } = await readHeader(HEADER_BYTES);
    if (!(header.compressed_page_size >= 0)) throw new Error("a page has no size");
    if (header.uncompressed_page_size > pageBytes) {
      const message = `${name} has a page that unpacks to more than ${counted(pageBytes, "byte")}. If that is right, raise \`limits.unzippedBytes\`.`;
      throw new IntakeError("record_too_large", message);
    }
    const length = size + header.compressed_page_size;
    await reach(length);
    const body = ahead.subarray(size, length);
    if (header.crc === undefined ? checksummed : header.crc >>> 0 !== crc32(body))
      throw new Error(`the page at byte ${at} fails its checksum`);
    ahead = ahead.subarray(length);
    at += length;
    yield { header, body };
  }
}
