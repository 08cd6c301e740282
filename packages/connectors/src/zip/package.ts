import { IntakeError } from "@intake/core";
import { nextTurn } from "@intake/core/formats";
import { allocate, concatBytes } from "@intake/core/reading";
import { counted } from "@intake/core/wording";
import { NONE, OPEN, XmlScanner } from "../xml/scanner.js";
import type { ZipArchive } from "./archive.js";
import type { ZipEntry } from "./directory.js";

const DEEPEST = 100;
/** A browser can inflate with no pause in which to paint, so one is made after this many bytes. */
const TURN_BYTES = 256 * 1024;

/** The XML parts in a workbook's zip archive. Their names have no letter case. */
export class Package {
  readonly name: string;
  private readonly parts: Map<string, ZipEntry>;

  constructor(private readonly zip: ZipArchive) {
    this.name = zip.file.name;
    this.parts = new Map(zip.entries.map((entry) => [entry.name.toLowerCase().replace(/^\//, ""), entry]));
  }

  has(part: string): boolean {
    return this.parts.has(part.toLowerCase());
  }

  async *bytes(part: string): AsyncGenerator<Uint8Array> {
    const entry = this.parts.get(part.toLowerCase());
    if (!entry) throw new Error(`${part} is missing`);
    this.zip.admit(entry, "workbook_too_large");
    let sinceTurn = 0;
    for await (const chunk of this.zip.bytes(entry)) {
      yield chunk;
      sinceTurn += chunk.length;
      if (sinceTurn < TURN_BYTES) continue;
      sinceTurn = 0;
      await nextTurn();
    }
  }

  /**
   * A part in stretches, each of which the caller scans to its end. `recordDepth` is how many elements are around a row
   * or a text, whose size is limited.
   */
  async *stretches(part: string, recordDepth: () => number): AsyncGenerator<XmlScanner> {
    const { recordBytes } = this.zip.file.limits;
    const open: string[] = [];
    // One buffer serves all stretches, since fresh ones would keep the garbage collector busy.
    let buffer = allocate(0);
    let [left, filled, inRecord] = [0, 0, 0];
    for await (const chunk of this.bytes(part)) {
      if (filled + chunk.length > buffer.length) buffer = concatBytes([buffer, allocate(buffer.length + chunk.length)]);
      buffer.set(chunk, filled);
      filled += chunk.length;
      // A long token is scanned again only once the bytes have doubled, which keeps the time linear.
      if (filled < 2 * left) continue;
      const xml = new XmlScanner(buffer.subarray(0, filled), open);
      yield xml;
      buffer.copyWithin(0, xml.at, filled);
      filled -= xml.at;
      left = filled;
      inRecord = xml.shallowest <= recordDepth() ? 0 : inRecord + xml.at;
      if (open.length > DEEPEST) throw new Error(`${part} nests too deep`);
      if (inRecord + left > recordBytes) {
        const message = `${this.name} has a row or text of more than ${counted(recordBytes, "byte")}. If you trust it, raise \`limits.recordBytes\`.`;
        throw new IntakeError("record_too_large", message);
      }
    }
    yield new XmlScanner(buffer.subarray(0, filled), open);
    if (open.length > 0) throw new Error(`${part} ends too soon`);
  }

  /** Shows each element of a part to `visit`, as it opens. */
  async elements(part: string, visit: (xml: XmlScanner) => void): Promise<void> {
    for await (const xml of this.stretches(part, () => 2)) {
      for (let token = xml.next(); token !== NONE; token = xml.next()) if (token === OPEN) visit(xml);
    }
  }
}
