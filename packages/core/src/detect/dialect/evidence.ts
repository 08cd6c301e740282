import { counted, quote as quoted } from "../../rejection/wording.js";
import type { Guess } from "../../source/findings.js";
import type { ReadOptions } from "../../source/read-options.js";
import { type Reading, regularRows, tableRows } from "./rivals.js";

const given = (subject: string, answer: string): Guess => ({
  subject,
  answer,
  rule: "given",
  because: "An option, or the file's sep= line, says so.",
});

function delimiterGuess(reading: Reading): Guess {
  const [all, regular] = [tableRows(reading), regularRows(reading)];
  const width = regular[0]?.cells.length ?? 1;
  const subject = "delimiter";
  if (width < 2)
    return { subject, answer: null, rule: "one_column", because: "No delimiter splits the lines into a table." };
  const { delimiter } = reading.syntax;
  const because = `${quoted(delimiter)} splits ${regular.length} of the first ${counted(all.length, "line")} into ${width} cells.`;
  return {
    subject,
    answer: delimiter,
    rule: "regular",
    because,
    lines: [all[0].line, all[all.length - 1].endLine - 1],
  };
}

/** The evidence for a file's delimiter, and for any quoting but the usual. */
export function dialectGuesses(reading: Reading, options: ReadOptions): Guess[] {
  const { delimiter, quote, escape, wrapped } = reading.syntax;
  const guesses = [options.delimiter === undefined ? delimiterGuess(reading) : given("delimiter", delimiter)];
  const add = (subject: string, answer: string | null, rule: string, because: string) =>
    guesses.push({ subject, answer, rule, because });
  if (options.quote !== undefined) guesses.push(given("quote", quote));
  else if (quote === "'")
    add("quote", quote, "encloses", "Apostrophes enclose a whole column, or several cells that hold the delimiter.");
  else if (quote === "") add("quote", null, "unclosed", "Several cells start with a quote that never closes.");
  if (options.escape === undefined && escape === "\\")
    add("escape", escape, "regular", "More lines are whole if a backslash escapes a quote.");
  if (wrapped) add("quoted lines", quote, "regular", "Lines are quoted whole, and what is inside them is a table.");
  return guesses;
}
