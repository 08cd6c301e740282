import type { SheetChoice } from "./findings.js";
import type { Limits } from "./limits.js";

/** How to read a file. What is not given is found from the head of the file. */
export interface ReadOptions {
  /** The name in messages and in the quarantine. Its extension picks the format of bytes or a stream. */
  name?: string;
  /** The format, as an extension without its dot, where the name does not tell. */
  format?: string;
  delimiter?: string;
  /** One character, or "" where nothing is quoted. */
  quote?: string;
  /** What precedes a quote inside a quoted cell: the quote itself, or a backslash. */
  escape?: string;
  /** The line that the header is on, from 1. */
  headerLine?: number;
  /** False where the file has no header. */
  header?: boolean;
  /** How many rows name the columns: 2 joins `Cost` above `Net` into `Cost Net`, and 0 means that there is no header. */
  headerRows?: number;
  /** A name such as `windows-1252`. Text is UTF-8 by default. */
  encoding?: string;
  /** False to read totals and footer lines as ordinary records. */
  footers?: boolean;
  /** A workbook's sheet by name or by number from 1, a list of those, or `"*"` for every sheet. */
  sheet?: SheetChoice;
  /** Which table to read, from 1, in a file that has several. */
  section?: number;
  /** Where the records are in JSON or XML, as a path such as `data.items`. */
  records?: string;
  /** A pattern for the members of an archive that are to be read, such as `*.csv`. */
  member?: string;
  limits?: Partial<Limits>;
}
