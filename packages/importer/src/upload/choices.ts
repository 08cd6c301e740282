import { type Answers, IntakeError } from "@intake/core";
import { z } from "zod";

/** Which part of a file is read, and how. These are the only options of a Source that a page can set. */
export interface Reading {
  encoding?: string;
  sheet?: string;
  section?: number;
  records?: string;
  member?: string;
  headerLine?: number;
  header?: false;
}

/** What the customer did to one record. */
export interface Change {
  /** Its position among the file's records, from 0. */
  record: number;
  /** New text, by header. */
  cells?: Readonly<Record<string, string>>;
  leftOut?: true;
  /** It is damaged or looks like a total, and its cells are to be read as they stand. */
  asShown?: true;
}

/** All that a person said about a file. It is JSON, and goes to the server beside the untouched file. */
export interface Choices<Key extends string = string> {
  version: 1;
  reading: Reading;
  answers: Answers<Key>;
  changes: Change[];
}

/** What the page hands over. */
export interface Upload<Key extends string = string> {
  file: File;
  choices: Choices<Key>;
}

export const invalidUpload = (fault: string): IntakeError =>
  new IntakeError("invalid_upload", `The upload is not one that the importer makes: ${fault}`);

/** Reads the choices that a page sent. The answers are checked later, against the Table. */
export function parseChoices(sent: unknown): Choices {
  const name = z.string().max(1000).optional();
  const place = z.int().min(1).max(1_000_000).optional();
  const flag = z.literal(true).optional();
  const texts = { encoding: name, sheet: name, records: name, member: name };
  const cells = z.record(z.string(), z.string()).optional();
  const { data, error } = z
    .strictObject({
      version: z.literal(1),
      reading: z.strictObject({ ...texts, section: place, headerLine: place, header: z.literal(false).optional() }),
      answers: z.looseObject({}),
      changes: z.array(z.strictObject({ record: z.int().min(0), cells, leftOut: flag, asShown: flag })),
    })
    .safeParse(sent);
  if (error) throw invalidUpload(`${error.issues[0].path.join(".")}: ${error.issues[0].message}.`);
  return data;
}
