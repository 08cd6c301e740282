import { type NumberReader, numberReader } from "../grid/number-format.js";
import type { Epoch } from "../grid/serial.js";
import type { XmlScanner } from "../xml/scanner.js";

/** No code has more digits, and a style must not make a text of any length. */
const MOST_DIGITS = 100;
const quoted = (text: string): string => text.replace(/./gs, "\\$&");

/** A style of numbers, as much of it as tells a date, a time or a padded code. */
interface DataStyle {
  /** The parts of its one section, as Excel would spell them. */
  parts: string[];
  /** The styles that come first, each with its condition. */
  maps: [condition: string, name: string][];
}

/** A document's styles. Those of numbers are turned into Excel's codes, so that one set of rules reads both. */
export class Styles {
  epoch: Epoch = 1900;
  readonly hiddenSheets = new Set<string | undefined>();
  private readonly data = new Map<string | undefined, DataStyle>();
  private readonly cells = new Map<string | undefined, { data?: string; parent?: string }>();
  private readonly readers = new Map<string | undefined, NumberReader | undefined>();
  private name: string | undefined;
  private current: DataStyle | undefined;
  /** Where the text of the open element goes among the parts. */
  private textAt: number | undefined;
  private digits = { from: 0, count: 0 };

  open(xml: XmlScanner): void {
    const { name } = xml;
    this.textAt = undefined;
    if (name.endsWith("-style")) this.openData(xml);
    else if (name === "style") {
      [this.name, this.current] = [xml.prefixed("name"), undefined];
      const [data, parent] = [xml.prefixed("data-style-name"), xml.prefixed("parent-style-name")];
      if (xml.prefixed("family") === "table-cell") this.cells.set(this.name, { data, parent });
    } else if (name === "table-properties" && xml.prefixed("display") === "false") this.hiddenSheets.add(this.name);
    else if (name === "null-date" && xml.prefixed("date-value")?.startsWith("1904")) this.epoch = 1904;
    else if (this.current) this.openPart(xml, this.current);
  }

  private openData(xml: XmlScanner): void {
    const kind = { "date-style": "y", "number-style": "", "time-style": "h" }[xml.name] ?? "#";
    this.current = { parts: [xml.prefixed("truncate-on-overflow") === "false" ? "[h]" : kind], maps: [] };
    this.data.set(xml.prefixed("name"), this.current);
  }

  private openPart(xml: XmlScanner, { parts, maps }: DataStyle): void {
    const count = (name: string): number => Math.min(Number(xml.prefixed(name)) || 0, MOST_DIGITS);
    if (xml.name === "text") this.textAt = parts.push("") - 1;
    else if (xml.name === "hours") parts.push("h");
    else if (/^(?:scientific-number|fraction)$/.test(xml.name)) parts.push("#");
    else if (xml.name === "map") {
      const condition = (xml.prefixed("condition") ?? "").replace(/value\(\)|\s/g, "").replace("!=", "<>");
      maps.push([condition, xml.prefixed("apply-style-name") ?? ""]);
    } else if (xml.name === "number") {
      const zeros = count("min-integer-digits");
      const isPlain =
        count("decimal-places") > 0 || xml.prefixed("grouping") === "true" || xml.prefixed("display-factor");
      this.digits = { from: parts.length, count: zeros };
      // Before each digit is a place for a text, such as the dashes of 000-00-0000.
      for (let i = 0; i < zeros; i++) parts.push("", "0");
      parts.push("", isPlain || zeros < 1 ? "#" : "");
    } else if (xml.name === "embedded-text") {
      const before = this.digits.count - count("position");
      if (before < 0) parts.push("#");
      else this.textAt = this.digits.from + 2 * before;
    }
  }

  text(xml: XmlScanner): void {
    if (this.current && this.textAt !== undefined) this.current.parts[this.textAt] += quoted(xml.text());
  }

  close(): void {
    this.textAt = undefined;
  }

  private codeOf(cellStyle: string | undefined): string {
    let style = this.cells.get(cellStyle);
    for (let steps = 0; style?.parent && !style.data && steps < 20; steps++) style = this.cells.get(style.parent);
    const section = (name: string | undefined): string => this.data.get(name)?.parts.join("") ?? "";
    const maps = (style?.data && this.data.get(style.data)?.maps) || [];
    return [...maps.map(([condition, name]) => `[${condition}]${section(name)}`), section(style?.data ?? "")].join(";");
  }

  /** How to read the numbers of the cells that have a style. */
  reader(cellStyle: string | undefined): NumberReader | undefined {
    if (!this.readers.has(cellStyle)) this.readers.set(cellStyle, numberReader(this.codeOf(cellStyle), this.epoch));
    return this.readers.get(cellStyle);
  }
}
