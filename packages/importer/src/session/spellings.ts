import { likelyOrders, readDate, readNumber } from "@intake/core/cells";
import { ANSWERED_BY } from "@intake/core/checking";
import { textOf } from "./held-file.js";
import type { Question } from "./state.js";
import type { Verdicts } from "./verdicts.js";

type Option = "dateOrder" | "decimal";

/** What a cell means under each answer that can read it. */
function meanings(option: Option, cell: string): [answer: string, meaning: string][] {
  const date = option === "dateOrder" ? readDate(cell) : undefined;
  const number = option === "decimal" ? readNumber(cell) : undefined;
  const all: [string, unknown][] = date
    ? likelyOrders(date).map((order) => [order, date[order]])
    : ([".", ","] as const).map((mark) => [mark, number?.[mark]]);
  return all.flatMap(([answer, meaning]) => (meaning === undefined ? [] : [[answer, String(meaning)]]));
}

function questionOf(
  option: Option,
  field: string,
  header: string,
  cell: unknown,
  open: readonly string[] = [],
): Question {
  const example = textOf(cell).trim();
  const known = new Map(meanings(option, example));
  const choices = [...new Set([...known.keys(), ...open])].map((value) => ({
    value,
    preview: known.has(value) ? [known.get(value) as string] : [],
  }));
  return { option, field, header, example, choices };
}

/** The columns whose date order or decimal mark is still open, among the first `count` records. */
export function spellingQuestions(verdicts: Verdicts, count: number, whole: boolean): Question[] {
  const questions = new Map<string, Question>();
  const wanted = verdicts.problems().filter(({ code }) => Object.hasOwn(ANSWERED_BY, code)).length;
  for (let record = 0; record < count && questions.size < wanted; record++) {
    for (const fault of verdicts.faultsOf(record)) {
      const { code, field } = fault;
      if (Object.hasOwn(ANSWERED_BY, code) && field !== undefined && "message" in fault && !questions.has(field))
        questions.set(field, questionOf(ANSWERED_BY[code] as Option, field, fault.column ?? field, fault.value));
    }
  }
  // Only the whole file can show that it contradicts the Table, or its own top.
  for (const { field, column, subject, choices, expected, example } of whole ? verdicts.votes.faults() : []) {
    if (field === undefined || questions.has(field) || subject === "language") continue;
    const open = expected ? [...choices, expected] : choices;
    questions.set(
      field,
      questionOf(subject === "date order" ? "dateOrder" : "decimal", field, column, example?.cell, open),
    );
  }
  return [...questions.values()];
}
