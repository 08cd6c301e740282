import type { RawRecord } from "@intake/core";
import { setOwn } from "@intake/core/formats";
import { utf8Text } from "@intake/core/reading";
import { CLOSE, NONE, OPEN, XmlFault, type XmlScanner } from "./scanner.js";

/** What one element cannot show by itself, and so is settled from the head of the file. Paths start below the record. */
export interface XmlShape {
  /** The elements that repeat, and so are a list also where there is only one. */
  readonly lists?: readonly string[];
  /** The elements that hold text beside attributes, and so are an empty cell, and no object, where they have none. */
  readonly valued?: string[];
}

const MOST_ALIKE = 20;

export class TooDeep extends Error {}

interface Content {
  /** Its attributes and children, if it has any. */
  cells: RawRecord | undefined;
  text: string;
  /** It holds no elements, or holds them within text, as a description with `<b>` in it does. */
  isLeaf: boolean;
}

/** Namespaces and the attributes of XML Schema are about the document, and are no data. */
export const isData = (attribute: string): boolean =>
  !/^(?:xmlns$|xmlns:|xsi:(?!type$)|xml:space$)|:nil$/.test(attribute);

export const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Sets a cell without losing another of the same name, as two attributes with different prefixes have. */
function putApart(cells: RawRecord, key: string, value: unknown): void {
  let free = key;
  for (let use = 2; Object.hasOwn(cells, free); use++) {
    if (use > MOST_ALIKE) throw new XmlFault("an element has one attribute many times");
    free = `${key}_${use}`;
  }
  setOwn(cells, free, value);
}

/** Turns elements into cells. */
export class CellReader {
  private readonly lists: Set<string>;
  private readonly valued: Set<string>;

  constructor(
    shape: XmlShape,
    private readonly deepest: number,
  ) {
    this.lists = new Set(shape.lists);
    this.valued = new Set(shape.valued);
  }

  /** The record whose element the scanner has just opened. Undefined if it does not close in these bytes. */
  record(xml: XmlScanner): RawRecord | undefined {
    const { name } = xml;
    const content = this.content(xml, "", 1);
    if (!content) return undefined;
    const { cells = {}, text, isLeaf } = content;
    if (isLeaf && text.trim() !== "") putApart(cells, name, text);
    return cells;
  }

  private content(xml: XmlScanner, prefix: string, depth: number): Content | undefined {
    if (depth > this.deepest) throw new TooDeep();
    const attributes = xml.hasAttributes ? xml.attributes().filter(([name]) => isData(name)) : undefined;
    const start = xml.at;
    let own: RawRecord | undefined;
    if (attributes?.length) {
      own = {};
      for (const [name, value] of attributes) putApart(own, unprefixed(name), value);
    }
    let children: RawRecord | undefined;
    let text = "";
    for (let token = xml.next(); token !== CLOSE; token = xml.next()) {
      if (token === NONE) return undefined;
      if (token !== OPEN) text += children && xml.isBlank() ? "" : xml.text();
      else {
        children ??= {};
        const { name } = xml;
        const path = prefix + name;
        const child = this.content(xml, `${path}.`, depth + 1);
        if (!child) return undefined;
        this.add(children, name, path, child);
      }
    }
    if (!children) return { cells: own, text, isLeaf: true };
    if (text.trim() !== "") return { cells: own, text: utf8Text(xml.bytes, start, xml.start), isLeaf: true };
    if (!own) return { cells: children, text: "", isLeaf: false };
    for (const key in children) {
      if (Object.hasOwn(own, key)) setOwn(own, `@${key}`, own[key]);
      setOwn(own, key, children[key]);
    }
    return { cells: own, text: "", isLeaf: false };
  }

  private add(parent: RawRecord, name: string, path: string, { cells, text, isLeaf }: Content): void {
    const { lists, valued } = this;
    const isAgain = Object.hasOwn(parent, name);
    const hasText = isLeaf && text !== "" && (!cells || text.trim() !== "");
    const value = hasText ? text : null;
    const isValue = isLeaf && (hasText || !cells || valued.has(path));
    if (!isAgain && !(lists.size > 0 && lists.has(path))) {
      setOwn(parent, name, isValue ? value : cells);
      // The text stays a plain cell, so that it is the same field whether or not it has attributes.
      if (isValue && cells) for (const key in cells) putApart(parent, `${name}.${key}`, cells[key]);
      return;
    }
    if (isValue && cells) putApart(cells, "value", value);
    const before = isAgain ? parent[name] : [];
    const list = Array.isArray(before) ? before : [before];
    list.push(cells ?? value);
    setOwn(parent, name, list);
  }
}
