import { IntakeError, type Table } from "@intake/core";
import { toJson } from "@intake/core/wording";
import { type Explanation, ImporterWording } from "@intake/pages/messages";
import { type Choices, type Filling, LONGEST_FILLING, type SplitPoint, type Upload } from "../upload/choices.js";
import type { Send } from "../upload/send.js";
import type { UploadLimits } from "../upload/source.js";
import { assigned, hasCells, isFilled } from "./columns.js";
import { fieldsToMatch, type LanguageOptions } from "./fields.js";
import { FileWork, failure, type News, NO_COUNTS } from "./file-work.js";
import { HandOver, type Reply } from "./hand-over.js";
import { leftOutWorkbook } from "./left-out.js";
import { Pace } from "./pace.js";
import { isSpelling, keyOf, offering } from "./questions.js";
import type { RowFilter, Rows } from "./rows.js";
import { splitExamples } from "./split.js";
import type { ImportState, Question, QuestionChoice, RowView, SavedAnswers, SplitExample, Summary } from "./state.js";

/** Options for `startImport`. */
export interface SessionOptions<Key extends string = string> extends UploadLimits, LanguageOptions {
  /** What `saved()` gave after this customer's last file. */
  saved?: SavedAnswers;
  /** The way to the server, for `submit` and for a preview. With `postTo` and no `maxBytes`, a large file's size is tried early. */
  send?: Send<Key>;
  /** Sends the file as soon as it has no errors, so that `confirm` can say what the import would change. */
  preview?: boolean;
}

/** The smallest limit that is common among hosts is a megabyte, for the whole request. */
const SURELY_TAKEN = 900_000;

const NO_CHOICES: Omit<Choices<never>, "id"> = {
  version: 1,
  titles: [],
  reading: {},
  made: [],
  answers: {},
  changes: [],
};

const START: ImportState = {
  step: "reading",
  busy: { doing: "reading" },
  question: null,
  reconsiderable: [],
  fileColumns: [],
  columns: [],
  words: [],
  counts: NO_COUNTS,
  problems: [],
  warnings: [],
  summary: null,
  unsaved: false,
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
  private wording: ImporterWording;
  private current = START;
  private readonly work: FileWork;
  private readonly handOver = new HandOver();
  private readonly listeners = new Set<(state: ImportState<Key>) => void>();
  private readonly stop = new AbortController();
  private queue: Promise<void> = Promise.resolve();

  /** @internal Use `startImport`. */
  constructor(
    table: Table<unknown, Key>,
    readonly file: File,
    private readonly options: SessionOptions<Key>,
  ) {
    this.wording = new ImporterWording(options.language, options.messages);
    const screen = { state: () => this.current, wording: () => this.wording, show: (news: News) => this.show(news) };
    this.work = new FileWork(table, this.handOver.id, options.saved, screen);
    this.act(["reading"], "reading", (pace) => this.work.open(file, options, pace)).then(() => this.trySize());
  }

  get state(): ImportState<Key> {
    return this.current as ImportState<Key>;
  }

  /** Why the file was refused, or the last step did not go through, in words. */
  get explanation(): (Explanation & { details: string[] }) | null {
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
    if (this.current.busy?.doing !== "sending") this.handOver.cancel();
  }

  /** @internal The element calls it when its language changes. */
  reword(wording: ImporterWording): void {
    this.wording = wording;
    const fields = fieldsToMatch(this.work.spec, wording);
    const columns = this.current.columns.map((it, i) => {
      const { label, description, valueLabels } = fields[i];
      return { ...it, label, description, valueLabels };
    });
    // A page that gives new `messages` at each drawing must not be made to draw again.
    if (toJson(columns) !== toJson(this.current.columns)) this.show({ columns });
  }

  private show(news: News): void {
    const next = { ...this.current, ...news };
    const { step, columns, counts, busy } = next;
    const ready: Partial<Record<typeof step, boolean>> = {
      columns: columns.every(isFilled) && columns.some((it) => hasCells(it) && !(it.made && "text" in it.made)),
      values: true,
      rows: counts.invalid === 0 && counts.valid > 0,
    };
    const isLate =
      ["values", "rows", "confirm"].includes(step) || (!!next.question && isSpelling(next.question.option));
    this.current = {
      ...next,
      canGoOn: !busy && !!ready[step],
      canGoBack: !busy && (isLate || this.work.hasTrail),
      canUndo: step === "rows" && this.work.changes.history.length > 0,
      summary: step === "confirm" ? next.summary : null,
      unsaved:
        step !== "done" &&
        (this.work.changes.byRecord.size > 0 || busy?.doing === "sending" || this.handOver.isInDoubt),
    };
    for (const listener of [...this.listeners]) listener(this.state);
  }

  /** Does one thing after another. A quick one never shows as busy, so that an edit does not make a screen flicker. */
  private act(
    steps: readonly ImportState["step"][],
    doing: NonNullable<ImportState["busy"]>["doing"],
    task: (pace: Pace) => Promise<News>,
  ): Promise<void> {
    const { signal } = this.stop;
    const done = this.queue.then(async () => {
      if (signal.aborted || !steps.includes(this.current.step)) return;
      let news: News;
      try {
        news = await task(new Pace(signal, (share) => this.show({ busy: { doing, share } })));
        const { summary } = news;
        if (summary && summary.changes === undefined && this.options.preview && !signal.aborted) {
          this.show({ question: null, notice: null, ...news, busy: { doing: "previewing" } });
          news = await this.preview(summary);
        }
      } catch (error) {
        if (signal.aborted) return;
        // A record or a field that does not exist is the caller's mistake.
        if (error instanceof RangeError && this.current.step === "rows") {
          this.show({ busy: null });
          throw error;
        }
        news = { step: this.work.stepAfterFailure, ...failure(error) };
      }
      this.show({ question: null, notice: null, error: undefined, ...news, busy: null });
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** Leaves a step. A second click, made while the first is at work, must not leave the next step too. */
  private leave(
    from: readonly ImportState["step"][],
    doing: "reading" | "checking" | "sending",
    task: (pace: Pace) => Promise<News>,
  ) {
    if (this.current.busy || !from.includes(this.current.step)) return this.queue;
    this.show({ busy: { doing } });
    return this.act(from, doing, task);
  }

  /** Answers the open question with the `value` of one of its choices. */
  answer(value: QuestionChoice["value"]): Promise<void> {
    const { question } = this.current;
    if (!question) return this.queue;
    if (!question.choices.some((choice) => choice.value === value))
      throw new IntakeError("invalid_option", `${JSON.stringify(value)} is not one of the question's choices.`);
    const doing = isSpelling(question.option) ? "checking" : "reading";
    return this.leave(["question"], doing, (pace) => this.work.answer({ question, value }, pace));
  }

  /**
   * Opens one of the questions in `state.reconsiderable` or `state.summary`. The edits are lost only if its answer picks
   * another part of the file, or other headers.
   */
  reconsider(option: Question["option"], field?: Key): Promise<void> {
    const asked = this.work.asked.find(({ question }) => keyOf(question) === keyOf({ option, field }));
    if (!asked) return this.queue;
    return this.leave(["columns", "confirm"], "reading", async () =>
      this.work.aside(offering(asked.question, asked.value)),
    );
  }

  private assign(given: [field: Key, from: string | Filling | null][], header?: string | null): void {
    const { step, busy, columns } = this.current;
    if (step !== "columns" || busy) return;
    for (const [field] of given) {
      if (
        !columns.some((it) => it.field === field && !it.from) ||
        (header != null && !this.work.held.headers.includes(header))
      )
        throw new IntakeError("invalid_option", `There is no field ${JSON.stringify(field)}, or no such column.`);
    }
    const matched = assigned(this.work.spec, this.work.held, columns, new Map(given));
    this.work.spellings.withdraw((field) => matched.some((it, i) => it.field === field && it !== columns[i]));
    this.show({ columns: matched, notice: null });
  }

  /** Gives a field a column, or none. A field that had that column loses it. */
  matchColumn(field: Key, header: string | null): void {
    this.assign([[field, header]], header);
  }

  /** Gives a field one value for all rows, as the text that each of its cells would have. */
  fillColumn(field: Key, text: string): void {
    if (text.length > LONGEST_FILLING)
      throw new IntakeError("invalid_option", `A value for all rows can have at most ${LONGEST_FILLING} characters.`);
    this.assign([[field, { text }]]);
  }

  /** Splits a column in two, and gives each part to a field. */
  splitColumn(header: string, at: SplitPoint, [first, second]: readonly [Key, Key]): void {
    if (first === second) throw new IntakeError("invalid_option", "The two parts of a column need two fields.");
    this.assign(
      [
        [first, { from: header, at, part: 0 }],
        [second, { from: header, at, part: 1 }],
      ],
      header,
    );
  }

  /** How a few of a column's cells would be split, odd ones among them. */
  previewSplit(header: string, at: SplitPoint): SplitExample[] {
    return splitExamples(this.work.held, header, at);
  }

  /** Says what a word means in every row: one of the field's values, null for an empty cell, or undefined for nothing yet. */
  mapValue(field: Key, word: string, value: unknown): void {
    const { step, busy, words, columns } = this.current;
    if (step !== "values" || busy) return;
    if (value != null && !columns.find((it) => it.field === field)?.values?.includes(value))
      throw new IntakeError("invalid_option", `${JSON.stringify(value)} is not a value of ${JSON.stringify(field)}.`);
    const mapped = words.map((it) =>
      it.field === field && it.word === word ? { field, word, count: it.count, value, suggested: false } : it,
    );
    this.show({ words: mapped });
  }

  /** Accepts the present step as it stands, suggestions included, if `state.canGoOn`. */
  next(): Promise<void> {
    const { step, canGoOn, words } = this.current;
    if (!canGoOn) return this.queue;
    return this.leave([step], "checking", async (pace) => {
      if (step === "columns") return this.work.findWords(pace, true);
      if (step === "rows") return this.work.rehearse(pace);
      this.show({ words: words.map((it) => ({ ...it, suggested: false })) });
      return this.work.check(pace);
    });
  }

  /** Goes to the step before, if `state.canGoBack`. Edits are kept. From the rows, date orders and decimal marks are asked again. */
  back(): Promise<void> {
    const { step, canGoBack } = this.current;
    if (!canGoBack) return this.queue;
    return this.leave([step], "checking", async () => this.work.back());
  }

  /** From `confirm`, goes straight back to an earlier step. Edits and answers are kept. */
  revisit(step: "columns" | "values" | "rows"): Promise<void> {
    return this.leave(["confirm"], "checking", async () => ({ step }));
  }

  /** The positions of the records that pass a filter, in the order of the file. */
  records(filter: RowFilter<Key> = {}): number[] {
    return this.work.rows.list(filter);
  }

  /** One record, by its position from 0. Ask again whenever the state changes. */
  row(record: number): RowView<Key> {
    return this.work.rows.view(record, this.wording) as RowView<Key>;
  }

  private fix(task: (rows: Rows, pace: Pace) => Promise<unknown>): Promise<void> {
    return this.act(["rows"], "checking", async (pace) => {
      await task(this.work.rows, pace);
      return this.work.tally();
    });
  }

  /** Changes cells as one step, and gives their number. Where many now have two meanings, that is asked once for all. */
  private async write(task: (rows: Rows, pace: Pace) => Promise<number>): Promise<number> {
    let count = 0;
    await this.act(["rows"], "checking", async (pace) => {
      count = await task(this.work.rows, pace);
      const [question] =
        count > 1 ? this.work.spellings.open(this.work.rows.verdicts, this.work.rows.length, false) : [];
      return question ? this.work.aside(question, this.work.tally()) : this.work.tally();
    });
    return count;
  }

  /** Sets the text of one cell, and checks its row again. */
  edit(record: number, field: Key, text: string): Promise<void> {
    return this.fix((rows, pace) => rows.write([record], [field], () => text, pace));
  }

  /** Sets a block of cells, as pasting does: `texts` has a list for each record, with a text for each field. It gives how many changed. */
  editBlock(
    records: readonly number[],
    fields: readonly Key[],
    texts: readonly (readonly string[])[],
  ): Promise<number> {
    const lines = new Map(records.map((record, i) => [record, texts[i]]));
    const textFor = (_: string, record: number, field: string) => lines.get(record)?.[fields.indexOf(field as Key)];
    return this.write((rows, pace) => rows.write(records, fields, textFor, pace));
  }

  /** Sets every cell of a column whose whole text is `from` or, with `within`, replaces it inside the cells. It gives how many changed. */
  replaceAll(field: Key, from: string, to: string, { within = false } = {}): Promise<number> {
    const textFor = (now: string): string | undefined => {
      const text = within && from !== "" ? now.split(from).join(to) : now.trim() === from.trim() ? to : now;
      return text === now ? undefined : text;
    };
    return this.write((rows, pace) => rows.write(rows.list({}), [field], textFor, pace));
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

  /** Takes back the last of the changes above. */
  undo(): Promise<void> {
    return this.fix((rows, pace) => rows.undo(pace));
  }

  private get upload(): Upload<Key> {
    return { file: new File([this.work.bytes], this.file.name, this.file), choices: this.work.choices as Choices<Key> };
  }

  private readonly send: Send<Key> = (upload, options) => {
    if (!this.options.send) throw new Error("The importer needs an endpoint, or a send function.");
    return this.options.send(upload, options);
  };

  private after({ outcome, notice, error }: Reply): News {
    if (!outcome || outcome.status === "previewed") return { notice, error };
    return outcome.status === "imported" ? { step: "done", outcome, notice } : this.work.turnedDown(outcome, notice);
  }

  private async preview(summary: Summary): Promise<News> {
    const reply = await this.handOver.ask(this.send, this.upload, "preview");
    const changes = (reply.outcome?.status === "previewed" && reply.outcome.changes) || null;
    return { summary: { ...summary, changes }, ...this.after(reply) };
  }

  /**
   * A host's limit shows only when a request meets it. So while there is work ahead for the customer, as many zeros as
   * the file has bytes go to the server.
   */
  private async trySize(): Promise<void> {
    const { send, maxBytes } = this.options;
    const { name, size } = this.file;
    const steps = ["question", "columns", "values", "rows"] as const;
    if (!send?.direct || maxBytes || size <= SURELY_TAKEN || !steps.some((it) => it === this.current.step)) return;
    const choices: Choices<Key> = { ...NO_CHOICES, id: this.handOver.id };
    const { notice } = await this.handOver.ask(send, { file: new File([new Uint8Array(size)], name), choices }, "size");
    if (notice?.code !== "file_too_large") return;
    await this.act([...steps, "confirm"], "reading", async () => {
      const { unsaved, question } = this.current;
      return unsaved ? { question, notice } : { step: "failed", notice };
    });
  }

  /** At the step `confirm`, hands the file over. Without `preview`, none of it leaves the page before this. The server's errors come back into their cells. */
  submit(send: Send<Key> = this.send): Promise<void> {
    return this.leave(["confirm"], "sending", async () => this.after(await this.handOver.send(send, this.upload)));
  }

  /** Stops waiting for the server, which may store the rows all the same. The next `submit` sends the same upload id. */
  cancel(): void {
    if (this.current.step === "confirm" && this.current.busy) this.handOver.cancel();
  }

  /** The answers so far, with those for earlier files. Give them to the next session as `saved`. */
  saved(): SavedAnswers {
    return this.work.saved();
  }

  /** A workbook of the rows that have errors or are left out, each with its reasons. */
  rejectedRows(): Promise<Blob> {
    return leftOutWorkbook(this.work.view, this.work.rows, this.current.columns, this.wording);
  }
}

/** Starts reading a customer's file against a Table. */
export function startImport<Key extends string>(
  table: Table<unknown, Key>,
  file: File,
  options: SessionOptions<NoInfer<Key>> = {},
): ImportSession<Key> {
  return new ImportSession(table, file, options);
}
