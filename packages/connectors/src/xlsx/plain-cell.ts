import type { XmlScanner } from "../xml/scanner.js";
import { unescapeText } from "./text.js";

/** A cell as nearly all are written: with no formula, and with ASCII text that needs no decoding. */
const PLAIN_CELL =
  /<c r="[A-Z]{1,3}\d+"(?: s="\d{1,6}")?(?:(?: t="[snb]")?(?:\/>|><v>[^<&\r\x80-\xff]*<\/v><\/c>)| t="inlineStr"><is><t(?: xml:space="preserve")?>[^<&\r\x80-\xff]*<\/t><\/is><\/c>)/y;
const [QUOTE, SLASH, ZERO, GREATER, LETTER_A, LETTER_I, LETTER_S] = [0x22, 0x2f, 0x30, 0x3e, 0x41, 0x69, 0x73];
const SPACE = 0x20;

/** The fast path, which takes a cell in one step where the scanner takes five. A property test holds the two equal. */
export class PlainCell {
  column = 0;
  style = 0;
  type: string | undefined;
  value: string | undefined;

  /** Moves past the next cell if it is plain. The pattern only vouches for its form, since captures would be garbage. */
  take(xml: XmlScanner): boolean {
    const { bytes, latin1 } = xml;
    PLAIN_CELL.lastIndex = xml.at;
    if (!PLAIN_CELL.test(latin1)) return false;
    const end = PLAIN_CELL.lastIndex;
    let i = xml.at + '<c r="'.length;
    xml.at = end;

    let column = 0;
    while (bytes[i] >= LETTER_A) column = column * 26 + (bytes[i++] & 31);
    this.column = column - 1;
    while (bytes[i++] !== QUOTE);

    let style = 0;
    if (bytes[i] === SPACE && bytes[i + 1] === LETTER_S) {
      for (i += ' s="'.length; bytes[i] !== QUOTE; i++) style = style * 10 + bytes[i] - ZERO;
      i++;
    }
    this.style = style;

    const typeAt = bytes[i] === SPACE ? i + ' t="'.length : 0;
    if (typeAt > 0 && bytes[typeAt] === LETTER_I) {
      for (i = typeAt + 'inlineStr"><is><t'.length; bytes[i++] !== GREATER; );
      this.type = "inlineStr";
      this.value = unescapeText(latin1.slice(i, end - "</t></is></c>".length));
      return true;
    }
    this.type = typeAt > 0 ? latin1[typeAt] : undefined;
    if (typeAt > 0) i = typeAt + 2;
    this.value = bytes[i] === SLASH ? undefined : latin1.slice(i + "><v>".length, end - "</v></c>".length);
    return true;
  }
}
