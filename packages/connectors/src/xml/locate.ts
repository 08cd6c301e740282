import type { FormatInput, Problem, Want } from "@intake/core";
import { innerExtension, type TextCursor } from "@intake/core/formats";
import { recordsNotFound, refuseWrongFile, severalLists } from "@intake/core/reading";
import { quoteList } from "@intake/core/wording";
import { candidates, isEntries, isHollow, leftOut, loneRecord, namesBranch, outerLists } from "./choose-element.js";
import { Column, slotOf } from "./columns.js";
import type { Name } from "./namespaces.js";
import { type Branch, type Outline, outlineOf } from "./outline.js";
import type { XmlLayout } from "./records.js";

/** The records are looked for in this much of the file, and in more only while none show. */
const SURVEY_BYTES = 2 * 1024 * 1024;

/** With nothing that repeats and another name than .xml, a document is more likely a server's error than a record. */
function onlyRecord({ name, options, bytes, first }: FormatInput, outline: Outline, want: Want): Branch {
  const isMeant = options.format !== undefined || (bytes.extension ?? innerExtension(name)) === "xml";
  if (!isMeant && outerLists(outline).length === 0) refuseWrongFile(name, first, false);
  const record = want.scoreHeader ? undefined : loneRecord(outline);
  if (record) return record;
  throw recordsNotFound(name, outerLists(outline));
}

/** Where the records of one XML file are. */
export class RecordPlace {
  private constructor(
    private readonly source: string,
    private readonly want: Want,
    /** The path that an option or the Table gave. */
    private readonly named: string | undefined,
    private readonly survey: Outline,
    /** The records' branches in the survey. A named path may have several, or none. */
    private readonly chosen: Branch[],
  ) {}

  /** Looks ahead of the cursor until the records show. */
  static async find(file: FormatInput, cursor: TextCursor, want: Want): Promise<RecordPlace> {
    const named = file.options.records ?? want.records;
    for (let size = SURVEY_BYTES; ; size *= 8) {
      const { bytes, final } = await cursor.peek(size);
      const outline = outlineOf(bytes, file.limits.jsonDepth);
      const found =
        named === undefined ? candidates(outline, want) : outline.branches.filter((it) => namesBranch(named, it));
      if (named === undefined && found.length > 1) throw severalLists(file.name, found);
      const isSure = named === undefined ? found[0]?.repeats : found.length > 0;
      if (!isSure && !final && size < file.limits.recordBytes) continue;
      if (found.length === 0 && named === undefined && !isHollow(outline)) found.push(onlyRecord(file, outline, want));
      // Records of one path are the same records, in whatever namespace.
      const chosen = named === undefined ? outline.branches.filter(({ path }) => path === found[0]?.path) : found;
      return new RecordPlace(file.name, want, named, outline, chosen);
    }
  }

  isRecord(branch: Branch): boolean {
    return this.named === undefined ? branch.path === this.chosen[0]?.path : namesBranch(this.named, branch);
  }

  /** Whether the records lie right within a branch. */
  isAround({ path }: Branch): boolean {
    return this.chosen.some(({ parent }) => parent?.path === path);
  }

  /** The column of each element within the surveyed records. Names that clash anywhere in them are settled together. */
  private columnsWithin(parents: readonly Branch[], column: Column): [Branch, Column][] {
    const children = parents.flatMap((it) => [...it.children.values()]);
    const slots = new Map<string, Map<string, Name>>();
    for (const name of [...parents.flatMap((it) => [...it.attributes.values()]), ...children.map(({ tag }) => tag)]) {
      const rivals = slots.get(slotOf(name)) ?? new Map();
      if (!rivals.has(name.space)) slots.set(slotOf(name), rivals.set(name.space, name));
    }
    for (const rivals of slots.values()) column.settle([...rivals.keys()].sort().map((it) => rivals.get(it) as Name));
    const groups = new Map<Column, Branch[]>();
    for (const child of children) {
      const inner = column.of(child.tag);
      if (!groups.get(inner)?.push(child)) groups.set(inner, [child]);
    }
    return [...groups].flatMap(([inner, branches]) => [
      ...branches.map((it): [Branch, Column] => [it, inner]),
      ...this.columnsWithin(branches, inner),
    ]);
  }

  /** The record's own children that a text field takes or, with no Table, that have text around elements somewhere. */
  private textsAmong(all: readonly [Branch, Column][]): string[] {
    const { source, want, chosen } = this;
    const own = all.filter(([{ parent }]) => chosen.includes(parent as Branch));
    const headers = [...new Set(own.map(([, { key }]) => key))];
    const layout = { source, format: "xml", headers };
    if (want.isText) return headers.filter((_, i) => want.isText?.(i, layout));
    return [...new Set(own.flatMap(([{ isMixed, repeats }, { key }]) => (isMixed && !repeats ? [key] : [])))];
  }

  /**
   * A Table makes its own list of a lone element, so one record's repeat must not change the others. It cannot do that
   * for text with attributes, which is an object only in a list, so that is one where it often repeats.
   */
  private isList({ repeats, hasText, attributes, count, parent }: Branch): boolean {
    if (!repeats || !this.want.scoreHeader) return repeats;
    return hasText && attributes.size > 0 && count > (parent?.count ?? 0) + 1;
  }

  /** The survey settles what the cells are called and which are lists, so that every record has the same shape. */
  settle(): { layout: XmlLayout; columns: Column } {
    const { source, want, chosen } = this;
    const [first] = chosen;
    const records = this.named ?? first?.path;
    const names: Record<string, string> = {};
    const columns = Column.ofRecord(source, names, (header) => !!want.scoreHeader?.([header]));
    const all = this.columnsWithin(chosen, columns);
    const pathsWhere = (test: (branch: Branch) => boolean): string[] =>
      all.filter(([branch]) => test(branch)).map(([, { path }]) => path);
    const lists = [...new Set([...(want.lists ?? []), ...pathsWhere((it) => this.isList(it))])];
    const valued = pathsWhere(({ hasText, attributes }) => hasText && attributes.size > 0);
    const texts = this.textsAmong(all);
    const namespaces = first?.parent?.tag.namespaces ?? {};
    const pins = { ...(records !== undefined && { records }), ...(lists.length > 0 && { lists }) };
    const findings = { pins, doubts: first ? leftOut(first, this.survey) : [] };
    const layout = {
      source,
      format: "xml",
      markup: true,
      ...pins,
      ...(valued.length > 0 && { valued }),
      ...(texts.length > 0 && { texts }),
      names: { ...names },
      namespaces,
      findings,
    };
    return { layout, columns };
  }

  /** Whether the element that would hold the named records is there, with nothing in it or as a statement of a day with no entries. */
  private hasEmptyList({ branches }: Outline): boolean {
    const around = this.named?.replace(/[./][^./]*$/, "");
    const isEmpty = (it: Branch): boolean =>
      (it.children.size === 0 && !it.hasText) || isEntries(`${it.path}${this.named?.slice(around?.length)}`);
    return !!around && branches.some((it) => isEmpty(it) && namesBranch(around, it));
  }

  /**
   * Judges the whole file by the outline of all but its `count` records. It throws if the records were not there, or if
   * others were too. Where the path was named, it only warns of others, and only of those in the same list.
   */
  judge(rest: Outline, count: number): (Problem & { line: number })[] {
    const { source, named } = this;
    const [chosen] = this.chosen;
    if (count === 0 && !isHollow(rest) && !this.hasEmptyList(rest))
      throw recordsNotFound(source, outerLists(rest), named);
    if (!chosen) return [];
    const others = rest.branches.filter((it) => it.count > 0 && !`${chosen.path}.`.startsWith(`${it.path}.`));
    const rivals = candidates({ branches: [chosen, ...others] }, this.want).filter((it) => it !== chosen);
    if (named === undefined && rivals.length > 0)
      throw severalLists(source, [Object.assign(chosen, { count }), ...rivals]);
    const beside = isEntries(chosen.path) ? [] : rivals.filter(({ parent }) => parent && this.isAround(parent));
    const message = `The ${quoteList(beside.map(({ name }) => name))} elements beside the records look like records too, and were left out.`;
    return beside.length > 0 ? [{ code: "elements_left_out", message, line: beside[0].line }] : [];
  }
}
