import { headerWords } from "@intake/core/wording";
import type { FileProfile } from "./types.js";

/**
 * A file's name without its folders or a URL's query, so that the same file gives the same draft wherever it lies.
 * Only in a URL do `?` and `#` end the path: a folder may be called `#1`.
 */
export function fileName(source: string): string {
  const path = source.includes("://") ? source.replace(/[?#].*$/s, "") : source.replace(/^rclone::?[^:]*:/, "");
  return path.replace(/^.*[\\/]/s, "") || path;
}

/** The words of a file's name, without the date or number that sets one file of a series apart. */
export function wordsOfFile(file: string): string {
  const words = headerWords(file.replace(/(?:\.[^.]+)?(?:\.gz)?$/i, "")).filter((word) => !/^\p{N}/u.test(word));
  return file === "stdin" ? "" : words.join(" ");
}

/** What one table of a set is called: after its sheet, or else after its file. */
export function tableName({ source, member, sheet }: Pick<FileProfile, "source" | "member" | "sheet">): string {
  return sheet ?? wordsOfFile(fileName(member ?? source));
}
