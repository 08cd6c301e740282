import { type Answers, type Table, toNowhere } from "@intake/core";
import { specOf, type TableSpec } from "@intake/core/binding";
import { loadReferences } from "@intake/core/checking";
import type { ImporterWording, Stop } from "@intake/pages/messages";
import type { Choices } from "../upload/choices.js";
import { columnMaker } from "../upload/made-columns.js";
import type { ImportOutcome } from "../upload/outcome.js";
import { reasonFor, runImport } from "../upload/run.js";
import { copyOf, type UploadLimits } from "../upload/source.js";
import { spellingSettler } from "../upload/spelling.js";
import { fileColumnsOf, headerAnswers, madeColumns } from "./columns.js";
import { fieldsToMatch, type Vocabulary, vocabularyOf } from "./fields.js";
import type { HeldFile } from "./held-file.js";
import { Changes } from "./history.js";
import { matchColumns, namedColumns } from "./match-columns.js";
import { Memory } from "./memory.js";
import { type Opening, openFile, readingOf, withAnswer } from "./opening.js";
import type { Pace } from "./pace.js";
import { type Asked, isSpelling } from "./questions.js";
import type { Readable } from "./read-file.js";
import { Rows } from "./rows.js";
import { Spellings } from "./spellings.js";
import { splitDoubts } from "./split.js";
import type { ColumnMatch, ImportState, Question, SavedAnswers } from "./state.js";
import { summaryOf } from "./summary.js";
import { withUnit } from "./units.js";
import { Verdicts } from "./verdicts.js";
import { unmatchedWords, valueAnswers } from "./words.js";

/** What changes in the state. */
export type News = Partial<ImportState>;

export const NO_COUNTS = { records: 0, valid: 0, invalid: 0, leftOut: 0, edited: 0, warned: 0 };

export const failure = (error: unknown): News => ({ notice: reasonFor(error) ?? { code: "receiver" }, error });

/** What the work sees of its session. */
interface Screen {
  state(): ImportState;
  wording(): ImporterWording;
  show(news: News): void;
}

/** Takes a file from its bytes to its checked rows. Each part goes on by itself, as far as the next step that needs a person. */
export class FileWork {
  readonly spec: TableSpec;
  held!: HeldFile;
  /** The file with the columns that the customer made. */
  view!: HeldFile;
  spellings = new Spellings({ others: [], isTelling: false });
  changes = new Changes();
  private readonly vocabulary: Vocabulary;
  private readonly memory: Memory;
  private readable!: Readable;
  private opening: Opening = new Map();
  /** Where Back leads from the open question: to the question before it, or to the step that it was opened from. */
  private trail: { state: ImportState; opening: Opening }[] = [];
  /** The columns that were last gone on with. Until then they are only suggestions. */
  private accepted: readonly ColumnMatch[] | undefined;
  private checked: Rows | undefined;

  constructor(
    private readonly table: Table<unknown>,
    private readonly id: string,
    saved: unknown,
    private readonly screen: Screen,
  ) {
    const spec = specOf(table);
    // The file is the customer's own, so a question may quote any cell of it.
    const columns = spec.columns.map((it) => ({ ...it, options: it.options && { ...it.options, sensitive: false } }));
    this.spec = { ...spec, columns };
    this.vocabulary = vocabularyOf(this.spec, screen.wording());
    const isTelling = (it: HeldFile): boolean =>
      !it.head.layout.headerless && namedColumns(this.spec, this.vocabulary, it).others.length > 0;
    this.memory = new Memory(saved, isTelling);
  }

  async open(file: File, limits: UploadLimits, pace: Pace): Promise<News> {
    const titles = [...this.vocabulary.titles.values()];
    this.readable = { spec: this.spec, file: await copyOf(file, limits), titles, limits };
    return this.read(this.opening, pace);
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.readable.file.bytes;
  }

  /** A file that was read, and whose check fails, does so for the columns, such as one that the Table forbids. */
  get stepAfterFailure(): ImportState["step"] {
    if (!this.held) return "failed";
    return this.checked ? "rows" : "columns";
  }

  answer(asked: Asked, pace: Pace): Promise<News> {
    if (!isSpelling(asked.question.option)) return this.read(withAnswer(this.opening, asked), pace);
    this.spellings.answer(asked);
    return this.check(pace);
  }

  get hasTrail(): boolean {
    return this.trail.length > 0;
  }

  back(): News {
    const { step, words } = this.screen.state();
    const before = this.trail.pop();
    if (before) {
      this.opening = before.opening;
      return before.state;
    }
    if (step === "confirm") return { step: "rows" };
    if (step === "values") return { step: "columns" };
    this.spellings.withdraw(() => true);
    return { step: words.length > 0 ? "values" : "columns" };
  }

  /** Opens a question from which Back leads to where the session now stands. */
  aside(question: Question, news?: News): News {
    this.trail.push({ state: { ...this.screen.state(), ...news, notice: null }, opening: this.opening });
    return { ...news, step: "question", question };
  }

  private async read(given: Opening, pace: Pace): Promise<News> {
    const asking = this.screen.state().question;
    let opened: Awaited<ReturnType<typeof openFile>>;
    try {
      opened = await openFile(this.readable, given, this.memory, pace);
    } catch (error) {
      if (!asking || pace.signal.aborted) throw error;
      // Another answer may do better.
      return { question: asking, ...failure(error) };
    }
    const { opening, held, question } = opened;
    const news = question && (asking ? this.aside(question) : { step: "question" as const, question });
    this.opening = opening;
    return news ?? this.take(held as HeldFile, pace);
  }

  /** Goes on with a file that has been read. If that is the same table as before, all the work on it is kept. */
  private async take(held: HeldFile, pace: Pace): Promise<News> {
    const find = this.held?.finderIn(held);
    const wasMatching = this.trail[0]?.state.step === "columns";
    [this.held, this.checked, this.trail] = [held, undefined, []];
    this.changes = find ? this.changes.moved(find) : new Changes();
    const counts = { ...NO_COUNTS, records: held.length };
    const news = {
      fileColumns: fileColumnsOf(held),
      reconsiderable: [...this.opening.keys()],
      counts,
      problems: [],
      warnings: [],
    };
    if (find) {
      this.screen.show(news);
      return wasMatching ? { step: "columns" } : this.findWords(pace);
    }
    const recalled = this.memory.recall(held);
    [this.spellings, this.accepted] = [new Spellings(recalled), undefined];
    const fields = fieldsToMatch(this.spec, this.screen.wording());
    const { columns, settled } = matchColumns(this.spec, this.vocabulary, held, fields, recalled);
    this.screen.show({ ...news, columns, words: [] });
    return settled ? this.findWords(pace) : { step: "columns" };
  }

  get asked(): Asked[] {
    return [...this.opening.values(), ...this.spellings.asked.values()];
  }

  private get answers(): Answers {
    const { columns, words } = this.screen.state();
    const headers = headerAnswers(this.spec, this.view, columns);
    return { headers, values: valueAnswers(words, this.vocabulary.values), ...this.spellings.answers };
  }

  async findWords(pace: Pace, mustShow = false): Promise<News> {
    const { spec, held } = this;
    const current = this.screen.state();
    const before = this.view?.headers ?? [];
    [this.checked, this.accepted] = [undefined, current.columns];
    this.view = held.through(columnMaker(spec, madeColumns(current.columns)));
    this.view = this.view.through(spellingSettler(spec, this.answers));
    this.changes.forget(before.filter((header) => !this.view.headers.includes(header)));
    const { own, others } = this.memory.recall(held);
    const known = { now: current.words, own: own?.values, others: others.map(({ values }) => values) };
    const answers = { headers: this.answers.headers, values: this.vocabulary.values };
    const words = await unmatchedWords(spec, this.view, answers, known, pace);
    const isOpen = words.some(({ value, suggested }) => mustShow || suggested || value === undefined);
    this.screen.show({ words });
    return isOpen ? { step: "values" } : this.check(pace);
  }

  /** Checks the top of the file first, since a question found there would make checking the rest a waste. */
  async check(pace: Pace): Promise<News> {
    const { view, changes, spec, spellings } = this;
    const { columns } = this.screen.state();
    [this.checked, this.trail] = [undefined, []];
    const doubts = splitDoubts(this.held, columns, changes.byRecord);
    const verdicts = new Verdicts(spec, view, this.answers, await loadReferences(spec, pace.signal), doubts);
    let count = 0;
    for (const records of view.batches) {
      await verdicts.checkBatch(records, count, pace);
      count += records.length;
      const isWhole = records === view.batches.at(-1);
      if (records !== view.head && !isWhole) continue;
      const made = isWhole ? [...changes.byRecord.values()] : [];
      await pace.each(0, made.length, (i) => verdicts.check(made[i].record, made[i]));
      const open = spellings.open(verdicts, count, isWhole);
      const question = spellings.firstToAsk(open);
      if (question) return { step: "question", question };
      if (open.length > 0) return this.check(pace);
    }
    await verdicts.settle(pace);
    this.checked = new Rows(view, columns, verdicts, changes);
    return this.rehearse(pace);
  }

  get rows(): Rows {
    if (!this.checked) throw new RangeError("The file has not been checked yet.");
    return this.checked;
  }

  tally(): News {
    const { rows } = this;
    const { counts, problems, warnings } = rows.verdicts;
    return {
      counts: { ...counts, records: rows.length, edited: this.changes.edited },
      problems: problems.list().map((group) => withUnit(group, rows, this.spec)),
      warnings: warnings.list(),
    };
  }

  /** Goes on to `confirm` if no row is in the way. For rules that judge a whole file, it first makes the server's run, into nothing. */
  async rehearse({ signal }: Pace): Promise<News> {
    const { spec, rows } = this;
    const { invalid, valid } = rows.verdicts.counts;
    if (invalid > 0 || valid === 0) return { step: "rows", ...this.tally() };
    // Without those, the check of each record has already said all that a run would.
    if (spec.options.expect || rows.verdicts.votes.faults().length > 0) {
      const destination = { table: this.table, quarantine: toNowhere(), signal };
      const outcome = await runImport(this.held, this.choices, { ...destination, load: (it) => it.to(toNowhere()) });
      if (outcome.status !== "imported")
        return this.turnedDown(outcome, outcome.status === "refused" ? outcome.reason : { code: "sent_back" });
    }
    return {
      step: "confirm",
      summary: await summaryOf(spec, this.view, rows, this.answers, this.asked),
      ...this.tally(),
    };
  }

  turnedDown(outcome: ImportOutcome, notice: Stop | null): News {
    if (outcome.status === "rejected") this.rows.blame(outcome.errors);
    return { step: "rows", notice, ...this.tally() };
  }

  get choices(): Choices {
    return {
      version: 1,
      id: this.id,
      titles: this.readable.titles,
      reading: readingOf(this.opening),
      made: madeColumns(this.screen.state().columns),
      answers: this.answers,
      changes: [...this.changes.byRecord.values()].sort((a, b) => a.record - b.record),
    };
  }

  saved(): SavedAnswers {
    const words = this.screen.state().words.filter(({ suggested }) => !suggested);
    return this.memory.save(this.accepted && this.held, this.asked, this.accepted ?? [], words);
  }
}
