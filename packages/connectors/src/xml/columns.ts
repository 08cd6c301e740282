import { IntakeError } from "@intake/core";
import { quote, quoteList } from "@intake/core/wording";
import { unescapeText } from "../xlsx/text.js";
import { type Name, spelled } from "./namespaces.js";

/** What one element cannot show by itself, and so is settled from the head of the file. Paths start below the record. */
export interface XmlShape {
  /** The elements that repeat, and so are a list also where there is only one. */
  readonly lists?: readonly string[];
  /** The elements that hold text beside attributes, and so are an empty cell, and no object, where they have none. */
  readonly valued?: string[];
  /** The elements that are text, also where they hold only other elements. */
  readonly texts?: string[];
  /** What the cells are called that are in another namespace than their parent, or have not their bare names. */
  readonly names?: Record<string, string>;
  /** The namespaces that are declared around the records, by prefix. */
  readonly namespaces?: Record<string, string>;
}

/** A document whose every element has a name of its own must not fill the memory. */
export const MOST_PATHS = 50_000;
const MOST_RIVALS = 20;

/** What all columns of one file share. */
interface Naming {
  source: string;
  /** Whether a field of the Table answers to a header. */
  isNamed(header: string): boolean;
  names: Record<string, string>;
  /** Only the head's names are known, so another namespace's may have clashed further down. */
  isReplay: boolean;
  /** False for a replay of a quarantine that has no `names`. */
  unescapes: boolean;
  count: number;
}

/** The name that the elements or attributes of one path have as cells, and the columns within them. */
export class Column {
  readonly path: string;
  /** By local name, with `@` before an attribute's, and then by namespace. */
  private readonly inner = new Map<string, Map<string, Column>>();

  private constructor(
    private readonly naming: Naming,
    readonly key: string,
    private readonly name?: Name,
    private readonly parent?: Column,
  ) {
    this.path = parent ? parent.pathOf(key) : "";
  }

  /** The record's own. With no `isNamed`, the `names` are those that an earlier run settled. */
  static ofRecord(source: string, names?: Record<string, string>, isNamed?: Naming["isNamed"]): Column {
    const naming = { source, names: names ?? {}, unescapes: !!names, isReplay: !!names && !isNamed, count: 0 };
    return new Column({ ...naming, isNamed: isNamed ?? (() => false) }, "");
  }

  private pathOf(key: string): string {
    return this.parent ? `${this.path}.${key}` : key;
  }

  /** The column of a name within this one. */
  of(name: Name): Column {
    return this.inner.get(slotOf(name))?.get(name.space) ?? this.settle([name])[0];
  }

  /** Whether the Table may read a cell of this name, by itself or as a part of one that holds it. */
  private isRead(key: string): boolean {
    return this.naming.isNamed(this.pathOf(key)) || !!this.parent?.isRead(this.key);
  }

  /** A name with `_x0020_` undone, unless the Table spells it so. */
  private plain(text: string): string {
    const { unescapes, isNamed } = this.naming;
    return !unescapes || !text.includes("_x") || isNamed(this.pathOf(text)) ? text : unescapeText(text);
  }

  /**
   * Gives columns to names that differ only by namespace, and that have none yet. The bare name goes to the one with no
   * prefix, or else to the only one that the Table does not call by its prefix.
   */
  settle(names: readonly Name[]): Column[] {
    const { naming } = this;
    const known = this.inner.get(slotOf(names[0])) ?? new Map<string, Column>();
    const bare = this.plain(names[0].local);
    const taken = new Set([...known.values()].map(({ key }) => key));
    const all = [...[...known.values()].map(({ name }) => name as Name), ...names];
    if (all.length > MOST_RIVALS) throw this.clash(bare, all);
    const free = all.filter((it) => !it.prefix || !naming.isNamed(this.pathOf(this.plain(spelled(it)))));
    const wanted = naming.isNamed(this.pathOf(bare));
    const holder = [...known.values()].find(({ key }) => key === bare)?.name;
    const unprefixed = free.filter(({ prefix }) => !prefix);
    const owner =
      free.find(({ prefix, space }) => !prefix && !space) ??
      (unprefixed.length === 1 ? unprefixed[0] : undefined) ??
      (free.length === 1 && (all.length === 1 || wanted) ? free[0] : undefined);
    // The records before may have given the bare name to what is now seen to be another column.
    if (holder ? holder !== owner && free.length > 1 && this.isRead(bare) : !owner && free.length > 1 && wanted)
      throw this.clash(bare, free);
    return names.map((name) => {
      const id = `${this.pathOf(slotOf(name))} ${name.space}`;
      const options = [
        name === owner && !(naming.isReplay && name.space) ? bare : "",
        name.prefix && this.plain(spelled(name)),
        `{${name.space}}${bare}`,
      ];
      const key = naming.names[id] ?? (options.find((it) => it && !taken.has(it)) as string);
      taken.add(key);
      const column = new Column(naming, key, name, this);
      if (++naming.count > MOST_PATHS) return column;
      if (name.space || key !== name.local) naming.names[id] = key;
      this.inner.set(slotOf(name), known.set(name.space, column));
      return column;
    });
  }

  private clash(bare: string, names: readonly Name[]): IntakeError {
    const message = `${this.naming.source}: the column ${quote(this.pathOf(bare))} could be any of ${quoteList(names.map(spelled))}, which are in different namespaces. Give each one that has a prefix its exact header in the Table.`;
    return new IntakeError("ambiguous_column", message);
  }
}

export const slotOf = ({ local, isAttribute }: Name): string => (isAttribute ? `@${local}` : local);
