import { pipeline } from "node:stream";
import { crc32, createInflateRaw } from "node:zlib";
import { IntakeError, type Limits } from "@intake/core";
import { counted } from "@intake/core/wording";
import { SaxesParser } from "saxes";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import type { WholeFile } from "../spool/open-whole.js";

/** Takes the events of an XML part. Names have no namespace prefix. */
export interface XmlListener {
  open(name: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(name: string): void;
}

const CHUNK = 64 * 1024;
const DEEPEST = 100;

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

/** The parts of a workbook's zip archive. */
export class Archive {
  /** What has counted toward the limit. A part that is read twice counts once. */
  private readonly unzipped = new Set<Entry>();
  private unzippedBytes = 0;

  private constructor(
    readonly name: string,
    private readonly file: WholeFile,
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly limits: Pick<Limits, "unzippedBytes" | "recordBytes">,
    private readonly signal: AbortSignal,
  ) {}

  static async open(name: string, file: WholeFile, limits: Archive["limits"], signal: AbortSignal): Promise<Archive> {
    const zip = await yauzl.fromFdPromise(file.handle.fd, { autoClose: false });
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    return new Archive(name, file, zip, entries, limits, signal);
  }

  has(part: string): boolean {
    return this.entries.has(part.toLowerCase());
  }

  private admit(entry: Entry): void {
    if (!this.unzipped.has(entry)) this.unzippedBytes += entry.uncompressedSize;
    this.unzipped.add(entry);
    if (this.unzippedBytes > this.limits.unzippedBytes) {
      const message = `${this.name} unzips to more than ${counted(this.limits.unzippedBytes, "byte")}. If you trust it, raise --max-unzipped-bytes.`;
      throw new IntakeError("workbook_too_large", message);
    }
    if (entry.isEncrypted())
      throw new IntakeError("wrong_format", `${this.name} is encrypted. Save it with no password.`);
  }

  private async *stored(entry: Entry): AsyncIterable<Buffer> {
    const { fileDataStart } = await this.zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const end = fileDataStart + entry.compressedSize;
    for (let at = fileDataStart; at < end; at += CHUNK) yield await this.file.slice(at, Math.min(end, at + CHUNK));
  }

  /** yauzl's own streams do not check the CRC, by which a changed digit is noticed. */
  private async *bytes(part: string): AsyncIterable<Buffer> {
    const entry = this.entries.get(part.toLowerCase());
    if (!entry) throw new Error(`${part} is missing`);
    this.admit(entry);
    const stored = this.stored(entry);
    const chunks = entry.compressionMethod
      ? pipeline(stored, createInflateRaw({ chunkSize: CHUNK }), () => {})
      : stored;
    let [size, sum] = [0, 0];
    for await (const chunk of chunks) {
      this.signal.throwIfAborted();
      size += chunk.length;
      if (size > entry.uncompressedSize) throw new Error(`${part} is larger than it says`);
      sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== entry.crc32) throw new Error(`${part} fails its checksum`);
  }

  /** Parses a part, and pauses after each chunk so that the caller can take what the listener has gathered. */
  async *parse(part: string, listener: XmlListener): AsyncIterable<void> {
    const parser = new SaxesParser({ position: false, fileName: part });
    let depth = 0;
    let sinceRecord = 0;
    parser.on("opentag", ({ name, attributes }) => {
      if (++depth > DEEPEST) throw new Error(`${part} nests too deep`);
      listener.open(unprefixed(name), attributes as Record<string, string>);
    });
    parser.on("closetag", ({ name }) => {
      const local = unprefixed(name);
      // A row is the third level of its part, and a shared string the second.
      if (--depth < 2 || (depth === 2 && local !== "r")) sinceRecord = 0;
      listener.close?.(local);
    });
    for (const event of ["text", "cdata"] as const) parser.on(event, (text) => listener.text?.(text));

    const decoder = new TextDecoder("utf-8", { fatal: true });
    for await (const chunk of this.bytes(part)) {
      sinceRecord += chunk.length;
      parser.write(decoder.decode(chunk, { stream: true }));
      if (sinceRecord > this.limits.recordBytes) {
        const message = `${this.name} has a row or text of more than ${counted(this.limits.recordBytes, "byte")}. If you trust it, raise --max-record-bytes.`;
        throw new IntakeError("record_too_large", message);
      }
      yield;
    }
    parser.write(decoder.decode()).close();
  }

  async read(part: string, listener: XmlListener): Promise<void> {
    for await (const _ of this.parse(part, listener));
  }
}
