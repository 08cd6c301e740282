import { type Answers, IntakeError, type Table, toNowhere } from "@intake/core";
import { specOf, type TableSpec } from "@intake/core/binding";
import { loadReferences } from "@intake/core/checking";
import { type Explanation, type OwnMessages, type Stop, Wording } from "@intake/pages/messages";
import type { Choices, Reading } from "../upload/choices.js";
import type { ImportOutcome } from "../upload/outcome.js";
import { reasonFor, runImport } from "../upload/run.js";
import type { Send } from "../upload/send.js";
import { copyOf, type FileCopy, type UploadLimits } from "../upload/source.js";
import { fileColumnsOf, headerAnswers, matchColumns } from "./columns.js";
import type { HeldFile } from "./held-file.js";
import { Memory } from "./memory.js";
import { Pace } from "./pace.js";
import { answered, readFile } from "./read-file.js";
import { Changes, type RowFilter, Rows } from "./rows.js";
import { isSpelling, Spellings } from "./spellings.js";
import type { ImportState, Question, QuestionChoice, RowView, SavedAnswers } from "./state.js";
import { Verdicts } from "./verdicts.js";
import { unmatchedWords, valueAnswers } from "./words.js";
import { rejectedWorkbook } from "./workbooks.js";

/** Options for `startImport`. */
export interface SessionOptions extends UploadLimits {
  /** What `saved()` gave for this customer's last file. */
  saved?: SavedAnswers;
  /** `en`, `de`, `fr` or `es`, with a region if you like, or your own language with `messages`. */
  language?: string;
  messages?: OwnMessages;
}

const START: ImportState = {
  step: "reading",
  busy: { doing: "reading" },
  question: null,
  reconsiderable: [],
  fileColumns: [],
  columns: [],
  words: [],
  counts: { records: 0, valid: 0, invalid: 0, leftOut: 0, edited: 0 },
  problems: [],
  canGoOn: false,
  canGoBack: false,
  canUndo: false,
  notice: null,
  outcome: null,
};

/**
 * One file on its way to a Table: its questions, its columns, its words, its fixes and its hand-over. It has no UI. Each
 * action resolves once the state shows its result, and one that does not belong to the present step does nothing.
 */
export class ImportSession<Key extends string = string> {
  /** @internal The element changes it when its language does. */
  wording: Wording;
  private current = START;
  private readonly spec: TableSpec;
  private readonly memory: Memory;
  private readonly listeners = new Set<(state: ImportState<Key>) => void>();
  private readonly stop = new AbortController();
  private queue: Promise<void> = Promise.resolve();

  private reading: Reading = {};
  private spellings = new Spellings();
  /** The questions about reading that this file has raised, asked or not. */
  private readonly offers = new Map<Question["option"], Question>();
  private copy!: FileCopy;
  private held!: HeldFile;
  private changes = new Changes();
  private checked: Rows | undefined;

  /** @internal Use `startImport`. */
  constructor(
    private readonly table: Table<unknown, Key>,
    readonly file: File,
    private readonly options: SessionOptions,
  ) {
    const spec = specOf(table);
    // The file is the customer's own, so a question may quote any cell of it.
    const columns = spec.columns.map((it) => ({ ...it, options: it.options && { ...it.options, sensitive: false } }));
    this.spec = { ...spec, columns };
    this.memory = new Memory(options.saved);
    this.wording = new Wording(options.language, options.messages);
    this.act(["reading"], "reading", (pace) => this.read(pace));
  }

  get state(): ImportState<Key> {
    return this.current as ImportState<Key>;
  }

  /** Why the file was refused, or the last step did not go through, in words. */
  get explanation(): Explanation | null {
    return this.current.notice && this.wording.stop(this.current.notice);
  }

  /** Calls `listener` now and with each new state, and gives a function that stops that. It suits React's `useSyncExternalStore` and Svelte's stores. */
  readonly subscribe = (listener: (state: ImportState<Key>) => void): (() => void) => {
    this.listeners.add(listener);
    listener(this.state);
    return () => void this.listeners.delete(listener);
  };

  /** The state once all that was asked so far is done. */
  async settled(): Promise<ImportState<Key>> {
    await this.queue;
    return this.state;
  }

  /** Stops any work, and tells no listener any more. */
  close(): void {
    this.listeners.clear();
    this.stop.abort();
  }

  private show(news: Partial<ImportState>): void {
    const next = { ...this.current, ...news };
    const { step, columns, counts, busy } = next;
    const ready: Partial<Record<typeof step, boolean>> = {
      columns: columns.every((it) => it.header !== null || !it.required) && columns.some((it) => it.header !== null),
      values: true,
      rows: counts.invalid === 0 && counts.valid > 0,
    };
    const isLate =
      ["values", "rows", "confirm"].includes(step) || (!!next.question && isSpelling(next.question.option));
    this.current = {
      ...next,
      canGoOn: !busy && !!ready[step],
      canGoBack: !busy && isLate,
      canUndo: step === "rows" && this.changes.history.length > 0,
    };
    for (const listener of [...this.listeners]) listener(this.state);
  }

  /** Does one thing after another. A quick one never shows as busy, so that an edit does not make a screen flicker. */
  private act(
    steps: readonly ImportState["step"][],
    doing: NonNullable<ImportState["busy"]>["doing"],
    work: (pace: Pace) => Promise<Partial<ImportState>>,
  ): Promise<void> {
    const { signal } = this.stop;
    const done = this.queue.then(async () => {
      if (signal.aborted || !steps.includes(this.current.step)) return;
      let news: Partial<ImportState>;
      try {
        news = await work(new Pace(signal, (share) => this.show({ busy: { doing, share } })));
      } catch (error) {
        if (signal.aborted) return;
        // A record or a field that does not exist is the caller's mistake.
        if (error instanceof RangeError && this.current.step === "rows") {
          this.show({ busy: null });
          throw error;
        }
        news = { step: this.stepAfterFailure(), notice: reasonFor(error) ?? { code: "receiver" }, error };
      }
      this.show({ question: null, notice: null, error: undefined, ...news, busy: null });
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** A file that was read, and whose check fails, does so for the columns, such as one that the Table forbids. */
  private stepAfterFailure(): ImportState["step"] {
    if (this.current.columns.length === 0) return "failed";
    return this.checked ? "rows" : "columns";
  }

  /** Leaves a step. A second click, made while the first is at work, must not leave the next step too. */
  private leave(
    from: readonly ImportState["step"][],
    doing: "reading" | "checking" | "sending",
    work: (pace: Pace) => Promise<Partial<ImportState>>,
  ) {
    if (this.current.busy || !from.includes(this.current.step)) return this.queue;
    this.show({ busy: { doing } });
    return this.act(from, doing, work);
  }

  private async read(pace: Pace): Promise<Partial<ImportState>> {
    this.copy ??= await copyOf(this.file, this.options);
    const { held, question, offers } = await readFile(this.spec, this.copy, this.reading, this.options, pace);
    for (const offer of question ? [...offers, question] : offers) this.offers.set(offer.option, offer);
    if (question) {
      // A file in UTF-16 says so itself, and leaves nothing to ask.
      const only = question.choices.length === 1 ? question.choices[0].value : undefined;
      const known = only ?? this.memory.answerTo(question);
      if (known === undefined) return { step: "question", question };
      this.reading = answered(this.reading, question.option, known);
      return this.read(pace);
    }
    [this.held, this.changes, this.checked] = [held, new Changes(), undefined];
    const { columns, settled } = matchColumns(this.spec, held, this.memory.columns);
    const reconsiderable = [...this.offers.keys()];
    const counts = { ...START.counts, records: held.length };
    this.show({ columns, fileColumns: fileColumnsOf(held), reconsiderable, counts, words: [], problems: [] });
    return settled ? this.findWords(pace) : { step: "columns" };
  }

  private get answers(): Answers {
    const { columns, words } = this.current;
    const headers = headerAnswers(this.spec, this.held, columns);
    return { headers, values: valueAnswers(words), ...this.spellings.answers };
  }

  private async findWords(pace: Pace, mustShow = false): Promise<Partial<ImportState>> {
    this.memory.noteColumns(this.held, this.current.columns);
    const { headers } = this.answers;
    const words = await unmatchedWords(this.spec, this.held, { headers }, this.memory.values, pace);
    const isOpen = words.some(({ value, suggested }) => mustShow || suggested || value === undefined);
    this.show({ words });
    return isOpen ? { step: "values" } : this.check(pace);
  }

  /** Checks the top of the file first, since a question found there would make checking the rest a waste. */
  private async check(pace: Pace): Promise<Partial<ImportState>> {
    const { held, changes, spec } = this;
    this.checked = undefined;
    const verdicts = new Verdicts(spec, held, this.answers, await loadReferences(spec, pace.signal));
    let count = 0;
    for (const records of held.batches) {
      await verdicts.checkBatch(records, count, pace);
      count += records.length;
      const isWhole = records === held.batches.at(-1);
      if (records !== held.head && !isWhole) continue;
      const open = this.spellings.open(verdicts, count, isWhole);
      for (const question of open) {
        const known = this.memory.answerTo(question);
        if (known === undefined) return { step: "question", question };
        this.spellings.answer(question, known);
      }
      if (open.length > 0) return this.check(pace);
    }
    const made = [...changes.byRecord.values()];
    await pace.each(0, made.length, (i) => verdicts.check(made[i].record, made[i]));
    await verdicts.settle(pace);
    this.checked = new Rows(held, this.current.columns, verdicts, changes);
    return this.rehearse(pace);
  }

  private get rows(): Rows {
    if (!this.checked) throw new RangeError("The file has not been checked yet.");
    return this.checked;
  }

  private tally(): Partial<ImportState> {
    const { verdicts } = this.rows;
    const counts = { ...verdicts.counts, records: this.held.length, edited: this.changes.edited };
    return { counts, problems: verdicts.problems() };
  }

  /** Goes on to `confirm` if no row is in the way. For rules that judge a whole file, it first makes the server's run, into nothing. */
  private async rehearse({ signal }: Pace): Promise<Partial<ImportState>> {
    const { invalid, valid } = this.rows.verdicts.counts;
    if (invalid > 0 || valid === 0) return { step: "rows", ...this.tally() };
    // Without those, the check of each record has already said all that a run would.
    const isDoubtful = this.spec.options.expect || this.rows.verdicts.votes.faults().length > 0;
    if (!isDoubtful) return { step: "confirm", ...this.tally() };
    const destination = { table: this.table, quarantine: toNowhere(), signal };
    const outcome = await runImport(this.held, this.choices, {
      ...destination,
      load: (it) => it.to(toNowhere()),
    });
    return outcome.status === "imported" ? { step: "confirm", ...this.tally() } : this.turnedDown(outcome);
  }

  private turnedDown(outcome: Exclude<ImportOutcome, { status: "imported" }>): Partial<ImportState> {
    if (outcome.status === "rejected") this.rows.blame(outcome.errors);
    const notice: Stop = outcome.status === "refused" ? outcome.reason : { code: "sent_back" };
    return { step: "rows", notice, ...this.tally() };
  }

  /** Answers the open question with the `value` of one of its choices. */
  answer(value: QuestionChoice["value"]): Promise<void> {
    const { question } = this.current;
    if (!question) return this.queue;
    if (!question.choices.some((choice) => choice.value === value))
      throw new IntakeError("invalid_option", `${JSON.stringify(value)} is not one of the question's choices.`);
    const { option } = question;
    return this.leave(["question"], isSpelling(option) ? "checking" : "reading", (pace) => {
      this.memory.noteAnswer(question, value);
      if (isSpelling(option)) {
        this.spellings.answer(question, value);
        return this.check(pace);
      }
      this.reading = answered(this.reading, option, value);
      this.show({ columns: [] });
      return this.read(pace);
    });
  }

  /** Opens one of the questions in `state.reconsiderable`. Its answer reads the file anew, without the edits so far. */
  reconsider(option: Question["option"]): Promise<void> {
    const question = this.offers.get(option);
    return question
      ? this.leave(["columns", "failed"], "reading", async () => ({ step: "question", question }))
      : this.queue;
  }

  /** Gives a field a column, or none. A field that had that column loses it. */
  matchColumn(field: Key, header: string | null): void {
    const { step, busy, columns } = this.current;
    if (step !== "columns" || busy) return;
    if (!columns.some((it) => it.field === field) || (header !== null && !this.held.headers.includes(header)))
      throw new IntakeError("invalid_option", `There is no field ${JSON.stringify(field)}, or no such column.`);
    const matched = columns.map((it) => {
      if (it.field === field) return { ...it, header, by: header === null ? null : ("choice" as const) };
      return header !== null && it.header === header ? { ...it, header: null, by: null } : it;
    });
    this.show({ columns: matched, notice: null });
  }

  /** Says what a word means in every row: one of the field's values, null for an empty cell, or undefined for nothing yet. */
  mapValue(field: Key, word: string, value: unknown): void {
    const { step, busy, words, columns } = this.current;
    if (step !== "values" || busy) return;
    if (value != null && !columns.find((it) => it.field === field)?.values?.includes(value))
      throw new IntakeError("invalid_option", `${JSON.stringify(value)} is not a value of ${JSON.stringify(field)}.`);
    const mapped = words.map((it) =>
      it.field === field && it.word === word ? { ...it, value, suggested: false } : it,
    );
    this.show({ words: mapped });
  }

  /** Accepts the present step as it stands, suggestions included, if `state.canGoOn`. */
  next(): Promise<void> {
    const { step, canGoOn } = this.current;
    if (!canGoOn) return this.queue;
    return this.leave([step], "checking", async (pace) => {
      if (step === "columns") return this.findWords(pace, true);
      if (step === "rows") return this.rehearse(pace);
      this.memory.noteValues(this.current.words);
      return this.check(pace);
    });
  }

  /** Goes to the step before, if `state.canGoBack`. Edits are kept, and date orders and decimal marks are asked again. */
  back(): Promise<void> {
    const { step, canGoBack, words } = this.current;
    if (!canGoBack) return this.queue;
    return this.leave([step], "checking", async () => {
      if (step === "confirm") return { step: "rows" };
      [this.checked, this.spellings] = [undefined, new Spellings()];
      this.memory.forgetSpellings();
      return { step: step !== "values" && words.length > 0 ? "values" : "columns" };
    });
  }

  /** The positions of the records that pass a filter, in the order of the file. */
  records(filter: RowFilter<Key> = {}): number[] {
    return this.rows.list(filter);
  }

  /** One record, by its position from 0. Ask again whenever the state changes. */
  row(record: number): RowView<Key> {
    return this.rows.view(record, this.wording) as RowView<Key>;
  }

  private fix(work: (rows: Rows, pace: Pace) => Promise<void>): Promise<void> {
    return this.act(["rows"], "checking", async (pace) => {
      await work(this.rows, pace);
      return this.tally();
    });
  }

  /** Sets the text of one cell, and checks its row again. */
  edit(record: number, field: Key, text: string): Promise<void> {
    return this.fix((rows, pace) => rows.write([record], field, text, pace));
  }

  /** Sets every cell of a column whose whole text is `from`. */
  replaceAll(field: Key, from: string, to: string): Promise<void> {
    return this.fix((rows, pace) => rows.write(rows.list({}), field, to, pace, from));
  }

  /** Leaves records out of the import. The server counts them, and keeps them in its quarantine. */
  leaveOut(records: readonly number[]): Promise<void> {
    return this.fix((rows, pace) => rows.flag(records, "leftOut", true, pace));
  }

  /** Takes back records that were left out. */
  putBack(records: readonly number[]): Promise<void> {
    return this.fix((rows, pace) => rows.flag(records, "leftOut", false, pace));
  }

  /** Reads a record that is damaged, or looks like a total, from its cells as they now stand. */
  useAsShown(record: number): Promise<void> {
    return this.fix((rows, pace) => rows.flag([record], "asShown", true, pace));
  }

  /** Takes back the last of the five changes above. */
  undo(): Promise<void> {
    return this.fix((rows, pace) => rows.undo(pace));
  }

  private get choices(): Choices<Key> {
    const changes = [...this.changes.byRecord.values()].sort((a, b) => a.record - b.record);
    return { version: 1, reading: this.reading, answers: this.answers, changes } as Choices<Key>;
  }

  /** At the step `confirm`, hands the file over. Nothing leaves the page before this. The server's errors come back into their cells. */
  submit(send: Send<Key>): Promise<void> {
    return this.leave(["confirm"], "sending", async () => {
      let outcome: ImportOutcome<Key>;
      try {
        outcome = await send({ file: new File([this.copy.bytes], this.file.name, this.file), choices: this.choices });
      } catch (error) {
        return { notice: { code: "not_sent" }, error };
      }
      return outcome.status === "imported" ? { step: "done", outcome } : this.turnedDown(outcome);
    });
  }

  /** The answers so far, with the earlier ones that still hold. Give them to the next session as `saved`. */
  saved(): SavedAnswers {
    return this.memory.save();
  }

  /** A workbook of the rows that have errors or are left out, each with its reasons. */
  rejectedRows(): Promise<Blob> {
    return rejectedWorkbook(this.held, this.rows, this.current.columns, this.wording);
  }
}

/** Starts reading a customer's file against a Table. */
export function startImport<Key extends string>(
  table: Table<unknown, Key>,
  file: File,
  options: SessionOptions = {},
): ImportSession<Key> {
  return new ImportSession(table, file, options);
}
