import { IntakeError } from "@intake/core";
import type { CellReader } from "./cells.js";
import type { RecordPlace } from "./locate.js";
import { Tag, unprefixed } from "./namespaces.js";
import type { Branch, Outline } from "./outline.js";
import { broken, type Extent, invalidXml, lineCounter, passBroken, tagAt, takeRecord } from "./records.js";
import { DOCTYPE, NONE, OPEN, TEXT, XmlFault, type XmlScanner } from "./scanner.js";

/** An entity whose text has an entity in it, as each of an entity bomb's does. */
const NESTED_ENTITY = /<!ENTITY\s[^"'<]*(?:"[^"]*?|'[^']*?)[&%](?!#|(?:amp|lt|gt|quot|apos);)[\w.:-]{1,200};/;
const OUTSIDE = "it has text outside its root element";

/** Goes through a document stretch by stretch, takes out its records, and keeps the outline of all else. */
export class DocumentWalk {
  /** The line that the next stretch starts on. */
  line = 1;
  private readonly verdicts = new WeakMap<Branch, boolean>();

  constructor(
    private readonly source: string,
    private readonly place: RecordPlace,
    readonly outline: Outline,
    private readonly reader: CellReader,
  ) {}

  private isRecord(branch: Branch): boolean {
    if (!this.verdicts.has(branch)) this.verdicts.set(branch, this.place.isRecord(branch));
    return this.verdicts.get(branch) as boolean;
  }

  private invalid(line: number, cause: string): IntakeError {
    const { code, message } = invalidXml(cause);
    return new IntakeError(code, `${this.source}:${line}: ${message} Mend that line, or get the file again.`);
  }

  /** The whole records in a stretch. The scanner is left at the first thing that the stretch cuts off. */
  records(xml: XmlScanner, final: boolean): Extent[] {
    const lineAt = lineCounter(xml, this.line);
    const found: Extent[] = [];
    for (let extent = this.next(xml, lineAt); extent; extent = this.next(xml, lineAt)) {
      extent.line = lineAt(extent.start);
      found.push(extent);
    }
    this.line = lineAt(xml.at);
    const [rest] = (final && /[^\s\0\cZ]/.exec(xml.latin1.slice(xml.at))) || [];
    if (rest === "<" || (final && xml.open.length > 0)) {
      const message = `${this.source}:${this.line}: the XML never closes. The file is cut short, or a closing tag is missing.`;
      throw new IntakeError("cut_short", message);
    }
    if (rest) throw this.invalid(this.line, OUTSIDE);
    return found;
  }

  private next(xml: XmlScanner, lineAt: (at: number) => number): Extent | undefined {
    const { outline } = this;
    try {
      for (let token = xml.next(); token !== NONE; token = xml.next()) {
        if (token === OPEN) {
          const tag = outline.tagOf(xml);
          const branch = outline.branch(xml.open.length - 1, tag, lineAt(xml.start));
          if (this.isRecord(branch)) return takeRecord(xml, tag, this.reader);
          outline.enter(xml, tag, branch);
        } else if (token === TEXT && !xml.isBlank()) {
          if (xml.open.length === 0) throw this.invalid(lineAt(xml.start), OUTSIDE);
          // Text among the records may be one that has lost a bracket.
          if (this.place.isAround(outline.noteText(xml)))
            return broken(xml, xml.start, xml.at, "it is text between the records");
        } else if (token === DOCTYPE) this.refuseBomb(xml.latin1.slice(xml.start, xml.at));
      }
      return undefined;
    } catch (fault) {
      if (!(fault instanceof XmlFault)) throw fault;
      const { start, open } = xml;
      // A record's own opening tag may be what is broken.
      const tag = tagAt(xml, start);
      const branch =
        /^\w/.test(tag) &&
        outline.branch(open.length, Object.assign(new Tag(), { local: unprefixed(tag) }), lineAt(start));
      if (branch && this.isRecord(branch)) return passBroken(xml, start, open.length, fault);
      throw this.invalid(lineAt(start), fault.message);
    }
  }

  private refuseBomb(doctype: string): void {
    if (!NESTED_ENTITY.test(doctype)) return;
    const message = `${this.source} defines entities in terms of one another, and Intake expands none. Ask for the file with its text written out.`;
    throw new IntakeError("invalid_xml", message);
  }
}
