import type { RecordList } from "@intake/core/reading";
import { TooDeep } from "./cells.js";
import { MOST_PATHS } from "./columns.js";
import { type Name, spelled, Tag } from "./namespaces.js";
import { lineCounter, tagAt } from "./records.js";
import { NONE, OPEN, TEXT, XmlFault, XmlScanner } from "./scanner.js";

/** A survey ends after so many, since each takes long. */
const MOST_FAULTS = 1000;

const idOf = ({ local, space }: Name): string => (space ? `${local} ${space}` : local);

/** All elements that have one path, in the same namespaces. */
export class Branch implements RecordList {
  readonly name: string;
  readonly path: string;
  readonly children = new Map<string, Branch>();
  readonly attributes = new Map<string, Name>();
  count = 0;
  /** One parent has several. */
  repeats = false;
  hasText = false;
  /** One of them has both text and elements. */
  isMixed = false;
  /** Which of them last had text, and which a child. */
  lastWithText = -1;
  lastWithChild = -1;
  /** Which of the parent's elements the last of these was in. */
  lastParent = -1;

  constructor(
    /** The first of them. */
    readonly tag: Tag,
    readonly parent: Branch | undefined,
    readonly line: number,
  ) {
    this.name = tag.local;
    this.path = parent?.parent ? `${parent.path}.${this.name}` : this.name;
  }

  /** The names of the cells that it would have as a record, with their prefixes. */
  get keys(): string[] {
    const own = this.hasText && this.children.size === 0 ? [this.name] : [];
    return [...this.attributes.values(), ...[...this.children.values()].map(({ tag }) => tag)].map(spelled).concat(own);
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
  readonly document = new Branch(Tag.outermost(), undefined, 1);
  /** Each after its parent. */
  readonly branches: Branch[] = [];
  /** By depth, from the document's own 0. */
  private readonly open = [this.document];
  private readonly tags = [this.document.tag];

  constructor(private readonly deepest: number) {}

  /** The element that the scanner has just opened. */
  tagOf(xml: XmlScanner): Tag {
    return this.tags[xml.open.length - 1].child(xml);
  }

  /** The branch of an element that opens within `depth` others. */
  branch(depth: number, tag: Tag, line: number): Branch {
    const parent = this.open[depth];
    const known = parent.children.get(idOf(tag));
    if (known) return known;
    const branch = new Branch(tag, parent, line);
    if (this.branches.length < MOST_PATHS)
      parent.children.set(idOf(tag), this.branches[this.branches.push(branch) - 1]);
    return branch;
  }

  /** Notes the element that the scanner has just opened. */
  enter(xml: XmlScanner, tag: Tag, branch: Branch): void {
    const depth = xml.open.length;
    if (depth > this.deepest) throw new TooDeep();
    const parent = this.open[depth - 1];
    const { count } = parent;
    parent.lastWithChild = count;
    parent.isMixed ||= parent.lastWithText === count;
    branch.repeats ||= branch.lastParent === count;
    branch.lastParent = count;
    branch.count++;
    this.open[depth] = branch;
    this.tags[depth] = tag;
    if (branch.attributes.size < MOST_PATHS)
      for (const [name] of tag.attributes)
        if (!branch.attributes.has(idOf(name))) branch.attributes.set(idOf(name), name);
  }

  /** Notes text that is not blank, and gives the branch that it is in. */
  noteText(xml: XmlScanner): Branch {
    const branch = this.open[xml.open.length];
    branch.hasText = true;
    branch.lastWithText = branch.count;
    branch.isMixed ||= branch.lastWithChild === branch.count;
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
        if (token === OPEN) {
          const tag = outline.tagOf(xml);
          outline.enter(xml, tag, outline.branch(xml.open.length - 1, tag, lineAt(xml.start)));
        } else if (token === TEXT && !xml.isBlank()) outline.noteText(xml);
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
