import type { Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { quoteList } from "@intake/core/wording";
import { ImporterWording, type OwnMessages, type Stop } from "@intake/pages/messages";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { fieldsToMatch, type LanguageOptions } from "../session/fields.js";
import { type ImportSession, startImport } from "../session/session.js";
import type { ImportState, SavedAnswers } from "../session/state.js";
import { templateFor } from "../session/template.js";
import { postTo, type Send } from "../upload/send.js";
import { limitsIn } from "../upload/source.js";
import { chooseScreen } from "./choose.js";
import { Columns } from "./columns.js";
import { type Confirming, confirmScreen } from "./confirm.js";
import { doneScreen } from "./finish.js";
import { masthead, notice } from "./frame.js";
import { Leaving } from "./leaving.js";
import { download } from "./parts.js";
import { questionScreen } from "./question.js";
import { Review } from "./review.js";
import type { Context, Screen } from "./screen.js";
import { STYLE } from "./style.js";
import { valuesScreen } from "./values.js";

/** The `detail` of the event `imported`. */
export interface ImportedDetail {
  outcome: NonNullable<ImportState["outcome"]>;
  /** Give them back as `saved`, and the customer's next file of this shape asks less. */
  saved: SavedAnswers;
}

/** The `detail` of the event `importstep`: a session's step, or `choose` while there is no file. */
export type ImportStep = ImportState["step"] | "choose";

/**
 * `<intake-importer>`: a customer chooses a file, answers, matches, fixes and confirms. It fires `imported` when the
 * server has the rows, `importerror` for a failure that is not the file's, and `importstep` at each new step.
 */
export class IntakeImporter extends LitElement {
  /** @internal */
  static override styles = STYLE;
  /** @internal */
  static override properties = {
    table: { attribute: false },
    send: { attribute: false },
    saved: { attribute: false },
    messages: { attribute: false },
    endpoint: {},
    remember: {},
    preview: { type: Boolean },
    language: { attribute: "lang" },
    maxBytes: { type: Number, attribute: "max-bytes" },
    maxRecords: { type: Number, attribute: "max-records" },
  };

  /** The Table that the server runs too. */
  declare table: Table<unknown> | undefined;
  /** Where the upload is posted. */
  declare endpoint: string | undefined;
  /** Takes the upload to the server in your own way, in the place of `endpoint`. */
  declare send: Send | undefined;
  /** Sends the file as soon as it has no errors, so that Confirm can say how many rows are new, changed and unchanged. */
  declare preview: boolean | undefined;
  /** The customer's answers for an earlier file. */
  declare saved: SavedAnswers | undefined;
  /** A key under which the answers are kept in the browser's `localStorage`. */
  declare remember: string | undefined;
  /** The attribute `lang`. By default it is the page's. */
  declare language: string | undefined;
  declare messages: OwnMessages | undefined;
  declare maxBytes: number | undefined;
  declare maxRecords: number | undefined;

  /** The import under way, once a file has been chosen. */
  session: ImportSession | undefined;
  private wording = new ImporterWording();
  private readonly columns = new Columns(this);
  private readonly review = new Review(this, () => this.context(this.session as ImportSession));
  private readonly leaving = new Leaving(this);
  private dragging = false;
  private downloadFailed = false;
  /** The files that were dropped, and not opened. */
  private unopened: string[] = [];
  /** What the screen showed when it was last drawn. When that changes, the focus goes to its title. */
  private shown: unknown;
  private isNewScreen = false;
  /** What it showed at the first click of a double click, and the button that was hit. */
  private clicked: unknown[] = [];
  private noticed: Stop | null = null;

  /** Leaving now would lose edits, or the outcome of an upload. The browser then asks before it leaves the page. Have your router ask too. */
  get unsaved(): boolean {
    return !!this.session?.state.unsaved;
  }

  private get words(): LanguageOptions {
    const language = this.language ?? this.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
    return { language: language || undefined, messages: this.messages };
  }

  /** Starts on a file, as choosing or dropping one does. With none, it goes back to the first step. */
  open(file?: File): void {
    const { table, maxBytes, maxRecords, preview } = this;
    this.session?.close();
    const saved = this.saved ?? this.stored();
    const options = { saved, maxBytes, maxRecords, preview, ...this.words };
    // A login's token may be renewed while the customer works.
    Object.defineProperty(options, "send", { get: () => this.send ?? (this.endpoint && postTo(this.endpoint)) });
    this.session = file && table && startImport(table, file, options);
    [this.unopened, this.downloadFailed] = [[], false];
    let last: ImportState | undefined;
    this.session?.subscribe((state) => {
      if (state.outcome && !last?.outcome) this.finished(state.outcome);
      const isOurs = state.notice?.code === "receiver" || state.step === "confirm";
      if (isOurs && state.error !== undefined && state.error !== last?.error) this.fire("importerror", state.error);
      last = state;
      this.requestUpdate();
    });
    this.requestUpdate();
  }

  private fire(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** A browser may refuse its storage, or have none left. Then the questions are only asked again. */
  private stored(saved?: SavedAnswers): SavedAnswers | undefined {
    try {
      if (this.remember && saved) localStorage.setItem(this.remember, JSON.stringify(saved));
      return this.remember ? JSON.parse(localStorage.getItem(this.remember) ?? "null") : undefined;
    } catch {
      return undefined;
    }
  }

  private finished(outcome: ImportedDetail["outcome"]): void {
    const saved = (this.session as ImportSession).saved();
    this.stored(saved);
    this.fire("imported", { outcome, saved } satisfies ImportedDetail);
  }

  private async save(making: Promise<Blob>, name: string): Promise<void> {
    this.downloadFailed = false;
    try {
      download(await making, `${name}.xlsx`);
    } catch (error) {
      this.downloadFailed = true;
      this.fire("importerror", error);
    }
    this.requestUpdate();
  }

  private chooseFile(): void {
    this.renderRoot.querySelector<HTMLElement>("#file")?.click();
  }

  private onPicked({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) this.open(input.files[0]);
    input.value = "";
  }

  /** A browser would leave the page to show a file that is dropped at a later step, and the fixes would be lost. */
  private onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const takes = !this.session || this.session.state.step === "failed";
    this.dragging = takes && event.type === "dragover";
    if (event.type === "drop") {
      const files = [...event.dataTransfer.files];
      if (takes) this.open(files.shift());
      this.unopened = files.map(({ name }) => name);
    }
    this.requestUpdate();
  }

  /** The second click of a double click must not press what the first has put under the pointer. */
  private readonly onClick = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      const now = [this.shown, (event.target as Element).closest("button")];
      if (event.detail < 2) this.clicked = now;
      else if (now.some((it, i) => it !== this.clicked[i])) {
        event.stopPropagation();
        event.preventDefault();
      }
    },
  };

  private context(session: ImportSession): Context {
    const { wording } = this;
    return { session, state: session.state, wording, say: wording.importer.bind(wording) };
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has("language") || changed.has("messages")) {
      this.wording = new ImporterWording(this.words.language, this.messages);
      this.session?.reword(this.wording);
    }
    const { step, question } = this.session?.state ?? {};
    const showing = question ?? step;
    this.isNewScreen = this.hasUpdated && showing !== this.shown;
    this.shown = showing;
    if (this.isNewScreen) this.columns.enter();
    if (this.isNewScreen && this.session && step === "rows") this.review.enter(this.context(this.session));
  }

  /** @internal */
  protected override updated(): void {
    if (this.isNewScreen) {
      this.renderRoot.querySelector<HTMLElement>("#title")?.focus();
      this.fire("importstep", this.session?.state.step ?? "choose");
    }
    // On a long screen, a notice is far above the button that led to it.
    const stop = this.session?.state.notice ?? null;
    if (stop && stop !== this.noticed) this.renderRoot.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
    this.noticed = stop;
  }

  private screen(table: Table<unknown>): Screen {
    const { session, wording } = this;
    const promise = wording.importer(this.preview ? "private_preview" : "private");
    if (!session || session.state.step === "failed") {
      const saveTemplate = () => this.save(templateFor(table, this.words), wording.importer("template_name"));
      const choosing = { fields: fieldsToMatch(specOf(table), wording), ...limitsIn(this), dragging: this.dragging };
      return chooseScreen({ ...choosing, promise, choose: () => this.chooseFile(), saveTemplate }, wording);
    }
    const context = this.context(session);
    const { step, question, summary } = session.state;
    const finishing: Confirming = {
      spec: specOf(table),
      send: () => session.submit(),
      showRows: (filter) => {
        this.review.wanted = filter;
        session.revisit("rows");
      },
      saveRejected: () =>
        this.save(session.rejectedRows(), `${session.file.name.replace(/\.\w+$/, "")} ${context.say("left_out_name")}`),
      restart: () => this.open(),
    };
    if (question) return questionScreen(question, context, finishing.restart);
    if (step === "columns") return this.columns.screen(context);
    if (step === "values") return valuesScreen(context);
    if (step === "rows") return this.review.screen(context, finishing);
    if (summary) return confirmScreen(summary, context, finishing);
    if (step === "done") return doneScreen(context, finishing);
    return { title: context.say("reading"), lead: promise, body: html`<div class="waiting"></div>` };
  }

  /** @internal */
  protected override render(): unknown {
    if (!this.table) return nothing;
    const { emblem, title, lead, body, hint, actions } = this.screen(this.table);
    const { session, wording, unopened } = this;
    const busy = session?.state.busy;
    const restart = (): void => this.open();
    const stops: (Stop | null | undefined)[] = [
      this.downloadFailed ? { code: "not_saved" } : session?.state.notice,
      unopened.length > 0
        ? { code: "one_file", fact: { key: "not_opened", values: { values: quoteList(unopened) } } }
        : null,
    ];
    const doing = busy ? this.wording.importer(busy.doing) : "";
    const share = busy?.share === undefined ? "" : `--share:${Math.round(100 * busy.share)}%`;
    return html`<div class="frame" part="frame" lang=${this.wording.language} @dragover=${this.onDrag} @dragleave=${this.onDrag} @drop=${this.onDrag} @click=${this.onClick}>
      ${masthead(session, wording, () => this.leaving.ask(restart))}
      <div class="progress ${busy ? (share ? "known" : "unknown") : ""}" .style=${share}></div>
      <div class="body" part="body">
        <slot name="heading"></slot>
        <div class="heading" part="heading">${emblem}<div><h2 id="title" part="title" tabindex="-1">${title}</h2><p class="muted">${lead}</p></div></div>
        ${stops.map((it) => notice(it, wording))}${body}
      </div>
      <div class="foot" part="footer"><p class="hint muted small" role="status">${doing || hint || ""}</p><div class="actions"><slot name="footer"></slot>${actions}</div></div>
      <input id="file" type="file" hidden @change=${this.onPicked}><datalist id="found"></datalist>
      ${this.leaving.render(restart, wording.importer.bind(wording))}
    </div>`;
  }
}

/** On a server, Lit stands in for the registry. A second copy of this module must not throw. */
export function define(): void {
  if (!globalThis.customElements?.get("intake-importer"))
    globalThis.customElements?.define("intake-importer", IntakeImporter);
}
