import { isPlainObject } from "@intake/core/cells";
import { toJson } from "@intake/core/wording";
import type { SchemaTree } from "hyparquet";
import { conversionOf, parsersOf } from "./exact-values.js";
import { Leaf } from "./leaf.js";
import type { Decoders } from "./library.js";

/** Gives a field's value in the next row. */
export type ReadValue = () => unknown;

/** Where in the schema a field lies: its ancestors, and the levels that they add up to. */
interface Above {
  path: SchemaTree[];
  definition: number;
  repetition: number;
}

const isRepeated = (node: SchemaTree): boolean => node.element.repetition_type === "REPEATED";

const kindOf = ({ element }: SchemaTree): string | undefined => element.logical_type?.type ?? element.converted_type;

/**
 * Whether a list's repeated group only wraps the item. In the older layout of two levels it is the item, which the format's
 * rules for backward compatibility tell by its fields and its name.
 */
function isWrapper({ element, children }: SchemaTree, list: SchemaTree): boolean {
  const { name } = element;
  return children.length === 1 && !isRepeated(children[0]) && name !== "array" && name !== `${list.element.name}_tuple`;
}

/** Where two keys would be one, the map stays a list of its entries, so that no value is lost. */
function mapOf(entries: [unknown, unknown][]): object {
  const map = Object.fromEntries(
    entries.map(([key, value = null]) => [isPlainObject(key) || Array.isArray(key) ? toJson(key) : String(key), value]),
  );
  return Object.keys(map).length === entries.length ? map : entries.map(([key, value]) => ({ key, value }));
}

/** Puts nested values together from their columns' entries. */
export class Assembler {
  /** In the order of a row group's columns. */
  readonly leaves: Leaf[] = [];

  /** With `exact`, numbers keep the places that they were stored with. */
  constructor(
    private readonly library: Decoders,
    private readonly exact: boolean,
  ) {}

  /** `content` reads what is inside a field that is there. */
  field(
    node: SchemaTree,
    { path, definition, repetition }: Above = { path: [], definition: 0, repetition: 0 },
    content = (inside: Above): ReadValue => this.content(node, inside),
  ): ReadValue {
    const required = node.element.repetition_type === "REQUIRED";
    const present = definition + Number(!required);
    const again = repetition + Number(isRepeated(node));
    const start = this.leaves.length;
    const read = content({ path: [...path, node], definition: present, repetition: again });
    const leaves = this.leaves.slice(start);
    const [first] = leaves;
    if (path.length === 0 && node.children.length === 0 && !isRepeated(node)) return () => first.takeOrNull();
    if (required) return read;
    const absent = (): boolean => {
      if (first.definition >= present) return false;
      for (const leaf of leaves) leaf.skip();
      return true;
    };
    if (!isRepeated(node)) return () => (absent() ? null : read());
    return () => {
      if (absent()) return [];
      const items = [read()];
      while (first.repetition === again) items.push(read());
      return items;
    };
  }

  private content(node: SchemaTree, inside: Above): ReadValue {
    const { element, children } = node;
    if (children.length === 0) {
      const levels = { mostDefinition: inside.definition, mostRepetition: inside.repetition };
      const leaf = new Leaf({ element, ...levels, ...conversionOf(inside.path, this.library, this.exact) });
      this.leaves.push(leaf);
      return () => leaf.take();
    }
    const kind = kindOf(node);
    const [group] = children;
    const repeats = children.length === 1 && isRepeated(group);
    if (repeats && kind === "LIST") {
      if (!isWrapper(group, node)) return this.field(group, inside);
      return this.field(group, inside, (item) => this.field(group.children[0], item));
    }
    if (repeats && kind?.startsWith("MAP") && group.children.length > 0) {
      const entries = this.field(group, inside, (entry) => this.members(group, entry));
      return () => mapOf(entries() as [unknown, unknown][]);
    }
    const members = this.members(node, inside);
    const struct = (): object => Object.fromEntries(members().map((value, i) => [children[i].element.name, value]));
    if (kind !== "VARIANT") return struct;
    const parsers = parsersOf(this.library);
    return () => this.library.decodeVariantColumn(struct(), parsers);
  }

  private members({ children }: SchemaTree, inside: Above): () => unknown[] {
    const readers = children.map((child) => this.field(child, inside));
    return () => readers.map((read) => read());
  }
}
