import { isUtf8 } from "@intake/core/formats";
import { latin1Text, utf8Text } from "@intake/core/reading";

/** No whole token is left in these bytes. */
export const NONE = 0;
export const OPEN = 1;
export const CLOSE = 2;
/** Text or a CDATA section. One text may come as several, where a comment or a section divides it. */
export const TEXT = 3;
export const DOCTYPE = 4;
export type Token = typeof NONE | typeof OPEN | typeof CLOSE | typeof TEXT | typeof DOCTYPE;

/** XML that is not well formed. The message is a clause, and quotes no text, which may be private. */
export class XmlFault extends Error {}

const [SPACE, BANG, QUOTE, AMPERSAND, APOSTROPHE, SLASH, COLON] = [0x20, 0x21, 0x22, 0x26, 0x27, 0x2f, 0x3a];
const [LESS, EQUALS, GREATER, QUESTION, RETURN] = [0x3c, 0x3d, 0x3e, 0x3f, 0x0d];
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
/** One step through a DOCTYPE, in whose quotes and comments a bracket means nothing. */
const DOCTYPE_STEP = /[^"'<>[\]]+|"[^"]*"|'[^']*'|<!--[\s\S]*?-->|<\?[\s\S]*?\?>|<(?!!--|\?)|[>[\]]/y;

const startsName = (byte: number): boolean =>
  ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a) || byte === 0x5f || byte >= 0x80;
const inName = (byte: number): boolean => startsName(byte) || (byte >= 0x2d && byte <= COLON && byte !== SLASH);

/** Only XML's own five entities and numbered characters are known, so nothing is ever fetched or expanded. */
function referenced(_: string, name: string | undefined): string {
  if (name === undefined) throw new XmlFault("it has a bare &, which must be written as &amp;");
  if (Object.hasOwn(ENTITIES, name)) return ENTITIES[name];
  const point = /^#(?:\d+|x[\da-fA-F]+)$/.test(name) ? Number(name.replace("#", "0")) : -1;
  if (point > 0 && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff)) return String.fromCodePoint(point);
  throw new XmlFault(`it has &${name};, which is none of XML's own entities. Write the character itself`);
}

/**
 * Splits a stretch of UTF-8 XML into tokens, and decodes only what is asked for. A token that the stretch cuts off is left
 * at `at` for the next one. A property test holds it equal to saxes.
 */
export class XmlScanner {
  /** The bytes as one character each, from which plain text is sliced with no decoding. */
  readonly latin1: string;
  /** Where the last token starts, and where the next does. */
  start = 0;
  at = 0;
  /** The element that OPEN opened, without its prefix. */
  name = "";
  /** The fewest elements that were open after a CLOSE. */
  shallowest = Number.POSITIVE_INFINITY;
  private closesItself = false;
  private form: "plain" | "coded" | "cdata" = "plain";
  /** For each attribute: the start and end of its name, and of its value. */
  private readonly marks: number[] = [];
  private markCount = 0;

  constructor(
    readonly bytes: Uint8Array,
    /** The tags that are open, as bytes of one character each. It carries over from one stretch to the next. */
    readonly open: string[],
  ) {
    this.latin1 = latin1Text(bytes);
  }

  next(): Token {
    if (this.closesItself) {
      this.closesItself = false;
      return this.closed();
    }
    const { bytes } = this;
    for (;;) {
      const start = this.at;
      this.start = start;
      if (start + 1 >= bytes.length) return NONE;
      if (bytes[start] !== LESS) return this.scanText(start);
      const second = bytes[start + 1];
      if (second === SLASH) return this.scanClose(start + 2);
      if (second !== BANG && second !== QUESTION) return this.scanOpen(start + 1);
      const token = this.scanMarkup(start);
      if (token !== undefined) return token;
    }
  }

  /** Goes on from another place, with only `depth` elements open. */
  moveTo(at: number, depth: number): void {
    this.at = at;
    this.open.length = depth;
    this.closesItself = false;
  }

  private scanText(start: number): Token {
    const { bytes } = this;
    let plain = true;
    for (let i = start; i < bytes.length; i++) {
      const byte = bytes[i];
      if (byte === LESS) {
        this.at = i;
        this.form = plain ? "plain" : "coded";
        return TEXT;
      }
      if (byte === AMPERSAND || byte === RETURN || byte >= 0x80) plain = false;
    }
    return NONE;
  }

  private scanOpen(from: number): Token {
    const { bytes, marks } = this;
    const end = bytes.length;
    if (!startsName(bytes[from])) throw new XmlFault("it has a bare <, which must be written as &lt;");
    let i = from;
    let local = from;
    let all = 0;
    for (; i < end && inName(bytes[i]); i++) {
      if (bytes[i] === COLON) local = i + 1;
      all |= bytes[i];
    }
    const nameEnd = i;
    let count = 0;
    for (;;) {
      while (i < end && bytes[i] <= SPACE) i++;
      if (i >= end) return NONE;
      if (!startsName(bytes[i])) break;
      marks[count++] = i;
      while (i < end && inName(bytes[i])) i++;
      marks[count++] = i;
      while (i < end && bytes[i] <= SPACE) i++;
      const equals = i++;
      while (i < end && bytes[i] <= SPACE) i++;
      if (i >= end) return NONE;
      const quote = bytes[i++];
      if (bytes[equals] !== EQUALS || (quote !== QUOTE && quote !== APOSTROPHE)) throw this.brokenTag();
      marks[count++] = i;
      for (; i < end && bytes[i] !== quote; i++) if (bytes[i] === LESS) throw this.brokenTag();
      marks[count++] = i++;
    }
    const closesItself = bytes[i] === SLASH;
    if (closesItself && ++i >= end) return NONE;
    if (bytes[i] !== GREATER) throw this.brokenTag();
    const tag = this.latin1.slice(from, nameEnd);
    this.open.push(tag);
    this.name = local === from && all < 0x80 ? tag : utf8Text(bytes, local, nameEnd);
    this.markCount = count;
    this.closesItself = closesItself;
    this.at = i + 1;
    return OPEN;
  }

  private brokenTag(): XmlFault {
    return new XmlFault('a tag has a stray character, or an attribute is not written as name="value"');
  }

  private scanClose(from: number): Token {
    const { bytes, open } = this;
    const tag = open.length > 0 ? open[open.length - 1] : "<";
    let same = true;
    let i = from;
    for (let k = 0; k < tag.length; k++, i++) same &&= bytes[i] === tag.charCodeAt(k);
    while (same && i < bytes.length && bytes[i] <= SPACE) i++;
    if (same && bytes[i] === GREATER) {
      this.at = i + 1;
      return this.closed();
    }
    if (bytes.indexOf(GREATER, from) < 0) return NONE;
    throw new XmlFault("a closing tag does not match the element that is open");
  }

  private closed(): Token {
    const { open } = this;
    open.pop();
    if (open.length < this.shallowest) this.shallowest = open.length;
    return CLOSE;
  }

  /** Gives undefined for a comment or an instruction, which it passes. */
  private scanMarkup(start: number): Token | undefined {
    const { latin1 } = this;
    const through = (opening: string, closing: string, token?: Token): Token | undefined => {
      const found = latin1.indexOf(closing, start + opening.length);
      if (found < 0) return NONE;
      this.at = found + closing.length;
      this.form = "cdata";
      return token;
    };
    if (latin1.startsWith("<![CDATA[", start)) return through("<![CDATA[", "]]>", TEXT);
    if (latin1.startsWith("<!--", start)) return through("<!--", "-->");
    if (latin1.startsWith("<?", start)) return through("<?", "?>");
    if (latin1.startsWith("<!DOCTYPE", start) && this.open.length === 0) return this.scanDoctype(start);
    if (start + "<!DOCTYPE".length > latin1.length) return NONE;
    throw new XmlFault("it has a bare <, which must be written as &lt;");
  }

  private scanDoctype(start: number): Token {
    let inSubset = false;
    DOCTYPE_STEP.lastIndex = start;
    for (let step = DOCTYPE_STEP.exec(this.latin1); step; step = DOCTYPE_STEP.exec(this.latin1)) {
      if (step[0] === "[" || step[0] === "]") inSubset = step[0] === "[";
      if (step[0] !== ">" || inSubset) continue;
      this.at = DOCTYPE_STEP.lastIndex;
      return DOCTYPE;
    }
    return NONE;
  }

  /** XML reads every line end as LF. */
  private decoded(start: number, end: number): string {
    const text = utf8Text(this.bytes, start, end);
    if (text.includes("\ufffd") && !isUtf8(this.bytes.subarray(start, end)))
      throw new XmlFault("it is not valid UTF-8");
    return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }

  private static expanded(text: string): string {
    return text.includes("&") ? text.replace(/&(?:([#\w.-]{1,40});)?/g, referenced) : text;
  }

  /** What the last TEXT holds. */
  text(): string {
    const { start, at, form } = this;
    if (form === "plain") return this.latin1.slice(start, at);
    if (form === "cdata") return this.decoded(start + "<![CDATA[".length, at - "]]>".length);
    return XmlScanner.expanded(this.decoded(start, at));
  }

  /** Whether the last TEXT is only white space, as between tags. */
  isBlank(): boolean {
    for (let i = this.start; i < this.at; i++) if (this.bytes[i] > SPACE) return false;
    return true;
  }

  private value(mark: number): string {
    const { bytes, marks } = this;
    const start = marks[mark + 2];
    const end = marks[mark + 3];
    for (let i = start; i < end; i++) {
      if (bytes[i] === AMPERSAND || bytes[i] < SPACE || bytes[i] >= 0x80)
        return XmlScanner.expanded(this.decoded(start, end).replace(/[\t\n]/g, " "));
    }
    return this.latin1.slice(start, end);
  }

  /** An attribute of the last OPEN, by its whole name in ASCII. */
  attribute(name: string): string | undefined {
    const { bytes, marks } = this;
    for (let mark = 0; mark < this.markCount; mark += 4) {
      const start = marks[mark];
      if (marks[mark + 1] - start !== name.length || bytes[start] !== name.charCodeAt(0)) continue;
      if (name.length === 1 || this.latin1.startsWith(name, start)) return this.value(mark);
    }
    return undefined;
  }

  /** The first attribute of the last OPEN that has this name in ASCII after any prefix. */
  prefixed(name: string): string | undefined {
    const { bytes, marks } = this;
    for (let mark = 0; mark < this.markCount; mark += 4) {
      const start = marks[mark + 1] - name.length;
      if (bytes[start - 1] === COLON && this.latin1.startsWith(name, start)) return this.value(mark);
    }
    return undefined;
  }

  /** The last OPEN was a tag such as `<a/>`, so its CLOSE comes next. */
  get isInEmptyTag(): boolean {
    return this.closesItself;
  }

  get hasAttributes(): boolean {
    return this.markCount > 0;
  }

  /** The names of the last OPEN's attributes, with their prefixes. */
  attributeNames(): string[] {
    const { marks } = this;
    const names: string[] = [];
    for (let mark = 0; mark < this.markCount; mark += 4) {
      const name = this.latin1.slice(marks[mark], marks[mark + 1]);
      names.push(/[\x80-\xff]/.test(name) ? utf8Text(this.bytes, marks[mark], marks[mark + 1]) : name);
    }
    return names;
  }

  attributeAt(place: number): string {
    return this.value(4 * place);
  }

  attributes(): [name: string, value: string][] {
    return this.attributeNames().map((name, i) => [name, this.attributeAt(i)]);
  }
}
