import { utf8Text } from "../bytes/bytes.js";
import { isPlainObject } from "../cell/parse-json.js";
import { namesPath, type RecordList } from "./choose-records.js";
import { COLON, closingQuote, SAMPLED_ITEMS, valueAt } from "./members.js";
import { type Extent, QUOTE } from "./records.js";
import { CLOSE_ARRAY, CLOSE_OBJECT, OPEN_ARRAY, OPEN_OBJECT, Splitter } from "./splitter.js";

/** No wrapper is deeper or has more keys, so what lies beyond is passed over. */
const DEEPEST = 16;
const MOST_KEYS = 20_000;

/** The last step of a path to the values of an object that is keyed by id. */
export const KEYED = "*";

export const pathBelow = (path: string, step: string): string => (path ? `${path}.${step}` : step);

/** An array or an object in a wrapper. `count` is of its items or its keys. */
interface Container extends RecordList {
  /** The offset of its opening bracket. */
  start: number;
  closed?: boolean;
  /** How many of its values are objects, and how many are arrays. */
  objects: number;
  arrays: number;
}

export interface JsonList extends Container {
  /** The items that were met since whoever takes them last did. */
  items: Extent[];
}

export interface JsonObject extends Container {
  /** For each of `keys`: its value, if that is an array or an object. */
  values: (JsonList | JsonObject | undefined)[];
  /** Its values are taken as the items of this list. */
  keyed?: JsonList;
}

export const isObject = (value: JsonList | JsonObject | undefined): value is JsonObject => !!value && "values" in value;
export const isList = (value: JsonList | JsonObject | undefined): value is JsonList => !!value && "items" in value;

/** Walks an object such as `{"count": 2, "data": [...]}`, and finds the items of each array in it without holding any. */
export class Wrapper extends Splitter {
  readonly lists: JsonList[] = [];
  /** Each object that was entered, the outermost first. */
  readonly objects: JsonObject[] = [];
  /** `followed` where another object comes after this one, and `broken` where the walk cannot go on. */
  state: "open" | "closed" | "followed" | "broken" = "open";
  /** The first line on which the object is not JSON, apart from the items of its arrays. */
  faultLine: number | undefined;
  /** The objects that the walk is in. */
  private readonly within: JsonObject[] = [];
  /** The key of the value that comes next. Undefined where a key does. */
  private key: { name: string; bytes?: Uint8Array; colon?: boolean } | undefined = { name: "", colon: true };
  private list: JsonList | undefined;
  private keyCount = 0;
  private passed = 0;
  protected keepsItems = false;

  /** With `records`, an object at that path counts as a list of one. Only a `strict` walk parses the plain values. */
  constructor(
    private readonly records: string | undefined,
    private readonly strict = false,
  ) {
    super();
  }

  get topKeys(): string[] {
    return this.objects[0]?.keys ?? [];
  }

  override split(bytes: Uint8Array, final: boolean): { extents: Extent[]; length: number } {
    const found = super.split(bytes, final);
    this.passed += found.length;
    return found;
  }

  protected override token(bytes: Uint8Array, at: number, final: boolean): number | undefined {
    const { list, key, within, commas } = this;
    const byte = bytes[at];
    if (this.state !== "open") {
      if (this.state === "closed" && byte === OPEN_OBJECT) this.state = "followed";
      return this.state === "closed" ? this.broken() : undefined;
    }
    if (list && byte !== CLOSE_ARRAY) return this.item(list, bytes, at, final);
    if (list) [list.closed, this.list] = [true, undefined];
    else if (key) {
      this.expect(commas === 0 && (byte === COLON) !== !!key.colon);
      if (byte !== COLON) return this.member(key, bytes, at, final);
      key.colon = true;
    } else if (byte === QUOTE) return this.readKey(within[within.length - 1], bytes, at);
    else if (byte !== CLOSE_OBJECT) return this.broken();
    else {
      this.expect(commas === 0);
      (within.pop() as JsonObject).closed = true;
      if (within.length === 0) this.state = "closed";
    }
    return at + 1;
  }

  private expect(sound: boolean, line = this.line): void {
    if (!sound) this.faultLine ??= line;
  }

  private broken(): undefined {
    this.expect(false);
    this.state = "broken";
  }

  private names(path: string): boolean {
    return this.records !== undefined && namesPath(this.records, path);
  }

  private readKey(parent: JsonObject, bytes: Uint8Array, start: number): number | undefined {
    const stop = closingQuote(bytes, start) + 1;
    if (stop > bytes.length) return undefined;
    const text = utf8Text(bytes, start + 1, stop - 1);
    const name = /^[ -[\]-~]*$/.test(text) ? text : valueAt(bytes, { start, stop });
    if (typeof name !== "string") return this.broken();
    this.expect(this.commas === Math.min(1, parent.count++));
    // The bytes are copied, since the value may come in the next batch.
    this.key = { name, bytes: parent.keyed && Uint8Array.from(bytes.subarray(start, stop)) };
    return stop;
  }

  private member(key: NonNullable<Wrapper["key"]>, bytes: Uint8Array, at: number, final: boolean): number | undefined {
    const byte = bytes[at];
    const parent = this.within.at(-1);
    if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) return this.broken();
    if (parent?.keyed) {
      const next = this.item(parent.keyed, bytes, at, final, key.bytes);
      if (next !== undefined) this.key = undefined;
      return next;
    }
    const path = pathBelow(parent?.path ?? "", key.name);
    const named = this.names(path);
    const place = () => ({ path, line: this.line, start: this.passed + at, count: 0, objects: 0, arrays: 0, keys: [] });
    let value: JsonList | JsonObject | undefined;
    let next: number | undefined = at + 1;
    if (byte === OPEN_ARRAY || (byte === OPEN_OBJECT && named)) {
      value = { ...place(), items: [] };
      if (byte === OPEN_ARRAY) this.list = value;
      else next = this.item(value, bytes, at, final);
    } else if (byte === OPEN_OBJECT && this.within.length < DEEPEST) {
      const keyed = this.names(pathBelow(path, KEYED))
        ? { ...place(), path: pathBelow(path, KEYED), items: [] }
        : undefined;
      value = { ...place(), values: [], keyed };
      this.within.push(value);
      if (keyed) this.lists.push(keyed);
    } else {
      const extent = this.value(bytes, at, final);
      if (extent && this.strict) this.expect(valueAt(bytes, extent) !== undefined, extent.line);
      next = extent?.stop;
    }
    if (next === undefined) return undefined;
    this.key = undefined;
    if (isList(value) && (named || this.lists.length < MOST_KEYS)) this.lists.push(value);
    if (isObject(value) && this.objects.length < MOST_KEYS) this.objects.push(value);
    if (parent) {
      tally(parent, byte);
      // The outermost keys are kept however many lie under the first of them.
      const isOuter = parent === this.objects[0] && parent.keys.length < SAMPLED_ITEMS;
      if (this.keyCount++ < MOST_KEYS || isOuter) {
        parent.keys.push(key.name);
        parent.values.push(value);
      }
    }
    return next;
  }

  private item(list: JsonList, bytes: Uint8Array, at: number, final: boolean, key?: Uint8Array): number | undefined {
    const item = this.value(bytes, at, final);
    if (!item) return undefined;
    list.count++;
    if (this.keepsItems) list.items.push(key ? { ...item, key } : item);
    if (bytes[at] === OPEN_OBJECT && (list.objects === 0 || list.count <= SAMPLED_ITEMS)) {
      const value = valueAt(bytes, item);
      list.keys = [...new Set([...list.keys, ...(isPlainObject(value) ? Object.keys(value) : [])])];
    }
    tally(list, bytes[at]);
    return item.stop;
  }
}

function tally(container: Container, opening: number): void {
  if (opening === OPEN_OBJECT) container.objects++;
  else if (opening === OPEN_ARRAY) container.arrays++;
}
