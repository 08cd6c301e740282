import type { LayoutPins } from "./findings.js";
import type { Limits } from "./limits.js";

/** How to read a file. What is not given here, or pinned by the Table, is found from the head of the file. */
export interface ReadOptions extends LayoutPins {
  /** The name in messages and in the quarantine. Its extension picks the format of bytes or a stream. */
  name?: string;
  /** The format, as an extension without its dot, where the name does not tell. */
  format?: string;
  /** What precedes a quote inside a quoted cell: the quote itself, or a backslash. */
  escape?: string;
  /** False where the file has no header. */
  header?: boolean;
  /** A name such as `windows-1252`. Text is UTF-8 by default. */
  encoding?: string;
  /** Any of the limits that you want to raise. */
  limits?: Partial<Limits>;
}

/** What a Table pins of a file's layout, but for what a Source's own options say. Its `records` asks less than theirs. */
export function withPins<Options extends ReadOptions>(options: Options, pins: LayoutPins): Options {
  const names = ["delimiter", "quote", "headerLine", "headerRows", "section", "sheet", "member", "footers"] as const;
  const pinned = names.filter((name) => options[name] === undefined && pins[name] !== undefined);
  return { ...options, ...Object.fromEntries(pinned.map((name) => [name, pins[name]])) };
}
