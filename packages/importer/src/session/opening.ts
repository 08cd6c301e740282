import type { ReadChoices } from "../upload/choices.js";
import type { HeldFile } from "./held-file.js";
import { type Memory, type Recollection, recollect } from "./memory.js";
import type { Pace } from "./pace.js";
import { type Asked, offering, PARTS } from "./questions.js";
import { hold, type Readable, readFile } from "./read-file.js";
import type { Question } from "./state.js";

/** The questions about how one file is read, with their answers so far. Each answer makes a new one, so Back can return to it. */
export type Opening = ReadonlyMap<Question["option"], Asked>;

/** The options of a Source that some answers come to. */
function readingFrom(answerTo: (option: Question["option"]) => Asked["value"]): ReadChoices {
  const answers = [...PARTS, "encoding" as const, "headerLine" as const].flatMap((option) => {
    const value = answerTo(option);
    return value === undefined ? [] : [value === null ? ["header", false] : [option, value]];
  });
  return Object.fromEntries(answers);
}

export const readingOf = (opening: Opening): ReadChoices => readingFrom((option) => opening.get(option)?.value);

/** Another part of the file has another header line. */
export function withAnswer(opening: Opening, asked: Asked): Opening {
  const { option } = asked.question;
  const next = new Map(opening);
  if (opening.get(option)?.value !== asked.value) next.delete("headerLine");
  return next.set(option, asked);
}

/**
 * A file's shape shows only once it is read, so each earlier file's answers are tried on its top. They are this file's
 * if it then has that file's shape.
 */
async function recallFor(
  question: Question,
  readable: Readable,
  opening: Opening,
  memory: Memory,
  pace: Pace,
): Promise<Recollection> {
  const tried = new Set<string>();
  for (const { shape, questions } of memory.files) {
    const reading = { ...readingFrom((option) => questions[option]), ...readingOf(opening) };
    const isOffered = question.choices.some(({ value }) => value === questions[question.option]);
    if (shape === null || !isOffered || tried.has(JSON.stringify(reading))) continue;
    tried.add(JSON.stringify(reading));
    const top = await hold(readable, reading, pace, () => true).catch(() => pace.signal.throwIfAborted());
    const recalled = top?.head && memory.recall(top);
    if (recalled?.own && recalled.own.questions[question.option] === questions[question.option])
      return recollect(question, recalled);
  }
  return recollect(question, memory.recall());
}

/** Reads a file as far as the next question that only a person can answer. */
export async function openFile(
  readable: Readable,
  given: Opening,
  memory: Memory,
  pace: Pace,
): Promise<{ opening: Opening } & ({ held: HeldFile; question?: never } | { held?: never; question: Question })> {
  const { held, question, offers } = await readFile(readable, readingOf(given), pace);
  const opening = new Map(given);
  for (const offer of offers) opening.set(offer.option, { ...given.get(offer.option), question: offer });
  if (!question) return { opening, held };
  // A file in UTF-16 says so itself, and leaves nothing to ask.
  if (question.choices.length === 1)
    return openFile(readable, withAnswer(opening, { question, value: question.choices[0].value }), memory, pace);
  const earlier = await recallFor(question, readable, opening, memory, pace);
  if (!earlier?.holds) return { opening, question: offering(question, earlier?.value) };
  return openFile(readable, withAnswer(opening, { question, value: earlier.value, reused: true }), memory, pace);
}
