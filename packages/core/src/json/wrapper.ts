import { utf8Text } from "../bytes/bytes.js";
import { isPlainObject, parseJson } from "../cell/parse-json.js";
import { namesPath, type RecordList } from "./choose-records.js";
import { BACKSLASH, type Extent, QUOTE } from "./records.js";
import { CLOSE_ARRAY, CLOSE_OBJECT, OPEN_ARRAY, OPEN_OBJECT, Splitter } from "./splitter.js";

const COLON = 0x3a;
/** A list's keys are those of its first items. */
const SAMPLED_ITEMS = 20;
/** No wrapper is deeper or has more keys, so what lies beyond is passed over. */
const DEEPEST = 16;
const MOST_KEYS = 20_000;

/** An array in a wrapper. */
export interface JsonList extends RecordList {
  hasObjects: boolean;
  /** The items that were met since whoever takes them last did. */
  items: Extent[];
}

function keysOf(item: string): string[] {
  try {
    const value = parseJson(item);
    return isPlainObject(value) ? Object.keys(value) : [];
  } catch {
    return [];
  }
}

/** Walks an object such as `{"count": 2, "data": [...]}`, and finds the items of each array in it without holding any. */
export class Wrapper extends Splitter {
  readonly lists: JsonList[] = [];
  /** The keys of each object that was entered, by its path. */
  readonly keys: Map<string, Set<string>> = new Map();
  /** `followed` where more text comes after the object, and `broken` where the object itself is not JSON. */
  state: "open" | "closed" | "followed" | "broken" = "open";
  /** The paths of the objects that the walk is in. */
  private readonly within: string[] = [];
  /** The path of the value that comes next. Undefined where a key does. */
  private path: string | undefined = "";
  private list: JsonList | undefined;
  private keyCount = 0;
  protected keepsItems = false;

  /** With `records`, an object at that path counts as a list of one. */
  constructor(private readonly records: string | undefined) {
    super();
  }

  get topKeys(): string[] {
    return [...(this.keys.get("") ?? [])];
  }

  protected override token(bytes: Uint8Array, at: number, final: boolean): number | undefined {
    const { list, path, within } = this;
    const byte = bytes[at];
    if (this.state !== "open") {
      if (this.state === "closed") this.state = "followed";
      return undefined;
    }
    if (list && byte !== CLOSE_ARRAY) return this.item(list, bytes, at, final);
    if (list) this.list = undefined;
    else if (path !== undefined) return byte === COLON ? at + 1 : this.member(path, bytes, at, final);
    else if (byte === QUOTE) return this.key(bytes, at);
    else if (byte !== CLOSE_OBJECT) return this.broken();
    else {
      within.pop();
      if (within.length === 0) this.state = "closed";
    }
    return at + 1;
  }

  private broken(): undefined {
    this.state = "broken";
  }

  private key(bytes: Uint8Array, start: number): number | undefined {
    let at = start + 1;
    while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
    if (at >= bytes.length) return undefined;
    const text = utf8Text(bytes, start + 1, at);
    const [key] = /^[ -[\]-~]*$/.test(text) ? [text] : keysOf(`{"${text}":0}`);
    if (key === undefined) return this.broken();
    const parent = this.within[this.within.length - 1];
    if (this.keyCount++ < MOST_KEYS) this.keys.set(parent, (this.keys.get(parent) ?? new Set<string>()).add(key));
    this.path = this.within.length > 1 ? `${parent}.${key}` : key;
    return at + 1;
  }

  private member(path: string, bytes: Uint8Array, at: number, final: boolean): number | undefined {
    const byte = bytes[at];
    const named = this.records !== undefined && namesPath(this.records, path);
    const list: JsonList = { path, line: this.line, count: 0, keys: [], hasObjects: false, items: [] };
    let next: number | undefined = at + 1;
    if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) return this.broken();
    if (byte === OPEN_ARRAY) this.list = list;
    else if (byte !== OPEN_OBJECT || this.within.length === DEEPEST) next = this.value(bytes, at, final)?.stop;
    else if (named) next = this.item(list, bytes, at, final);
    else this.within.push(path);
    if (next === undefined) return undefined;
    if ((this.list || list.count > 0) && (named || this.lists.length < MOST_KEYS)) this.lists.push(list);
    this.path = undefined;
    return next;
  }

  private item(list: JsonList, bytes: Uint8Array, at: number, final: boolean): number | undefined {
    const item = this.value(bytes, at, final);
    if (!item) return undefined;
    list.count++;
    if (this.keepsItems) list.items.push(item);
    if (bytes[at] === OPEN_OBJECT) {
      if (!list.hasObjects || list.count <= SAMPLED_ITEMS)
        list.keys = [...new Set([...list.keys, ...keysOf(utf8Text(bytes, at, item.stop))])];
      list.hasObjects = true;
    }
    return item.stop;
  }
}
