import type { RawRecord } from "@intake/core";
import { setOwn } from "@intake/core/formats";
import { utf8Text } from "@intake/core/reading";
import type { Column, XmlShape } from "./columns.js";
import type { Tag } from "./namespaces.js";
import { CLOSE, NONE, OPEN, XmlFault, type XmlScanner } from "./scanner.js";

const MOST_ALIKE = 20;

export class TooDeep extends Error {}

interface Content {
  /** Its attributes and children, if it has any. */
  cells: RawRecord | undefined;
  text: string;
  /** It holds no elements, or holds them within text, as a description with `<b>` in it does. */
  isLeaf: boolean;
}

/** A CDATA section, in which nothing is a comment, or else a comment or an instruction. */
const ASIDE = /(<!\[CDATA\[.*?\]\]>)|<!--.*?-->|<\?.*?\?>/gs;

/** Sets a cell without losing another of the same name. */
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
  private readonly texts: Set<string>;

  constructor(
    shape: XmlShape,
    private readonly columns: Column,
    private readonly deepest: number,
  ) {
    this.lists = new Set(shape.lists);
    this.valued = new Set(shape.valued);
    this.texts = new Set(shape.texts);
  }

  /** The record whose element the scanner has just opened. Undefined if it does not close in these bytes. */
  record(xml: XmlScanner, tag: Tag): RawRecord | undefined {
    const content = this.content(xml, tag, this.columns, 1);
    if (!content) return undefined;
    const { cells = {}, text, isLeaf } = content;
    if (isLeaf && text.trim() !== "") putApart(cells, tag.local, text);
    return cells;
  }

  private content(xml: XmlScanner, tag: Tag, column: Column, depth: number): Content | undefined {
    if (depth > this.deepest) throw new TooDeep();
    const start = xml.at;
    let own: RawRecord | undefined;
    if (tag.attributes.length > 0) {
      own = {};
      for (const [name, place] of tag.attributes) putApart(own, column.of(name).key, xml.attributeAt(place));
    }
    let children: RawRecord | undefined;
    let text = "";
    for (let token = xml.next(); token !== CLOSE; token = xml.next()) {
      if (token === NONE) return undefined;
      if (token !== OPEN) text += children && xml.isBlank() ? "" : xml.text();
      else {
        children ??= {};
        const inner = tag.child(xml);
        const its = column.of(inner);
        const child = this.content(xml, inner, its, depth + 1);
        if (!child) return undefined;
        this.add(children, its, child);
      }
    }
    if (!children) return { cells: own, text, isLeaf: true };
    if (text.trim() !== "" || this.texts.has(column.path))
      return { cells: own, text: utf8Text(xml.bytes, start, xml.start).replace(ASIDE, "$1"), isLeaf: true };
    if (!own) return { cells: children, text: "", isLeaf: false };
    for (const key in children) {
      if (Object.hasOwn(own, key)) setOwn(own, `@${key}`, own[key]);
      setOwn(own, key, children[key]);
    }
    return { cells: own, text: "", isLeaf: false };
  }

  private add(parent: RawRecord, { key: name, path }: Column, { cells, text, isLeaf }: Content): void {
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
