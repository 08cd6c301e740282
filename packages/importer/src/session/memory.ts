import { z } from "zod";
import type { HeldFile } from "./held-file.js";
import type { ColumnMatch, Question, QuestionChoice, SavedAnswers, UnmatchedWord } from "./state.js";

const keyOf = ({ option, field }: Question): string => (field === undefined ? option : `${option} ${field}`);

/** They come from a browser's storage or a database. Any that cannot be read cost only the asking again. */
function parseSaved(saved: unknown): SavedAnswers {
  const nothing = { version: 1 as const, questions: {}, columns: {}, values: {} };
  return z
    .object({
      version: z.literal(1),
      questions: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
      columns: z.record(z.string(), z.string().nullable()),
      values: z.record(z.string(), z.record(z.string(), z.unknown())),
    })
    .catch(nothing)
    .parse(saved);
}

/** What a customer has answered, for this file and for earlier ones. */
export class Memory {
  private readonly saved: SavedAnswers;

  constructor(saved: unknown) {
    this.saved = parseSaved(saved);
  }

  get columns(): SavedAnswers["columns"] {
    return this.saved.columns;
  }

  get values(): SavedAnswers["values"] {
    return this.saved.values;
  }

  /** The earlier answer, if this file offers it too. A spelling that cannot read this file's example is not offered. */
  answerTo(question: Question): QuestionChoice["value"] | undefined {
    const known = this.saved.questions[keyOf(question)];
    const choice = question.choices.find(({ value }) => value === known);
    return question.field !== undefined && choice?.preview.length === 0 ? undefined : choice?.value;
  }

  noteAnswer(question: Question, value: QuestionChoice["value"]): void {
    this.saved.questions[keyOf(question)] = value;
  }

  forgetSpellings(): void {
    for (const key of Object.keys(this.saved.questions)) if (key.includes(" ")) delete this.saved.questions[key];
  }

  noteColumns({ headers }: HeldFile, columns: readonly ColumnMatch[]): void {
    const fields = new Map(columns.map(({ header, field }) => [header, field]));
    const now = headers.map((header) => [header, fields.get(header) ?? null]);
    this.saved.columns = { ...this.saved.columns, ...Object.fromEntries(now) };
  }

  noteValues(words: readonly UnmatchedWord[]): void {
    for (const { field, word, value } of words) {
      const others = Object.entries(this.saved.values[field] ?? {}).filter(
        ([it]) => it.toLowerCase() !== word.toLowerCase(),
      );
      this.saved.values[field] = Object.fromEntries(value === undefined ? others : [...others, [word, value]]);
    }
  }

  save(): SavedAnswers {
    return structuredClone(this.saved);
  }
}
