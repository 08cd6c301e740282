import { DATE_ORDERS, type DateOrder } from "../cell/date.js";
import type { Field } from "../cell/field.js";
import { isPlainObject } from "../cell/parse-json.js";
import { IntakeError } from "../rejection/error.js";
import { quote, quoteList } from "../rejection/wording.js";
import { meaningsOf } from "./check-options.js";
import type { Answers } from "./options.js";

/** Whether an answer can be given for a field or, with none, for every column. */
const ALLOWED: Record<keyof Answers, (answer: unknown, field?: Field) => boolean> = {
  headers: (answer, field) => !!field && (answer === null || typeof answer === "string"),
  dateOrder: (answer) => DATE_ORDERS.includes(answer as DateOrder),
  decimal: (answer) => answer === "." || answer === ",",
  values: (answer, field) =>
    !!field && isPlainObject(answer) && Object.values(answer).every((value) => meaningsOf(field)?.includes(value)),
};

/** Answers often come from a request, so they are checked as any input is. */
export function checkAnswers({ columns }: { columns: readonly { field: Field }[] }, answers: Answers = {}): void {
  const refuse = (message: string): never => {
    throw new IntakeError("invalid_option", message);
  };
  if (!isPlainObject(answers)) refuse(`The answers must be an object, and are ${quote(answers)}.`);
  const fields = new Map(columns.map(({ field }) => [field.key, field]));
  for (const [name, given] of Object.entries(answers)) {
    if (!Object.hasOwn(ALLOWED, name))
      refuse(`There is no answer called ${quote(name)}. The answers are ${Object.keys(ALLOWED).join(", ")}.`);
    const isAllowed = ALLOWED[name as keyof Answers];
    if (given == null) continue;
    if (!isPlainObject(given)) {
      if (!isAllowed(given)) refuse(`${name} cannot be ${quote(given)}.`);
      continue;
    }
    for (const [key, answer] of Object.entries(given)) {
      const field = fields.get(key);
      const fault = `${name} cannot be ${quote(answer)} for ${quote(key)}`;
      if (!field) refuse(`${fault}, which is not one of the fields: ${quoteList([...fields.keys()])}.`);
      if (answer !== undefined && !isAllowed(answer, field)) refuse(`${fault}.`);
    }
  }
}
