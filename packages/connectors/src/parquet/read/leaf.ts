import { isUtf8 } from "node:buffer";
import type { ColumnChunk } from "hyparquet";
import { type LeafType, type Page, PageDecoder } from "./decode-page.js";
import { AS_HEX } from "./exact-values.js";
import { type OpenFile, storedPages } from "./pages.js";

const NONE = /* @__PURE__ */ new Uint8Array(0);
const NO_PAGE: Page = { length: 0, rows: 0, definitions: NONE, repetitions: NONE, next: () => null };

/** A cursor over one column's entries. It holds only the pages that the next batch of rows needs. */
export class Leaf {
  private page = NO_PAGE;
  private at = 0;
  private readonly waiting: Page[] = [];
  /** The rows that start in the pages at hand and that no batch has claimed. */
  private rows = 0;
  /** The entries of this row group that are in pages still to be read. */
  private unread = 0;
  private nextPage: () => Promise<Page | undefined> = async () => undefined;

  constructor(private type: LeafType) {}

  /** A column that may be text or bytes has one spelling for all its cells, so it is read once up to its first that is no text. */
  async settleSpelling(open: OpenFile, chunks: readonly ColumnChunk[]): Promise<void> {
    if (!this.type.mayBeBinary) return;
    const probe = new Leaf({ ...this.type, convert: isUtf8 });
    for (const chunk of chunks) {
      for (probe.startGroup(open, chunk); probe.unread > 0; ) {
        const page = (await probe.nextPage()) ?? NO_PAGE;
        probe.unread -= page.length;
        if (!page.definitions.some((level) => level === this.type.mostDefinition && page.next() === false)) continue;
        this.type = { ...this.type, ...AS_HEX };
        return;
      }
    }
  }

  startGroup(open: OpenFile, { meta_data: chunk, file_path }: ColumnChunk): void {
    if (!chunk || file_path) throw new Error("columns that are encrypted or in other files are not supported");
    if (chunk.type !== this.type.element.type) throw new Error("a column's type disagrees with the schema");
    const pages = storedPages(open, chunk);
    const decoder = new PageDecoder(open.library, this.type, chunk.codec);
    this.unread = Number(chunk.num_values);
    this.nextPage = async () => {
      const { header, body } = (await pages.next()).value;
      return decoder.decode(header, body, this.unread);
    };
  }

  /** Reads on until the next `rows` rows are at hand. A list may go on in the page after the one that it starts in. */
  async claim(rows: number): Promise<void> {
    while (this.unread > 0 && this.rows < rows + Math.sign(this.type.mostRepetition)) {
      const page = await this.nextPage();
      if (!page?.length) continue;
      this.waiting.push(page);
      this.unread -= page.length;
      this.rows += page.rows;
    }
    if (this.rows < rows) throw new Error("a column has fewer values than its row group has rows");
    this.rows -= rows;
    if (this.page === NO_PAGE) this.turnPage();
  }

  endGroup(): void {
    if (this.unread > 0 || this.page !== NO_PAGE)
      throw new Error("a column has more values than its row group has rows");
  }

  /** How many of the optional and repeated things above the next entry are there. */
  get definition(): number {
    return this.page.definitions[this.at];
  }

  /** Which list the next entry continues, counted from the outermost. 0 starts a row. */
  get repetition(): number {
    return this.page.repetitions[this.at] ?? 0;
  }

  /** The next entry of a column that has nothing above it. */
  takeOrNull(): unknown {
    const value = this.definition === this.type.mostDefinition ? this.page.next() : null;
    this.skip();
    return value;
  }

  take(): unknown {
    if (this.definition !== this.type.mostDefinition) throw new Error("the columns of one field disagree");
    const value = this.page.next();
    this.skip();
    return value;
  }

  skip(): void {
    if (++this.at >= this.page.length) this.turnPage();
  }

  private turnPage(): void {
    this.page = this.waiting.shift() ?? NO_PAGE;
    this.at = 0;
  }
}
