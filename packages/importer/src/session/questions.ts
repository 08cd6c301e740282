import type { Question, QuestionChoice } from "./state.js";

/** A question that a file has raised. One with no `value` could have been asked, and was not. */
export interface Asked {
  question: Question;
  value?: QuestionChoice["value"];
  /** The answer is from an earlier file. */
  reused?: boolean;
}

/** The options that pick a part of a file, from the outermost in. */
export const PARTS = ["member", "sheet", "section", "records"] as const;

export const isPart = (option: Question["option"]): option is (typeof PARTS)[number] =>
  PARTS.some((it) => it === option);

export const isSpelling = (option: Question["option"]): option is "dateOrder" | "decimal" =>
  option === "dateOrder" || option === "decimal";

export const keyOf = ({ option, field }: Pick<Question, "option" | "field">): string =>
  field === undefined ? option : `${option} ${field}`;

/** A question in which an earlier answer is marked. */
export function offering(question: Question, earlier: Asked["value"]): Question {
  const choices = question.choices.map(({ earlier: _, ...it }) =>
    it.value === earlier ? { ...it, earlier: true as const } : it,
  );
  return { ...question, choices };
}
