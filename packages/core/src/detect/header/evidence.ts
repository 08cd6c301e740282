import { counted } from "../../rejection/wording.js";
import type { Doubt, Findings, Guess } from "../../source/findings.js";
import type { FoundHeader } from "./find.js";

function because({ rule, headerless, matches }: FoundHeader, line: number): string {
  if (rule === "given") return "An option says so.";
  if (rule === "table" && headerless) return "The Table names its columns by their places.";
  if (rule === "table") return `Line ${line} names ${matches} of the Table's columns.`;
  if (rule === "types") return `Line ${line} has names above columns of numbers, dates or the like.`;
  if (rule === "values") return `Line ${line} has the same kinds of values as the lines below it.`;
  if (rule === "words") return `Line ${line} has words that often head columns.`;
  return `Line ${line} is the first full line, and nothing else tells a header from a record.`;
}

/** What a header has besides its names. */
export interface HeaderParts {
  lines: [from: number, to: number];
  /** The rows whose names are joined, and all of its rows, with those of units and descriptions. */
  joined: number;
  rows: number;
  /** The lines below those that may be more of it. */
  doubted: number[];
  rowNames: boolean;
}

export function headerFindings(found: FoundHeader, { lines, joined, rows, doubted, rowNames }: HeaderParts): Findings {
  const [from] = lines;
  const answer = found.headerless ? null : from;
  const guesses: Guess[] = [
    { subject: "header", answer, rule: found.rule, because: because(found, found.row?.line ?? from), lines },
  ];
  const doubts: Doubt[] = [];
  if (rows > 1) {
    const names = joined > 1 ? ", whose names are joined from the top down" : "";
    const more = rows > joined ? ` Units or descriptions take the last ${rows - joined}.` : "";
    const text = `The header has ${counted(rows, "row")}${names}.${more}`;
    guesses.push({ subject: "header rows", answer: rows, rule: "groups", because: text, lines });
  }
  if (doubted.length > 0) {
    const text = `${counted(doubted.length, "line")} right below the header may be more of it, such as units, or bad records. Such lines go to the quarantine.`;
    const answers = [{ label: "If they belong to the header", table: { headerRows: rows + doubted.length } }];
    doubts.push({ code: "header_rows", text, lines: [doubted[0], doubted[doubted.length - 1]], answers });
  }
  if (rowNames) {
    const text =
      "The header is one cell short of every record, as R writes it above row names. The first column is taken to have no name.";
    doubts.push({ code: "row_names", text, lines, answers: [] });
  }
  return { guesses, ...(doubts.length > 0 && { doubts }), ...(rows > 1 && { pins: { headerRows: rows } }) };
}
