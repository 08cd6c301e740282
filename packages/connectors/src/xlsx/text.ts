import type { XmlScanner } from "../xml/scanner.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: XML cannot hold control characters
const NEEDS_ESCAPE = /[&<>"\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\dA-Fa-f]{4})|\p{Cs}/gu;
/** Anything but plain ASCII. Most text has none, and is spared the slower pattern. */
const MAY_NEED_ESCAPE = /[^ -~]|[&<>"_]/;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text as XML. A workbook spells what XML cannot hold as `_x000D_`, and so the underscore of text that looks like that. */
export function escapeText(text: string): string {
  if (!MAY_NEED_ESCAPE.test(text)) return text;
  const hex = (char: string): string => char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return text.replace(NEEDS_ESCAPE, (char) => ENTITIES[char] ?? `_x${hex(char)}_`);
}

export function unescapeText(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** Joins the runs of a rich text. The phonetic guide that Japanese Excel stores beside them is no part of it. */
export class RichText {
  private joined = "";
  private inRun = false;
  /** How many elements are open within a guide, itself included. */
  private inGuide = 0;

  open(name: string): void {
    if (this.inGuide > 0 || name === "rPh") this.inGuide++;
    else this.inRun = name === "t";
  }

  text(xml: XmlScanner): void {
    if (this.inRun) this.joined += xml.text();
  }

  close(): void {
    this.inRun = false;
    if (this.inGuide > 0) this.inGuide--;
  }

  take(): string {
    const text = unescapeText(this.joined);
    this.joined = "";
    return text;
  }
}
