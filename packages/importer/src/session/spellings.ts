import type { Answers } from "@intake/core";
import { likelyOrders, readDate, readNumber } from "@intake/core/cells";
import { ANSWERED_BY } from "@intake/core/checking";
import { textOf } from "./held-file.js";
import type { Question, QuestionChoice } from "./state.js";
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
function spellingQuestions(verdicts: Verdicts, count: number, whole: boolean): Question[] {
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

export const isSpelling = (option: Question["option"]): option is Option =>
  option === "dateOrder" || option === "decimal";

/** Whether a question's example rules out the spelling that its column was read by. */
const isContradiction = ({ choices }: Question): boolean => choices.some(({ preview }) => preview.length === 0);

/** The date orders and decimal marks that were answered for one file. */
export class Spellings {
  private readonly given: Record<Option, Record<string, unknown>> = { dateOrder: {}, decimal: {} };
  /** The fields whose answer was given in sight of a cell that speaks against one. */
  private readonly warned = new Set<string | undefined>();

  get answers(): Answers {
    return this.given as Answers;
  }

  /**
   * What is still to be asked. An answer that the rest of the file contradicts is asked for once more, or the customer
   * would fix the cells that fail, and load the others swapped.
   */
  open(verdicts: Verdicts, count: number, whole: boolean): Question[] {
    return spellingQuestions(verdicts, count, whole).filter((question) =>
      isContradiction(question)
        ? !this.warned.has(question.field)
        : !Object.hasOwn(this.given[question.option as Option], question.field as string),
    );
  }

  answer(question: Question, value: QuestionChoice["value"]): void {
    this.given[question.option as Option][question.field as string] = value;
    if (isContradiction(question)) this.warned.add(question.field);
  }
}
