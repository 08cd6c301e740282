import { z } from "zod";
import { fillingWith } from "../upload/choices.js";
import type { HeldFile } from "./held-file.js";
import { type Asked, isPart, keyOf } from "./questions.js";
import type { ColumnMatch, Question, SavedAnswers, SavedFile, UnmatchedWord } from "./state.js";
import { valueAnswers } from "./words.js";

const MOST_FILES = 20;

/** They come from a browser's storage or a database. Any that cannot be read cost only the asking again. */
function parseSaved(saved: unknown): SavedFile[] {
  const byName = <Type extends z.ZodType>(type: Type) => z.record(z.string(), type);
  const file = z.object({
    shape: z.string().nullable().default(null),
    questions: byName(z.union([z.string(), z.number(), z.null()])),
    parts: byName(z.string()).default({}),
    columns: byName(z.string().nullable()),
    made: byName(fillingWith({})).default({}),
    values: byName(byName(z.unknown())),
  });
  const all = z.object({ version: z.literal(2), files: z.array(file) }).safeParse(saved).data?.files;
  // Version 1 is the answers of a single file, with no shape.
  const one = file.extend({ version: z.literal(1) }).transform(({ version: _, ...rest }) => [rest]);
  return all ?? one.safeParse(saved).data ?? [];
}

/** What tells one kind of file from another. */
const shapeOf = ({ head: { layout }, headers }: HeldFile): string =>
  JSON.stringify([layout.dialect?.delimiter ?? layout.format, ...headers]);

const partsIn = ({ choices }: Question): string =>
  JSON.stringify(choices.map(({ value, noTable }) => [value, !noTable]));

/** The earlier answers that bear on one file. */
export interface Recalled {
  /** Those for its shape. */
  own?: SavedFile;
  /** Those for other shapes, the latest first. */
  others: SavedFile[];
  /** Its headers tell who made it. Those of the template, or none at all, could be anybody's. */
  isTelling: boolean;
}

/** An earlier answer to a question. Unless it `holds`, it is only offered. */
export type Recollection = { value: Asked["value"]; holds: boolean } | undefined;

/** Whether the question is still the one that was answered, so that the answer can mean nothing else. */
function isSameQuestion(
  question: Question,
  saved: SavedFile,
  { value, preview }: Question["choices"][number],
): boolean {
  const { option, choices, field } = question;
  // A spelling that cannot read this file's example is not this file's.
  if (!isPart(option)) return field === undefined || preview.length > 0;
  // Of two sheets with the same headers, as for two months, last time's may be the one that is done with.
  const hasTwin = choices.some((it) => it.value !== value && !it.noTable && String(it.preview) === String(preview));
  return saved.parts[option] === partsIn(question) && (value === "*" || !hasTwin);
}

export function recollect(question: Question, { own, others, isTelling }: Recalled): Recollection {
  const choiceIn = (saved: SavedFile | undefined) =>
    question.choices.find(({ value }) => value === saved?.questions[keyOf(question)]);
  const known = choiceIn(own);
  if (own && known) return { value: known.value, holds: isTelling && isSameQuestion(question, own, known) };
  const shapeless = choiceIn(others.find(({ shape }) => shape === null));
  return shapeless && { value: shapeless.value, holds: false };
}

/** What a customer has answered for earlier files, by each one's shape. */
export class Memory {
  readonly files: readonly SavedFile[];

  constructor(
    saved: unknown,
    private readonly isTelling: (file: HeldFile) => boolean,
  ) {
    this.files = parseSaved(saved);
  }

  /** With no file, it gives only what has no shape. */
  recall(file?: HeldFile): Recalled {
    const shape = file && shapeOf(file);
    const own = this.files.find((it) => it.shape === shape);
    return { own, others: this.files.filter((it) => it !== own), isTelling: !!file && this.isTelling(file) };
  }

  /** The earlier answers, and those for one more file. What that file did not ask stays as it was for its shape. */
  save(
    file: HeldFile | undefined,
    asked: readonly Asked[],
    columns: readonly ColumnMatch[],
    words: readonly UnmatchedWord[],
  ): SavedAnswers {
    const { own, others } = this.recall(file);
    if (!file) return structuredClone({ version: 2, files: others });
    const answered = asked.filter(({ value }) => value !== undefined);
    const parts = answered.filter(({ question }) => isPart(question.option));
    const fields = new Map(columns.map(({ header, field }) => [header, field]));
    const isSeen = (field: string, word: string): boolean =>
      words.some((it) => it.field === field && it.word.toLowerCase() === word.toLowerCase());
    const unseen = Object.entries(own?.values ?? {}).flatMap(([field, meanings]) =>
      Object.entries(meanings).flatMap(([word, value]) => (isSeen(field, word) ? [] : [{ field, word, value }])),
    );
    const latest: SavedFile = {
      shape: shapeOf(file),
      questions: {
        ...own?.questions,
        ...Object.fromEntries(answered.map((it) => [keyOf(it.question), it.value ?? null])),
      },
      parts: {
        ...own?.parts,
        ...Object.fromEntries(parts.map(({ question }) => [question.option, partsIn(question)])),
      },
      columns: Object.fromEntries(file.headers.map((header) => [header, fields.get(header) ?? null])),
      made: Object.fromEntries(columns.flatMap(({ field, made }) => (made ? [[field, made]] : []))),
      values: valueAnswers([...unseen, ...words]),
    };
    return structuredClone({ version: 2, files: [latest, ...others].slice(0, MOST_FILES) });
  }
}
