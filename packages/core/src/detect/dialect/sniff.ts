import { utf8Text } from "../../bytes/bytes.js";
import { isLone } from "../../fate/cells.js";
import { IntakeError } from "../../rejection/error.js";
import { quote as quoted } from "../../rejection/wording.js";
import type { Syntax } from "../../scan/syntax.js";
import type { ReadOptions } from "../../source/read-options.js";
import { findHeader, type HeaderOptions } from "../header/find.js";
import { isListInCells, isWrapped, quotingWins, type Reading } from "./rivals.js";
import { isPresent, scanHead } from "./scan-head.js";
import { looksDelimited, meanCellScore, scoreTable } from "./score-table.js";

/** How readily each delimiter is believed. Those below `COMMON` also occur in ordinary text, and need more proof. */
const DELIMITERS: Record<string, number> = {
  "\t": 1,
  ",": 1,
  ";": 1,
  "|": 0.98,
  "\x01": 0.98,
  "\x1f": 0.98,
  "||": 0.9,
  "::": 0.8,
  "¦": 0.8,
  "§": 0.75,
  "^": 0.75,
  "~": 0.75,
  "#": 0.65,
  ":": 0.65,
  " ": 0.65,
};
const COMMON = 0.9;
/** How readily a file is believed to have no delimiter. */
const ONE_COLUMN = 0.55;

function quotesToTry(delimiter: string, text: string): string[] {
  const singles = text.includes(`${delimiter}'`) || text.includes(`${delimiter} '`) || /^'/m.test(text);
  return singles ? ['"', "'"] : ['"'];
}

function escapesToTry(quote: string, text: string): string[] {
  return quote && text.includes(`\\${quote}`) ? [quote, "\\"] : [quote];
}

/** The ways to quote that the text gives a reason to try. The first is the usual one. */
function quotings(delimiter: string, text: string, options: ReadOptions): Syntax[] {
  const quotes = options.quote === undefined ? quotesToTry(delimiter, text) : [options.quote];
  return quotes.flatMap((quote) =>
    (options.escape ? [options.escape] : escapesToTry(quote, text)).map((escape) => ({ delimiter, quote, escape })),
  );
}

export function checkOptions({ delimiter, quote, escape, headerLine, headerRows, section }: ReadOptions): void {
  const refuse = (message: string): never => {
    throw new IntakeError("invalid_option", message);
  };
  if (delimiter !== undefined && !/^[^\r\n"]+$/.test(delimiter)) refuse(`${quoted(delimiter)} cannot be a delimiter.`);
  if (quote !== undefined && (!/^[!-~]?$/.test(quote) || quote === delimiter)) {
    refuse(`${quoted(quote)} cannot be a quote. Give one ASCII character, or "" for none.`);
  }
  if (escape !== undefined && escape !== "\\" && escape !== (quote ?? '"')) {
    refuse(`${quoted(escape)} cannot be an escape. Give the quote character or a backslash.`);
  }
  if (headerLine !== undefined && !(Number.isInteger(headerLine) && headerLine > 0))
    refuse("The header line counts from 1.");
  if (headerRows !== undefined && !(Number.isInteger(headerRows) && headerRows >= 0 && headerRows <= 20))
    refuse("A header has from 0 to 20 rows.");
  if (section !== undefined && !(Number.isInteger(section) && section > 0)) refuse("Sections count from 1.");
}

/** The challenger wins only by being better. The Table's own headers outweigh any look of the cells. */
function better(best: Reading, challenger: Reading): Reading {
  const { score, header, syntax } = challenger;
  const isTable = score > 0 || (header.matches > 1 && DELIMITERS[syntax.delimiter] >= COMMON);
  const lead = header.matches - best.header.matches || score - best.score;
  return isTable && lead > 0 ? challenger : best;
}

/** Where every pipe is doubled, the pair is the delimiter, and not two with an empty cell between them. */
function occursAlone(delimiter: string, text: string): boolean {
  const pair = delimiter + delimiter;
  return (pair in DELIMITERS ? text.replaceAll(pair, "") : text).includes(delimiter);
}

/** The head of one file, and the ways to read it. */
class Head {
  private readonly text: string;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly firstLine: number,
    private readonly options: ReadOptions & HeaderOptions,
  ) {
    this.text = utf8Text(bytes);
  }

  private read(syntax: Syntax, belief: number): Reading {
    const rows = scanHead(this.bytes, this.firstLine, syntax, this.options.headerLine ?? 0);
    const header = findHeader(rows, this.options);
    const rare = belief < COMMON ? syntax.delimiter : undefined;
    return { syntax, rows, header, score: belief * scoreTable(rows, header, rare) };
  }

  /** The same reading or, where its lines are each quoted whole, that of what is inside them. */
  private unwrapped(reading: Reading, belief: number): Reading {
    if (belief < COMMON || !/^".*"[,;\t]*\r?$/m.test(this.text.slice(0, 32_768))) return reading;
    if (reading.rows.filter(({ cells }) => isLone(cells) && cells[0].includes(reading.syntax.delimiter)).length < 2)
      return reading;
    const inner = this.read({ ...reading.syntax, wrapped: true }, belief);
    return isWrapped(inner, reading) ? inner : reading;
  }

  /** The best reading with one delimiter. */
  splitAt(delimiter: string, belief: number): Reading {
    const spacings = delimiter === " " && /^ | {2}/m.test(this.text) ? [{ aligned: true }, {}] : [{}];
    const quoted = (spacing: Partial<Syntax>): Reading =>
      quotings(delimiter, this.text, this.options)
        .map((syntax) => this.read({ ...syntax, ...spacing }, belief))
        .reduce((usual, other) => (quotingWins(other, usual) ? other : usual));
    const best = this.unwrapped(spacings.map(quoted).reduce(better), belief);
    // Some programs never quote, so that a cell may simply begin with a quote.
    const mayNotQuote = this.options.quote === undefined && delimiter !== ",";
    if (!mayNotQuote || best.rows.filter((row) => row.broken).length < 3) return best;
    return better(best, this.read({ delimiter, quote: "", escape: "" }, belief * 0.9));
  }

  /** Reads each line as one cell: with a comma where that splits nothing, else with a delimiter that the head lacks. */
  private unsplit(): Reading {
    const { text } = this;
    const readWith = (delimiter: string): Reading => this.read(quotings(delimiter, text, this.options)[0], 0);
    const withComma = readWith(",");
    return withComma.rows.every(({ cells }) => cells.length < 2)
      ? withComma
      : readWith(["\t", "|", "\x1f"].find((delimiter) => !text.includes(delimiter)) ?? "\x1e");
  }

  /** The reading that every delimiter must beat. */
  private oneColumn(): Reading {
    const reading = this.unsplit();
    const present = reading.rows.filter(isPresent);
    const sound = present.filter((row) => !row.broken);
    // Ragged records make a poor table, but no better a column.
    const ragged =
      sound.length > 0 && looksDelimited(sound[0]) && sound.filter(looksDelimited).length * 2 > sound.length;
    return {
      ...reading,
      score: ((ragged ? 0.3 : 1) * ONE_COLUMN * meanCellScore(sound) * sound.length) / Math.max(1, present.length),
    };
  }

  /** The best reading with any delimiter, or with none. */
  best(): Reading {
    const tried = Object.entries(DELIMITERS);
    const readings = (list: typeof tried): Reading[] =>
      list.filter(([delimiter]) => occursAlone(delimiter, this.text)).map((it) => this.splitAt(...it));
    const contest = (best: Reading, challenger: Reading): Reading =>
      challenger.header.matches > best.header.matches || !isListInCells(challenger, best)
        ? better(best, challenger)
        : best;
    const common = readings(tried.filter(([, belief]) => belief >= COMMON));
    // One column cannot beat such a table, so it need not be scored.
    const sure = common.some(
      ({ score, header }) => score > ONE_COLUMN && (header.matches > 0 || !this.options.scoreHeader),
    );
    const whole = sure ? undefined : this.oneColumn();
    const best = [...(whole ? [whole] : []), ...common].reduce(contest);
    // Lines that are each one value, such as a time, are not split at a rare delimiter.
    if (whole && whole.score > ONE_COLUMN * 0.9) return best;
    return readings(tried.filter(([, belief]) => belief < COMMON && belief > best.score)).reduce(contest, best);
  }
}

/** Chooses the syntax under which the head makes the best table. `firstLine` is the line that `bytes` begin on. */
export function sniff(bytes: Uint8Array, firstLine: number, options: ReadOptions & HeaderOptions): Reading {
  const head = new Head(bytes, firstLine, options);
  return options.delimiter === undefined ? head.best() : head.splitAt(options.delimiter, 1);
}
