import { type FormatInput, IntakeError, listRecords, type Records, type Want } from "@intake/core";
import { BATCH_BYTES, HEAD_BYTES, rawOf, recordTooLarge, type TextCursor } from "@intake/core/formats";
import { extensionOf, latin1Text, recordsNotFound, refuseWrongFile, severalLists } from "@intake/core/reading";
import { CellReader, TooDeep, type XmlShape } from "./cells.js";
import { candidates, isHollow, leftOut, loneRecord, namesBranch, outerLists } from "./choose-element.js";
import { declaredEncoding } from "./declared-encoding.js";
import { type Branch, Outline, outlineOf } from "./outline.js";
import { type Extent, rawReader, type XmlLayout } from "./records.js";
import { XmlScanner } from "./scanner.js";
import { DocumentWalk } from "./walk.js";

const DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)/;
const EXCEL_2003 = /<(?:\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet/;
/** The records are looked for in this much of the file, and in more only while none show. */
const SURVEY_BYTES = 2 * 1024 * 1024;

/** One XML file on its way to records. */
class XmlReading {
  private readonly named: string | undefined;
  /** The records' branch in the head, where the head has them. */
  private chosen: Branch | undefined;
  private survey: Outline | undefined;

  constructor(
    private readonly file: FormatInput,
    private readonly cursor: TextCursor,
    private readonly want: Want,
  ) {
    this.named = file.options.records ?? want.records;
  }

  private holdsRecords = (branch: Branch): boolean =>
    this.named === undefined ? branch.path === this.chosen?.path : namesBranch(this.named, branch);

  /** Looks ahead until the records show, and gives the bytes that it saw. */
  private async choose(): Promise<Uint8Array> {
    const { file, named, want } = this;
    const { recordBytes, jsonDepth } = file.limits;
    for (let size = SURVEY_BYTES; ; size *= 8) {
      const { bytes, final } = await this.cursor.peek(size);
      const outline = outlineOf(bytes, jsonDepth);
      const found = named === undefined ? candidates(outline, want) : outline.branches.filter(this.holdsRecords);
      if (named === undefined && found.length > 1) throw severalLists(file.name, found);
      const isSure = named === undefined ? found[0]?.repeats : found.length > 0;
      if (!isSure && !final && size < recordBytes) continue;
      this.survey = outline;
      this.chosen =
        found[0] ?? (named === undefined && !isHollow(outline) ? this.onlyRecord(outline, bytes) : undefined);
      return bytes;
    }
  }

  /** With nothing that repeats and another name than .xml, it is more likely a server's error than a record. */
  private onlyRecord(outline: Outline, bytes: Uint8Array): Branch {
    const { name, options, bytes: source } = this.file;
    const isMeant =
      options.format !== undefined || (source.extension ?? extensionOf(name.replace(/\.gz$/i, ""))) === "xml";
    if (!isMeant && outerLists(outline).length === 0) refuseWrongFile(name, bytes, false);
    const record = this.want.scoreHeader ? undefined : loneRecord(outline);
    if (record) return record;
    throw recordsNotFound(name, outerLists(outline));
  }

  private walk(): DocumentWalk {
    return new DocumentWalk(this.file.name, new Outline(this.file.limits.jsonDepth), this.holdsRecords);
  }

  /** Which elements are lists is learned from the first records, so that every record has the same shape. */
  private settle(head: Uint8Array): { layout: XmlLayout; reader: CellReader } {
    const { file, chosen } = this;
    const shape: XmlShape = { lists: new Set(this.want.lists), valued: new Set() };
    const learner = new CellReader(shape, file.limits.jsonDepth, true);
    if (this.walk().records(new XmlScanner(head.subarray(0, HEAD_BYTES), []), learner).length < 2)
      this.walk().records(new XmlScanner(head, []), learner);
    // Only an element with attributes can be taken for an object, and the quarantine stores this list with each record.
    const withAttributes = new Set(
      this.survey?.branches.filter((it) => it.attributes.size > 0).map(({ path }) => path),
    );
    const valued = [...shape.valued].filter((path) => withAttributes.has(`${chosen?.path}.${path}`));
    const [records, lists] = [this.named ?? chosen?.path, [...shape.lists]];
    const pins = { ...(records !== undefined && { records }), ...(lists.length > 0 && { lists }) };
    const findings = { pins, doubts: chosen ? leftOut(chosen) : [] };
    const layout = {
      source: file.name,
      format: "xml",
      markup: true,
      ...pins,
      ...(valued.length > 0 && { valued }),
      findings,
    };
    return { layout, reader: new CellReader({ lists: shape.lists, valued: new Set(valued) }, file.limits.jsonDepth) };
  }

  private batch(layout: XmlLayout, bytes: Uint8Array, extents: (Extent & { line: number })[]): Records {
    const { cursor } = this;
    const { offset } = cursor;
    if (!cursor.isText(bytes.subarray(extents[0]?.start ?? 0, extents.at(-1)?.stop ?? 0))) {
      for (const extent of extents.filter(({ start, stop }) => !cursor.isText(bytes.subarray(start, stop))))
        Object.assign(extent, { cells: undefined, damage: cursor.notText() });
    }
    return {
      ...listRecords(layout, extents),
      size: cursor.size,
      origin(record) {
        const { start, stop, line, cells } = extents[record];
        const raw = rawOf(bytes.subarray(start, stop));
        // It is read again, because a stage may have changed the object that it was given.
        const again = cells && (rawReader(layout)(raw.raw, line)[0].cells ?? cells);
        return { line, byte: offset + start, ...raw, record: again as Extent["cells"] };
      },
    };
  }

  /** What the whole file shows, once it has been read: that the records were not there, or that others were too. */
  private judge({ outline }: DocumentWalk, count: number): void {
    const { file, named, chosen, want } = this;
    if (count === 0 && !isHollow(outline) && !this.hasEmptyList(outline))
      throw recordsNotFound(file.name, outerLists(outline), named);
    if (named !== undefined || !chosen) return;
    const isApart = ({ path }: Branch): boolean => !`${chosen.path}.`.startsWith(`${path}.`);
    const others = outline.branches.filter(isApart);
    const rivals = candidates({ branches: [chosen, ...others] }, want).filter((it) => it !== chosen);
    if (rivals.length > 0) throw severalLists(file.name, [Object.assign(chosen, { count }), ...rivals]);
  }

  /** Whether the element that would hold the named records is there, with nothing in it. */
  private hasEmptyList({ branches }: Outline): boolean {
    const around = this.named?.replace(/[./][^./]*$/, "");
    return !!around && branches.some((it) => it.children.size === 0 && !it.hasText && namesBranch(around, it));
  }

  async *batches(): AsyncGenerator<Records> {
    const { cursor } = this;
    const { name, limits } = this.file;
    const { layout, reader } = this.settle(await this.choose());
    const [walk, open]: [DocumentWalk, string[]] = [this.walk(), []];
    for (let [size, count] = [HEAD_BYTES, 0]; ; ) {
      const { bytes, final } = await cursor.peek(size);
      const xml = new XmlScanner(bytes, open);
      const extents = walk.records(xml, reader);
      const large = extents.find(({ start, stop }) => stop - start > limits.recordBytes);
      if (large || (xml.at === 0 && !final && size > limits.recordBytes))
        throw recordTooLarge(name, large?.line ?? walk.line, limits.recordBytes);
      count += extents.length;
      if (final && (open.length > 0 || /[^\s\0\cZ]/.test(xml.latin1.slice(xml.at)))) {
        const message = `${name}:${walk.line}: the XML never closes. The file is cut short, or a closing tag is missing.`;
        throw new IntakeError("cut_short", message);
      }
      if (final) this.judge(walk, count);
      const batch = extents.length > 0 || final ? this.batch(layout, bytes, extents) : undefined;
      cursor.skip(xml.at);
      if (batch) yield { ...batch, end: { byte: cursor.offset, line: walk.line } };
      if (final) return;
      size = xml.at === 0 ? Math.min(size * 4, limits.recordBytes + 2) : count > 0 ? BATCH_BYTES : HEAD_BYTES;
    }
  }
}

/** Reads the repeated element of an XML document as records, without holding the document. */
export async function* readXml(file: FormatInput, want: Want): AsyncGenerator<Records> {
  const { name, limits } = file;
  const cursor = await file.text(declaredEncoding(file.first, DECLARATION));
  const { bytes, final } = await cursor.peek(4096);
  const start = latin1Text(bytes);
  if (!/^\s*</.test(start)) {
    refuseWrongFile(name, bytes, final);
    throw new IntakeError("wrong_format", `${name} is not XML. If it is CSV, add --input-format csv.`);
  }
  if (EXCEL_2003.test(start))
    throw new IntakeError("wrong_format", `${name} is a workbook in Excel 2003's XML format. Save it as .xlsx or CSV.`);
  try {
    yield* new XmlReading(file, cursor, want).batches();
  } catch (cause) {
    if (!(cause instanceof TooDeep)) throw cause;
    const message = `${name} nests deeper than ${limits.jsonDepth} levels. If that is right, raise --max-json-depth (limits.jsonDepth).`;
    throw new IntakeError("too_deep", message);
  }
}
