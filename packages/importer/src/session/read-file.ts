import { type Choice, choiceOf, IntakeError, type Records } from "@intake/core";
import type { TableSpec } from "@intake/core/binding";
import type { ReadChoices } from "../upload/choices.js";
import { type FileCopy, headerCounter, type UploadLimits, uploadSource } from "../upload/source.js";
import { encodingQuestion, unreadableRecords } from "./encodings.js";
import { mayBeEmpty } from "./fields.js";
import { HeldFile } from "./held-file.js";
import type { Pace } from "./pace.js";
import type { Question, QuestionChoice } from "./state.js";

/** A file, and all that it is read with but the answers. */
export interface Readable {
  spec: TableSpec;
  file: FileCopy;
  titles: string[];
  limits: UploadLimits;
}

/** A file that was read, or the question that must be answered first. `offers` could be asked, though they need not be. */
export type ReadResult = { offers: Question[] } & (
  | { held: HeldFile; question?: never }
  | { held?: never; question: Question }
);

function partQuestion({ option, among, all }: Choice): Question {
  const parts = all ?? among.map((it) => ({ ...it, isTable: true }));
  const choices = parts.map(
    ({ value, label, headers = [], isTable }): QuestionChoice => ({
      value,
      label: label ?? (option === "section" ? undefined : String(value)),
      preview: headers,
      ...(!isTable && { noTable: true }),
    }),
  );
  const alike = among.every(({ headers }) => headers && String(headers) === String(among[0].headers));
  if (option === "sheet" && alike) choices.push({ value: "*", preview: among.map(({ value }) => String(value)) });
  return { option, choices };
}

function headerQuestion({ head }: HeldFile): Question[] {
  const lines = head.firstLines?.map(({ line, cells }) => ({ value: line, preview: cells })) ?? [];
  return lines.length > 0 ? [{ option: "headerLine", choices: [...lines, { value: null, preview: [] }] }] : [];
}

/** Reads a file to its end, or only its first batch where `isEnough` says so of that. */
export function hold(
  { spec, file, titles, limits }: Readable,
  reading: ReadChoices,
  pace: Pace,
  isEnough: (head: Records) => boolean,
) {
  return HeldFile.read(uploadSource(spec, file, { reading, titles }, limits), pace, isEnough);
}

/** Reads a whole file, and finds what it leaves open of how it is to be read. */
export async function readFile(readable: Readable, reading: ReadChoices, pace: Pace): Promise<ReadResult> {
  const { spec, file, titles } = readable;
  const openChoice = ({ layout: { findings } }: Records): Choice | undefined =>
    findings?.choice && reading[findings.choice.option] === undefined ? findings.choice : undefined;
  // The sheet that fits best may hold an example, and the records be on another.
  const hasOtherTable = (head: Records): boolean =>
    !!openChoice(head)?.all?.some(({ value, isTable }) => isTable && value !== head.layout.sheet);
  let held: HeldFile;
  try {
    held = await hold(readable, reading, pace, hasOtherTable);
  } catch (thrown) {
    const choice = choiceOf(thrown);
    if (choice?.among.length && reading[choice.option] === undefined)
      return { question: partQuestion(choice), offers: [] };
    if (!(thrown instanceof IntakeError && thrown.code.endsWith("_encoding")) || reading.encoding) throw thrown;
    const question = await encodingQuestion(file.bytes, []);
    if (question.choices.length === 0) throw thrown;
    return { question, offers: [] };
  }
  if (!held.head) throw new IntakeError("empty_file", `${file.name} is empty.`);
  const unreadable = reading.encoding ? [] : unreadableRecords(held);
  const encoding = unreadable.length > 0 ? await encodingQuestion(file.bytes, unreadable) : undefined;
  if (encoding?.choices.length) return { question: encoding, offers: [] };

  const named = headerCounter(spec, titles)(held.headers);
  const required = spec.columns.filter(({ field }) => !mayBeEmpty(field)).length;
  const choice = openChoice(held.head);
  const part = choice ? [partQuestion(choice)] : [];
  // Every sheet has been looked at. Of other parts, the one that was picked shows only by its columns that it is right.
  const isInDoubt = choice?.all ? hasOtherTable(held.head) || named === 0 : named < Math.max(1, required);
  if (choice && isInDoubt) return { question: part[0], offers: [] };
  const header = headerQuestion(held);
  const isPinned = reading.headerLine !== undefined || reading.header === false;
  // A first line that names no field may be a record, which would be lost as the header.
  if (header.length > 0 && !isPinned && named === 0) return { question: header[0], offers: part };
  if (held.length === 0) throw new IntakeError("no_records", `${file.name} has no records.`);
  return { held, offers: [...part, ...header] };
}
