import type { Layout, Problem, RawRecord, RecordEntry } from "@intake/core";
import { limitsOf, utf8Bytes, utf8Text } from "@intake/core/reading";
import { CellReader, TooDeep } from "./cells.js";
import { Column, type XmlShape } from "./columns.js";
import { Tag } from "./namespaces.js";
import { NONE, OPEN, XmlFault, XmlScanner } from "./scanner.js";

/** A replay reads an edited record by the shape that its file had. */
export type XmlLayout = Layout & XmlShape;

/** Where a record lies in a stretch of bytes, with its cells or what is wrong with it. */
export class Extent {
  line = 0;

  constructor(
    readonly start: number,
    readonly stop: number,
    public cells: RawRecord | undefined,
    public damage?: Problem,
  ) {}
}

export const invalidXml = (cause: string): Problem => ({
  code: "invalid_xml",
  message: `This is not valid XML: ${cause}.`,
});

/** The name in the tag at a place, however broken the rest of it is. It is "" if there is no tag. */
export function tagAt({ latin1 }: XmlScanner, at: number): string {
  return /^<(\/?[^\s<>/]*)/.exec(latin1.slice(at, at + 1000))?.[1] ?? "";
}

/** A broken record ends with its own closing tag, or else before the next record or the end of the list. */
function endOfBroken(xml: XmlScanner, start: number, parent: string | undefined): number | undefined {
  const { latin1 } = xml;
  const tag = tagAt(xml, start);
  for (let at = latin1.indexOf("<", start + 1); at >= 0; at = latin1.indexOf("<", at + 1)) {
    const found = tagAt(xml, at);
    if (found === `/${tag}`) return latin1.indexOf(">", at) + 1 || undefined;
    // A name that the end of the bytes cuts off may be a longer one.
    if ((found === tag || found === `/${parent}`) && at + 1 + found.length < latin1.length) return at;
  }
  return undefined;
}

/** What lies between two places, less the white space around it, as a record that cannot be read. */
export function broken({ bytes }: XmlScanner, from: number, to: number, cause: string): Extent {
  let [start, stop] = [from, to];
  while (bytes[start] <= 0x20) start++;
  while (bytes[stop - 1] <= 0x20) stop--;
  return new Extent(start, stop, undefined, invalidXml(cause));
}

/** Passes over a broken record that starts below `depth` elements. Undefined if its end is not in these bytes. */
export function passBroken(xml: XmlScanner, start: number, depth: number, fault: XmlFault): Extent | undefined {
  const stop = endOfBroken(xml, start, xml.open[depth - 1]);
  xml.moveTo(stop ?? start, depth);
  return stop === undefined ? undefined : broken(xml, start, stop, fault.message);
}

/** The record that the scanner has just opened. If it does not end in these bytes, the scanner goes back to its start. */
export function takeRecord(xml: XmlScanner, tag: Tag, reader: CellReader): Extent | undefined {
  const [start, depth] = [xml.start, xml.open.length - 1];
  try {
    const cells = reader.record(xml, tag);
    if (cells) return new Extent(start, xml.at, cells);
    xml.moveTo(start, depth);
    return undefined;
  } catch (fault) {
    if (fault instanceof XmlFault) return passBroken(xml, start, depth, fault);
    throw fault;
  }
}

/** Counts the lines of a stretch, up to places that only go forward. */
export function lineCounter({ latin1 }: XmlScanner, firstLine: number): (at: number) => number {
  let line = firstLine;
  let end = latin1.indexOf("\n");
  return (at) => {
    for (; end >= 0 && end < at; end = latin1.indexOf("\n", end + 1)) line++;
    return line;
  };
}

/** Reads the text of a quarantined record, which an edit may have made into several. Any fault keeps all of it back. */
export function rawReader(
  layout: XmlLayout,
  columns = Column.ofRecord(layout.source, layout.names && { ...layout.names }),
): (raw: string, line: number) => RecordEntry[] {
  const reader = new CellReader(layout, columns, limitsOf({}).jsonDepth);
  const around = Tag.outermost(layout.namespaces);
  return (raw, line) => {
    const xml = new XmlScanner(utf8Bytes(raw.trimEnd()), []);
    const lineAt = lineCounter(xml, line);
    const entries: RecordEntry[] = [];
    try {
      for (let token = xml.next(); token !== NONE; token = xml.next()) {
        if (token !== OPEN && xml.isBlank()) continue;
        const { start } = xml;
        const cells = token === OPEN ? reader.record(xml, around.child(xml)) : undefined;
        if (!cells) throw new XmlFault("it must be whole elements, each with its closing tag");
        entries.push({ line: lineAt(start), raw: utf8Text(xml.bytes, start, xml.at), cells });
      }
      if (entries.length === 0 || xml.at < xml.bytes.length) throw new XmlFault("it has text outside its element");
      return entries;
    } catch (fault) {
      if (!(fault instanceof XmlFault || fault instanceof TooDeep)) throw fault;
      return [{ line, raw, damage: invalidXml(fault.message || "it nests too deep") }];
    }
  };
}
