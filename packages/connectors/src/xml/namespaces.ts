import { utf8Text } from "@intake/core/reading";
import type { XmlScanner } from "./scanner.js";

/** The name of an element or an attribute. */
export interface Name {
  local: string;
  prefix: string;
  /** Its namespace, or "" for that of the element that holds it, so that records in two namespaces have the same cells. */
  space: string;
  isAttribute?: boolean;
}

/** The namespaces that an element has declared, by prefix, and those around it. */
interface Declared {
  own: Map<string, string>;
  outer: Declared | undefined;
}

/** Namespaces and the attributes of XML Schema are about the document, and are no data. */
const isData = (attribute: string): boolean => !/^(?:xmlns$|xmlns:|xsi:(?!type$)|xml:space$)|:nil$/.test(attribute);

export const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

export const spelled = ({ prefix, local }: Name): string => (prefix ? `${prefix}:${local}` : local);

/** A prefix that is not declared stands for itself. */
function uriOf(declared: Declared | undefined, prefix: string): string {
  return declared ? (declared.own.get(prefix) ?? uriOf(declared.outer, prefix)) : prefix;
}

/** A namespace only tells names apart, so a bare `&` in one need not fail a file. */
function uriAt(xml: XmlScanner, place: number): string {
  try {
    return xml.attributeAt(place);
  } catch {
    return xml.attributeNames()[place];
  }
}

const NO_ATTRIBUTES: [Name, number][] = [];

/** An element that has just opened, with its names resolved. */
export class Tag implements Name {
  local = "";
  prefix = "";
  space = "";
  /** Those that are data, each with its place among all. */
  attributes = NO_ATTRIBUTES;
  private uri = "";
  private declared: Declared | undefined;

  /** What stands around a document or, given the `namespaces` in force there, around a record. */
  static outermost(namespaces: Record<string, string> = {}): Tag {
    return Object.assign(new Tag(), { declared: { own: new Map(Object.entries(namespaces)), outer: undefined } });
  }

  /** The element that the scanner has just opened within this one. */
  child(xml: XmlScanner): Tag {
    const tag = new Tag();
    const whole = xml.open[xml.open.length - 1];
    const colon = whole === xml.name ? -1 : whole.lastIndexOf(":");
    tag.local = xml.name;
    if (colon > 0) tag.prefix = utf8Text(xml.bytes, xml.start + 1, xml.start + 1 + colon);
    tag.declared = this.declared;
    if (xml.hasAttributes) tag.readAttributes(xml);
    const isSame = tag.declared === this.declared && tag.prefix === this.prefix;
    tag.uri = isSame && this.local ? this.uri : uriOf(tag.declared, tag.prefix);
    // Many programs write xmlns="" by mistake, and mean nothing by it.
    if (tag.uri !== this.uri && (tag.uri || this.prefix)) tag.space = tag.uri || "none";
    return tag;
  }

  private readAttributes(xml: XmlScanner): void {
    const names = xml.attributeNames();
    let own: Map<string, string> | undefined;
    for (const [i, name] of names.entries()) {
      if (name !== "xmlns" && !name.startsWith("xmlns:")) continue;
      own ??= new Map();
      own.set(name.slice("xmlns:".length), uriAt(xml, i));
    }
    if (own) this.declared = { own, outer: this.declared };
    this.attributes = [];
    for (const [i, name] of names.entries()) {
      if (!isData(name)) continue;
      const prefix = name.slice(0, Math.max(0, name.indexOf(":")));
      const space = prefix && uriOf(this.declared, prefix);
      this.attributes.push([{ local: unprefixed(name), prefix, space, isAttribute: true }, i]);
    }
  }

  /** All that are in force here. */
  get namespaces(): Record<string, string> {
    const all: [string, string][][] = [];
    for (let it = this.declared; it; it = it.outer) all.unshift([...it.own]);
    return Object.fromEntries(all.flat());
  }
}
