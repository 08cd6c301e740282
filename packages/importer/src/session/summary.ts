import type { Answers } from "@intake/core";
import { bind, type TableSpec } from "@intake/core/binding";
import { type Cause, causeOf } from "@intake/pages/messages";
import type { HeldFile } from "./held-file.js";
import { type Asked, isPart, PARTS } from "./questions.js";
import type { Rows } from "./rows.js";
import type { QuestionChoice, Summary } from "./state.js";

const ROWS = 5;
/** The parts that were read, and those that were not, say the same. */
const SAID_BY_PARTS = ["several_sheets", "sheets_left_out"];

async function firstRows(rows: Rows): Promise<Summary["rows"]> {
  const first: Summary["rows"] = [];
  for (let record = 0; record < rows.length && first.length < ROWS; record++)
    if (rows.verdicts.statusOf(record) === "valid") first.push({ record, values: await rows.typed(record) });
  return first;
}

function partsOf({ batches }: HeldFile, asked: readonly Asked[]): Summary["parts"] {
  const layouts = [...new Set(batches.map(({ layout }) => layout))];
  return PARTS.flatMap((option) => {
    const { question, value, reused = false } = asked.find((it) => it.question.option === option) ?? {};
    const values = new Set(
      [...layouts.map((layout) => layout[option]), value].filter((it) => it != null && it !== "*"),
    );
    const own =
      option === "sheet"
        ? [...values].map((it) => ({ value: it, label: String(it), preview: [] }) as QuestionChoice)
        : [];
    const parts = question?.choices.filter((it) => it.value !== "*") ?? own;
    const [read, unread] = [true, false].map((wanted) => parts.filter((it) => values.has(it.value) === wanted));
    return read.length > 0 ? [{ option, read, unread, reused }] : [];
  });
}

function skippedIn({ batches, head }: HeldFile): Summary["skipped"] {
  return batches.flatMap(({ skippedLines = [], layout }) =>
    skippedLines
      .filter(({ reason }) => reason !== "blank")
      .map((lines) => {
        const cells =
          layout === head.layout ? head.firstLines?.find(({ line }) => line === lines.from)?.cells : undefined;
        return { ...lines, sheet: layout.sheet, cells };
      }),
  );
}

/** What the reader has to say of the file, such as that some lines have too few cells. */
function notesOn({ batches }: HeldFile): Summary["notes"] {
  const notes = new Map<string, Cause & { count: number }>();
  for (const warning of batches.flatMap(({ warnings = [] }) => warnings)) {
    const note = notes.get(warning.code) ?? { ...causeOf(warning), count: 0 };
    note.count++;
    if (!SAID_BY_PARTS.includes(warning.code)) notes.set(warning.code, note);
  }
  return [...notes.values()];
}

/** All that a customer should know before they confirm. `file` has the columns that they made. */
export async function summaryOf(
  spec: TableSpec,
  file: HeldFile,
  rows: Rows,
  answers: Answers,
  asked: readonly Asked[],
): Promise<Summary> {
  const extras = bind(spec, file.headers, file.head.layout, answers).extras.map((place) => file.headers[place]);
  const given = asked.flatMap(({ question, value, reused = false }) => {
    const choice = question.choices.find((it) => it.value === value);
    return choice && question.choices.length > 1 && !isPart(question.option) ? [{ question, choice, reused }] : [];
  });
  return {
    rows: await firstRows(rows),
    parts: partsOf(file, asked),
    unreadColumns: spec.extraColumns === "keep" ? [] : [...new Set([...extras, ...rows.verdicts.unknownColumns])],
    answers: given,
    skipped: skippedIn(file),
    notes: notesOn(file),
  };
}
