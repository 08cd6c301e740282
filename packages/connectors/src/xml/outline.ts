import type { RecordList } from "@intake/core/reading";
import { isData, TooDeep, unprefixed } from "./cells.js";
import { lineCounter, tagAt } from "./records.js";
import { NONE, OPEN, TEXT, XmlFault, XmlScanner } from "./scanner.js";

/** A document whose every element has a name of its own must not fill the memory. */
const MOST_PATHS = 50_000;
/** A survey ends after so many, since each takes long. */
const MOST_FAULTS = 1000;

/** All elements that have one path. */
export class Branch implements RecordList {
  readonly path: string;
  readonly children = new Map<string, Branch>();
  readonly attributes = new Set<string>();
  count = 0;
  /** One parent has several. */
  repeats = false;
  hasText = false;
  /** Which of the parent's elements the last of these was in. */
  lastParent = -1;

  constructor(
    readonly name: string,
    readonly parent: Branch | undefined,
    readonly line: number,
  ) {
    this.path = parent?.parent ? `${parent.path}.${name}` : name;
  }

  /** The names of the cells that it would have as a record. */
  get keys(): string[] {
    const own = this.hasText && this.children.size === 0 ? [this.name] : [];
    return [...this.attributes, ...this.children.keys(), ...own];
  }

  /** It has attributes or children, as a record does. */
  get hasParts(): boolean {
    return this.attributes.size + this.children.size > 0;
  }

  isWithin(other: Branch): boolean {
    return this === other || !!this.parent?.isWithin(other);
  }
}

/** Which elements a document has, and which of them repeat. */
export class Outline {
  /** It holds the root. */
  readonly document = new Branch("", undefined, 1);
  /** Each after its parent. */
  readonly branches: Branch[] = [];
  /** By depth, from the document's own 0. */
  private readonly open = [this.document];

  constructor(private readonly deepest: number) {}

  /** The branch of an element that opens within `depth` others. */
  branch(depth: number, name: string, line: number): Branch {
    const parent = this.open[depth];
    const known = parent.children.get(name);
    if (known) return known;
    const branch = new Branch(name, parent, line);
    if (this.branches.length < MOST_PATHS) parent.children.set(name, this.branches[this.branches.push(branch) - 1]);
    return branch;
  }

  /** Notes the element that the scanner has just opened. */
  enter(xml: XmlScanner, branch: Branch): void {
    const depth = xml.open.length;
    if (depth > this.deepest) throw new TooDeep();
    const { count } = this.open[depth - 1];
    branch.repeats ||= branch.lastParent === count;
    branch.lastParent = count;
    branch.count++;
    this.open[depth] = branch;
    if (xml.hasAttributes && branch.attributes.size < MOST_PATHS)
      for (const name of xml.attributeNames()) if (isData(name)) branch.attributes.add(unprefixed(name));
  }

  /** Notes text that is not blank, and gives the branch that it is in. */
  noteText(xml: XmlScanner): Branch {
    const branch = this.open[xml.open.length];
    branch.hasText = true;
    return branch;
  }
}

/** The outline of a file's first bytes. It steps over faults, since a broken record must not hide the others. */
export function outlineOf(bytes: Uint8Array, deepest: number): Outline {
  const [outline, xml] = [new Outline(deepest), new XmlScanner(bytes, [])];
  const lineAt = lineCounter(xml, 1);
  for (let faults = 0; faults < MOST_FAULTS; faults++) {
    try {
      for (let token = xml.next(); token !== NONE; token = xml.next()) {
        if (token === OPEN) outline.enter(xml, outline.branch(xml.open.length - 1, xml.name, lineAt(xml.start)));
        else if (token === TEXT && !xml.isBlank()) outline.noteText(xml);
      }
      return outline;
    } catch (fault) {
      if (!(fault instanceof XmlFault)) throw fault;
      const tag = tagAt(xml, xml.start);
      const closed = tag.startsWith("/") ? xml.open.lastIndexOf(tag.slice(1)) : -1;
      xml.moveTo(xml.start + 1, closed < 0 ? xml.open.length : closed);
    }
  }
  return outline;
}
