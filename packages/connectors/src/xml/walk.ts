import { IntakeError } from "@intake/core";
import { type CellReader, unprefixed } from "./cells.js";
import type { Branch, Outline } from "./outline.js";
import { type Extent, invalidXml, lineCounter, passBroken, tagAt, takeRecord } from "./records.js";
import { DOCTYPE, NONE, OPEN, TEXT, XmlFault, type XmlScanner } from "./scanner.js";

/** An entity whose text has an entity in it, as each of an entity bomb's does. */
const NESTED_ENTITY = /<!ENTITY\s[^"'<]*(?:"[^"]*?|'[^']*?)[&%](?!#|(?:amp|lt|gt|quot|apos);)[\w.:-]{1,200};/;

/** Goes through a document stretch by stretch, takes out its records, and keeps the outline of all else. */
export class DocumentWalk {
  /** The line that the next stretch starts on. */
  line = 1;
  private readonly verdicts = new WeakMap<Branch, boolean>();

  constructor(
    private readonly source: string,
    readonly outline: Outline,
    private readonly holdsRecords: (branch: Branch) => boolean,
  ) {}

  private isRecord(branch: Branch): boolean {
    if (!this.verdicts.has(branch)) this.verdicts.set(branch, this.holdsRecords(branch));
    return this.verdicts.get(branch) as boolean;
  }

  /** The whole records in a stretch. The scanner is left at the first thing that the stretch cuts off. */
  records(xml: XmlScanner, reader: CellReader): (Extent & { line: number })[] {
    const lineAt = lineCounter(xml, this.line);
    const found: (Extent & { line: number })[] = [];
    for (;;) {
      const extent = this.nextRecord(xml, reader, lineAt);
      if (!extent) break;
      found.push({
        start: extent.start,
        stop: extent.stop,
        cells: extent.cells,
        damage: extent.damage,
        line: lineAt(extent.start),
      });
    }
    this.line = lineAt(xml.at);
    return found;
  }

  private nextRecord(xml: XmlScanner, reader: CellReader, lineAt: (at: number) => number): Extent | undefined {
    const { outline } = this;
    try {
      for (let token = xml.next(); token !== NONE; token = xml.next()) {
        if (token === OPEN) {
          const branch = outline.branch(xml.open.length - 1, xml.name, lineAt(xml.start));
          if (this.isRecord(branch)) return takeRecord(xml, reader);
          outline.enter(xml, branch);
        } else if (token === TEXT) {
          if (xml.open.length === 0 && !xml.isBlank()) throw new XmlFault("it has text outside its root element");
          outline.noteText(xml);
        } else if (token === DOCTYPE) this.refuseBomb(xml.latin1.slice(xml.start, xml.at));
      }
      return undefined;
    } catch (fault) {
      if (!(fault instanceof XmlFault)) throw fault;
      const { start, open } = xml;
      // A record's own opening tag may be what is broken.
      const tag = tagAt(xml, start);
      const branch = /^\w/.test(tag) && outline.branch(open.length, unprefixed(tag), lineAt(start));
      if (branch && this.isRecord(branch)) return passBroken(xml, start, open.length, fault);
      const { code, message } = invalidXml(fault.message);
      throw new IntakeError(code, `${this.source}:${lineAt(start)}: ${message} Mend that line, or get the file again.`);
    }
  }

  private refuseBomb(doctype: string): void {
    if (!NESTED_ENTITY.test(doctype)) return;
    const message = `${this.source} defines entities in terms of one another, and Intake expands none. Ask for the file with its text written out.`;
    throw new IntakeError("invalid_xml", message);
  }
}
