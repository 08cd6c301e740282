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

/** The evidence for a header that lies on some lines and has so many rows. */
export function headerFindings(found: FoundHeader, lines: [number, number], rows: number, rowNames: boolean): Findings {
  const [from] = lines;
  const guesses: Guess[] = [
    {
      subject: "header",
      answer: found.headerless ? null : from,
      rule: found.rule,
      because: because(found, found.row?.line ?? from),
      lines,
    },
  ];
  const doubts: Doubt[] = [];
  if (rows > 1) {
    const joined = `The header has ${counted(rows, "row")}, whose names are joined from the top down.`;
    guesses.push({ subject: "header rows", answer: rows, rule: "groups", because: joined, lines });
  }
  if (rowNames) {
    const text =
      "The header is one cell short of every record, as R writes it above row names. The first column is taken to have no name.";
    doubts.push({ code: "row_names", text, lines, answers: [] });
  }
  return { guesses, ...(doubts.length > 0 && { doubts }), ...(rows > 1 && { pins: { headerRows: rows } }) };
}
