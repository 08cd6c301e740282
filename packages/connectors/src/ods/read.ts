import { IntakeError, type Records, type Want } from "@intake/core";
import { SheetRow } from "../grid/row.js";
import { GLANCE_ROWS, type Sheet } from "../grid/sheet.js";
import { readWorkbook, type Workbook } from "../grid/workbook.js";
import type { ZipArchive } from "../zip/archive.js";
import { encrypted } from "../zip/damaged-file.js";
import { Package } from "../zip/package.js";
import { Content, type Repeated } from "./content.js";
import { Styles } from "./styles.js";

const BATCH_CELLS = 20_000;

/** Each row as many times as it stands there, in batches. Every one is a row of its own, since a reader changes it. */
function* writtenOut(repeats: readonly Repeated[]): Generator<SheetRow[]> {
  let [rows, cells] = [Array.of<SheetRow>(), 0];
  for (const { row, times } of repeats) {
    for (let i = 0; i < times; i++) {
      const isLast = i === times - 1;
      const copy = isLast ? row : Object.assign(new SheetRow(0), row, { values: row.values.slice() });
      copy.line += i;
      rows.push(copy);
      cells += row.values.length + 1;
      if (cells < BATCH_CELLS) continue;
      yield rows;
      [rows, cells] = [[], 0];
    }
  }
  yield rows;
}

async function* gathered(parts: Package, part: string, content: Content): AsyncGenerator<Repeated[]> {
  for await (const xml of parts.stretches(part, () => content.rowDepth)) yield content.gather(xml);
}

/** All sheets are in one stream. It stays open from one sheet to the next, and starts again only for an earlier one. */
class SheetStream {
  private stream: AsyncGenerator<Repeated[]> | undefined;
  private waiting: Repeated[] = [];
  private last = Number.POSITIVE_INFINITY;

  constructor(private readonly start: () => AsyncGenerator<Repeated[]>) {}

  async *rows(sheet: number): AsyncGenerator<SheetRow[]> {
    if (sheet <= this.last) {
      await this.close();
      [this.stream, this.waiting] = [this.start(), []];
    }
    this.last = sheet;
    for (;;) {
      yield* writtenOut(this.waiting.filter((it) => it.sheet === sheet));
      if (this.waiting.some((it) => it.sheet > sheet)) return;
      const next = await this.stream?.next();
      if (!next || next.done) return;
      this.waiting = next.value;
    }
  }

  async close(): Promise<void> {
    await this.stream?.return(undefined);
  }
}

async function openOds(zip: ZipArchive): Promise<Workbook> {
  const { file } = zip;
  const [parts, styles] = [new Package(zip), new Styles()];
  await parts.elements("META-INF/manifest.xml", ({ name }) => {
    if (name === "encryption-data") throw encrypted(file.name);
  });
  // Only a pass through the whole document lists its sheets, so it takes their first rows along.
  const firsts: Repeated[][] = [];
  const survey = new Content(file, styles, (sheet) => (firsts[sheet]?.length ?? 0) < GLANCE_ROWS);
  for (const part of ["styles.xml", "content.xml"].filter((it) => parts.has(it))) {
    for await (const repeats of gathered(parts, part, survey)) {
      for (const it of repeats) {
        firsts[it.sheet] ??= [];
        if (firsts[it.sheet].length < GLANCE_ROWS) firsts[it.sheet].push(it);
      }
    }
  }
  if (survey.sheets.length === 0)
    throw new IntakeError("wrong_format", `${file.name} is a document, but no workbook. Ask for a CSV export.`);

  const stream = new SheetStream(() => gathered(parts, "content.xml", new Content(file, styles, () => true)));
  const sheets = survey.sheets.map(
    ({ name, style }, i): Sheet => ({
      name,
      hidden: styles.hiddenSheets.has(style),
      rows: () => stream.rows(i),
      firstRows: () => writtenOut(firsts[i] ?? []),
    }),
  );
  return { format: "ods", sheets, close: () => stream.close() };
}

/** Reads an OpenDocument spreadsheet as a stream, in two passes. */
export const readOds = (zip: ZipArchive, want: Want): AsyncIterable<Records> =>
  readWorkbook(zip.file, want, () => openOds(zip));
