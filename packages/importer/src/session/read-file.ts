import { type Choice, choiceOf, IntakeError } from "@intake/core";
import type { TableSpec } from "@intake/core/binding";
import type { Reading } from "../upload/choices.js";
import { type FileCopy, headerCounter, type UploadLimits, uploadSource } from "../upload/source.js";
import { mayBeEmpty } from "./columns.js";
import { encodingQuestion, unreadableRecords } from "./encodings.js";
import { HeldFile } from "./held-file.js";
import type { Pace } from "./pace.js";
import type { Question } from "./state.js";

/** A file that was read, or the question that must be answered first. `offers` could be asked, though they need not be. */
export type ReadResult = { offers: Question[] } & (
  | { held: HeldFile; question?: never }
  | { held?: never; question: Question }
);

function partQuestion({ option, among }: Choice): Question {
  const choices = among.map(({ value, label, headers = [] }) => ({
    value,
    label: label ?? (option === "section" ? undefined : String(value)),
    preview: headers,
  }));
  const alike = among.every(({ headers }) => headers && String(headers) === String(among[0].headers));
  return {
    option,
    choices: option === "sheet" && alike ? [...choices, { value: "*", label: undefined, preview: [] }] : choices,
  };
}

function headerQuestion({ head }: HeldFile): Question[] {
  const lines = head.firstLines?.map(({ line, cells }) => ({ value: line, preview: cells })) ?? [];
  return lines.length > 0 ? [{ option: "headerLine", choices: [...lines, { value: null, preview: [] }] }] : [];
}

/** The options for reading a file, with one more answer. Another part of the file has another header line. */
export function answered(reading: Reading, option: Question["option"], value: string | number | null): Reading {
  const { headerLine: _line, header: _header, ...rest } = reading;
  return value === null ? { ...rest, header: false } : { ...rest, [option]: value };
}

/** Reads a whole file, and finds what it leaves open of how it is to be read. */
export async function readFile(
  spec: TableSpec,
  file: FileCopy,
  reading: Reading,
  limits: UploadLimits,
  pace: Pace,
): Promise<ReadResult> {
  let held: HeldFile;
  try {
    held = await HeldFile.read(uploadSource(spec, file, reading, limits), pace);
  } catch (thrown) {
    const choice = choiceOf(thrown);
    if (choice && reading[choice.option] === undefined) return { question: partQuestion(choice), offers: [] };
    if (!(thrown instanceof IntakeError && thrown.code.endsWith("_encoding")) || reading.encoding) throw thrown;
    const question = await encodingQuestion(file.bytes, []);
    if (question.choices.length === 0) throw thrown;
    return { question, offers: [] };
  }
  if (!held.head) throw new IntakeError("empty_file", `${file.name} is empty.`);
  const unreadable = reading.encoding ? [] : unreadableRecords(held);
  const encoding = unreadable.length > 0 ? await encodingQuestion(file.bytes, unreadable) : undefined;
  if (encoding?.choices.length) return { question: encoding, offers: [] };

  const { findings } = held.head.layout;
  const named = headerCounter(spec)(held.headers);
  const required = spec.columns.filter(({ field }) => !mayBeEmpty(field)).length;
  const part = findings?.choice && reading[findings.choice.option] === undefined ? [partQuestion(findings.choice)] : [];
  if (part.length > 0 && named < Math.max(1, required)) return { question: part[0], offers: [] };
  const header = headerQuestion(held);
  const isPinned = reading.headerLine !== undefined || reading.header === false;
  // A first line that names no field may be a record, which would be lost as the header.
  if (header.length > 0 && !isPinned && named === 0) return { question: header[0], offers: part };
  if (held.length === 0) throw new IntakeError("no_records", `${file.name} has no records.`);
  return { held, offers: [...part, ...header] };
}
