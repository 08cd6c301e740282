import { type Answers, IntakeError } from "@intake/core";
import { z } from "zod";

/** Which part of a file is read, and how. These are the only options of a Source that a page can set. */
export interface ReadChoices {
  encoding?: string;
  sheet?: string;
  section?: number;
  records?: string;
  member?: string;
  headerLine?: number;
  header?: false;
}

/** Where a cell is split in two. A comma is the cell's first. */
export type SplitPoint = "firstSpace" | "lastSpace" | "comma";

/** What fills a column that the file lacks: one text in every record, or a part of another column's cell. */
export type Filling = { text: string } | { from: string; at: SplitPoint; part: 0 | 1 };

/** A column that the customer made. Answers and edits name it by its header, as they do the file's own. */
export type MadeColumn = Filling & { header: string };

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
  /** The same for every try of one upload, and for no other. */
  id: string;
  /** The fields' names in the customer's language, by which the header line and the sheet are found too. */
  titles: string[];
  reading: ReadChoices;
  made: MadeColumn[];
  answers: Answers<Key>;
  changes: Change[];
  /** Nothing is to be stored. The page asks for a preview, or only whether a file of this size gets through. */
  only?: "preview" | "size";
}

/** What the page hands over. */
export interface Upload<Key extends string = string> {
  file: File;
  choices: Choices<Key>;
}

/** It stands in every record, so a long one would make a huge load of a small upload. */
export const LONGEST_FILLING = 1000;

export const invalidUpload = (fault: string): IntakeError =>
  new IntakeError("invalid_upload", `The upload is not one that the importer makes: ${fault}`);

/** `crypto.randomUUID` is missing in a page that is served without TLS. */
export const newUploadId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The zod type of a Filling, with some more keys. */
export function fillingWith<Shape extends z.core.$ZodShape>(shape: Shape) {
  const at = z.enum(["firstSpace", "lastSpace", "comma"]);
  return z.union([
    z.strictObject({ text: z.string().max(LONGEST_FILLING) }).extend(shape),
    z.strictObject({ from: z.string(), at, part: z.literal([0, 1]) }).extend(shape),
  ]);
}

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
      // Nothing shows that an upload without an id is a repeat.
      id: z
        .string()
        .regex(/^[\w-]{1,100}$/)
        .default(newUploadId),
      titles: z.array(z.string()).max(10_000).default([]),
      made: z.array(fillingWith({ header: z.string() })).default([]),
      reading: z.strictObject({ ...texts, section: place, headerLine: place, header: z.literal(false).optional() }),
      answers: z.looseObject({}),
      changes: z.array(z.strictObject({ record: z.int().min(0), cells, leftOut: flag, asShown: flag })),
      only: z.enum(["preview", "size"]).optional(),
    })
    .safeParse(sent);
  if (error) throw invalidUpload(`${error.issues[0].path.join(".")}: ${error.issues[0].message}.`);
  return data;
}
