import type { Answers } from "@intake/core";
import { likelyOrders, readDate, readNumber, unarmour } from "@intake/core/cells";
import { ANSWERED_BY } from "@intake/core/checking";
import { textOf } from "../upload/cells.js";
import { type Recalled, recollect } from "./memory.js";
import { type Asked, keyOf, offering } from "./questions.js";
import type { Question } from "./state.js";
import type { Verdicts } from "./verdicts.js";

type Option = "dateOrder" | "decimal";

/** What a cell means under each answer that can read it. */
function meanings(option: Option, example: string): [answer: string, meaning: string][] {
  const cell = unarmour(example)?.text ?? example;
  const date = option === "dateOrder" ? readDate(cell) : undefined;
  // The Table may name a unit that no list of currencies has.
  const number = option === "decimal" ? (readNumber(cell) ?? readNumber(/\d.*\d/.exec(cell)?.[0] ?? "")) : undefined;
  const all: [string, unknown][] = date
    ? likelyOrders(date).map((order) => [order, date[order]])
    : ([".", ","] as const).map((mark) => [mark, number?.[mark]]);
  return all.flatMap(([answer, meaning]) => (meaning === undefined ? [] : [[answer, String(meaning)]]));
}

/** Whether a cell's meaning depends on its column's date order or decimal mark. */
export const hasTwoMeanings = (cell: string): boolean =>
  (["dateOrder", "decimal"] as const).some((option) => new Set(meanings(option, cell).map(([, it]) => it)).size > 1);

function questionOf(
  option: Option,
  field: string,
  header: string,
  cell: unknown,
  open: readonly string[] = [],
): Question {
  const example = textOf(cell).trim();
  const known = new Map(meanings(option, example));
  const usual = known.size > 0 ? [...known.keys()] : option === "decimal" ? [".", ","] : ["dmy", "mdy"];
  const choices = [...new Set([...usual, ...open])].map((value) => ({
    value,
    preview: known.has(value) ? [known.get(value) as string] : [],
  }));
  return { option, field, header, example, choices };
}

/** The columns whose date order or decimal mark is still open, among the first `count` records. */
function spellingQuestions(verdicts: Verdicts, count: number, whole: boolean): Question[] {
  const questions = new Map<string, Question>();
  const wanted = verdicts.problems.list().filter(({ code }) => Object.hasOwn(ANSWERED_BY, code)).length;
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

/** Whether a question's example rules out the spelling that its column was read by. */
const isContradiction = ({ choices }: Question): boolean => choices.some(({ preview }) => preview.length === 0);

/** The date orders and decimal marks that were answered for one file. */
export class Spellings {
  readonly asked = new Map<string, Asked>();
  /** Answers that were taken back. They are offered again, and nothing that was saved stands in for them. */
  private readonly withdrawn = new Map<string, Asked["value"]>();
  /** The fields whose answer was given in sight of a cell that speaks against one. */
  private readonly warned = new Set<string | undefined>();

  constructor(private readonly recalled: Recalled) {}

  get answers(): Answers {
    const all = [...this.asked.values()];
    const given = (option: Option) =>
      Object.fromEntries(all.filter((it) => it.question.option === option).map((it) => [it.question.field, it.value]));
    return { dateOrder: given("dateOrder"), decimal: given("decimal") };
  }

  /**
   * What is still open. An answer that the rest of the file contradicts is asked for once more, or the customer would
   * fix the cells that fail, and load the others swapped.
   */
  open(verdicts: Verdicts, count: number, whole: boolean): Question[] {
    return spellingQuestions(verdicts, count, whole).filter((question) =>
      isContradiction(question) ? !this.warned.has(question.field) : !this.asked.has(keyOf(question)),
    );
  }

  /** Takes the saved answers that hold for some open questions, and gives the first that a person must answer. */
  firstToAsk(open: readonly Question[]): Question | undefined {
    for (const question of open) {
      const key = keyOf(question);
      const given = this.asked.get(key)?.value ?? this.withdrawn.get(key);
      const earlier = given === undefined ? recollect(question, this.recalled) : { value: given, holds: false };
      if (!earlier?.holds) return offering(question, earlier?.value);
      this.answer({ question, value: earlier.value, reused: true });
    }
    return undefined;
  }

  answer(asked: Asked): void {
    this.asked.set(keyOf(asked.question), asked);
    if (isContradiction(asked.question)) this.warned.add(asked.question.field);
  }

  /** Takes back the answers for the fields that pass a test, so that they are asked again. */
  withdraw(isMeant: (field: string | undefined) => boolean): void {
    for (const [key, { question, value }] of this.asked) {
      if (!isMeant(question.field)) continue;
      this.withdrawn.set(key, value);
      this.asked.delete(key);
      this.warned.delete(question.field);
    }
  }
}
