import { isAscii } from "node:buffer";
import { isPlainObject } from "@intake/core/cells";
import { latin1Text } from "@intake/core/reading";
import type { CompressionCodec, Encoding, PageHeader, ParquetType, SchemaElement } from "hyparquet";
import { viewOf } from "../../binary/bytes.js";
import type { Conversion } from "./exact-values.js";
import type { Decoders } from "./library.js";

/** A column that holds values, and no other columns. Its levels say where in the lists and structs above it each one lies. */
export interface LeafType extends Conversion {
  element: SchemaElement;
  mostDefinition: number;
  mostRepetition: number;
}

/** Gives a page's next value. Cells are made only as they are asked for, so they die young. */
type NextValue = () => unknown;

export interface Page {
  /** How many entries it has: values, nulls and empty lists. */
  length: number;
  /** How many rows start in it. */
  rows: number;
  definitions: Uint8Array;
  repetitions: Uint8Array;
  next: NextValue;
}

const WIDTHS: Partial<Record<ParquetType, number>> = { INT32: 4, INT64: 8, INT96: 12, FLOAT: 4, DOUBLE: 8 };

const short = (): Error => new Error("a page is shorter than its values");

function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  return isPlainObject(value) ? Object.fromEntries(Object.entries(value).map(([key, it]) => [key, copyOf(it)])) : value;
}

function countOf(levels: Uint8Array, level: number): number {
  let count = 0;
  for (let i = 0; i < levels.length; i++) if (levels[i] === level) count++;
  return count;
}

/** Decodes the pages of one column in one row group. */
export class PageDecoder {
  private dictionary: unknown[] = [];

  constructor(
    private readonly library: Decoders,
    private readonly leaf: LeafType,
    private readonly codec: CompressionCodec,
  ) {}

  /** Undefined for a page that holds no rows. `most` is how many entries the footer leaves for it. */
  decode(header: PageHeader, body: Uint8Array, most: number): Page | undefined {
    const { dictionary_page_header: words, data_page_header: first, data_page_header_v2: second } = header;
    const { mostDefinition, mostRepetition } = this.leaf;
    const size = header.uncompressed_page_size;
    const kind = words ? "DICTIONARY_PAGE" : second ? "DATA_PAGE_V2" : first ? "DATA_PAGE" : "INDEX_PAGE";
    if (header.type !== kind) throw new Error("a page's header does not fit its type");
    if (kind === "INDEX_PAGE") return undefined;
    if (words) {
      if (words.num_values > 8 * size) throw short();
      this.dictionary = Array.from(
        { length: words.num_values },
        this.values(this.unpack(body, size), words.num_values),
      );
      return undefined;
    }
    const { num_values: length = -1, encoding } = first ?? second ?? {};
    if (!(length >= 0 && length <= most && encoding)) throw new Error("a page's count disagrees with the footer");
    if (first?.definition_level_encoding === "BIT_PACKED" && mostDefinition > 0)
      throw new Error("levels in the old BIT_PACKED encoding are not supported");

    // The first version of a page packs its levels along with its values, and the second does not.
    const bytes = second ? body : this.unpack(body, size);
    const reader = { view: viewOf(bytes), offset: 0 };
    const levels = (greatest: number, byteLength: number | undefined): Uint8Array => {
      const all = new Uint8Array(length);
      if (greatest > 0) this.library.readRleBitPackedHybrid(reader, 32 - Math.clz32(greatest), all, byteLength);
      else reader.offset += byteLength ?? 0;
      return all;
    };
    const repetitions = levels(mostRepetition, second?.repetition_levels_byte_length);
    const definitions = levels(mostDefinition, second?.definition_levels_byte_length);
    const count = mostDefinition > 0 ? countOf(definitions, mostDefinition) : length;
    let rest = bytes.subarray(reader.offset);
    if (second?.is_compressed && count > 0) rest = this.unpack(rest, size - reader.offset);
    const next = count > 0 ? this.values(rest, count, encoding) : () => null;
    return { length, rows: mostRepetition > 0 ? countOf(repetitions, 0) : length, definitions, repetitions, next };
  }

  private unpack(bytes: Uint8Array, size: number): Uint8Array {
    const { library, codec } = this;
    if (size === 0) return bytes.subarray(0, 0);
    // The library's Snappy gives whatever lies in its memory if the size is wrong.
    if (codec === "SNAPPY" && library.readVarInt({ view: viewOf(bytes), offset: 0 }) !== size)
      throw new Error("a page's size disagrees with its header");
    return library.decompressPage(bytes, size, codec, library.compressors);
  }

  private values(bytes: Uint8Array, count: number, encoding: Encoding = "PLAIN"): NextValue {
    const { element, convert } = this.leaf;
    const type = element.type as ParquetType;
    if (encoding.endsWith("_DICTIONARY")) return this.lookedUp(bytes, count);
    if (encoding === "PLAIN" && type === "BYTE_ARRAY") return this.byteArrays(bytes);
    if (encoding === "PLAIN" && bytes.length < count * (WIDTHS[type] ?? element.type_length ?? 0) && type !== "BOOLEAN")
      throw short();
    if (encoding === "RLE" && type !== "BOOLEAN") throw new Error("a page's encoding does not fit its type");
    // With no schema above it, the library looks for no levels.
    const [page, column] = [{ num_values: count, encoding } as never, { type, element, schemaPath: [] } as never];
    const { dataPage } = this.library.readDataPage(bytes, page, column);
    let i = 0;
    return () => convert(dataPage[i++] as never);
  }

  private lookedUp(bytes: Uint8Array, count: number): NextValue {
    const { dictionary } = this;
    const indexes = new Uint32Array(count);
    if (bytes[0] > 0) this.library.readRleBitPackedHybrid({ view: viewOf(bytes), offset: 1 }, bytes[0], indexes, 0);
    let i = 0;
    return () => {
      if (indexes[i] >= dictionary.length) throw new Error("a value is not in its dictionary");
      const value = dictionary[indexes[i++]];
      // A stage may change a row in place, so no two rows share an object.
      return typeof value === "object" ? copyOf(value) : value;
    };
  }

  /** The library makes a view for each value and decodes each apart, which takes most of its time. */
  private byteArrays(bytes: Uint8Array): NextValue {
    const { convert, isText } = this.leaf;
    const view = viewOf(bytes);
    const ascii = isText && bytes.length < 2 ** 28 && isAscii(bytes) ? latin1Text(bytes) : undefined;
    let end = 0;
    return () => {
      const start = end + 4;
      end = start + view.getUint32(end, true);
      if (end > bytes.length) throw short();
      return ascii === undefined ? convert(bytes.subarray(start, end) as never) : ascii.slice(start, end);
    };
  }
}
