import type { Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { type OwnMessages, Wording } from "@intake/pages/messages";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { fieldsToMatch } from "../session/columns.js";
import { type ImportSession, startImport } from "../session/session.js";
import type { ImportState, SavedAnswers } from "../session/state.js";
import { templateFor } from "../session/workbooks.js";
import { postTo, type Send } from "../upload/send.js";
import { limitsIn } from "../upload/source.js";
import { chooseScreen } from "./choose.js";
import { confirmScreen, doneScreen, type Finishing } from "./finish.js";
import { columnsScreen, valuesScreen } from "./match.js";
import { download, fileText, icon } from "./parts.js";
import { questionScreen } from "./question.js";
import { Review } from "./review.js";
import type { Context, Screen } from "./screen.js";
import { STYLE } from "./style.js";

/** The `detail` of the event `imported`. */
export interface ImportedDetail {
  outcome: NonNullable<ImportState["outcome"]>;
  /** Give them back as `saved`, and the customer's next file asks nothing. */
  saved: SavedAnswers;
}

const STAGES = ["file", "match", "review", "import"] as const;
const STAGE_OF = { reading: 0, failed: 0, question: 0, columns: 1, values: 1, rows: 2, confirm: 3, done: 4 };

/**
 * `<intake-importer>`: a customer chooses a file, answers, matches, fixes and confirms. It fires `imported` when the
 * server has the rows, and `importerror` for a failure that is not the file's.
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
  private wording = new Wording();
  private readonly review = new Review(this);
  private dragging = false;
  private downloadFailed = false;
  /** What the screen showed when it was last drawn. When that changes, the focus goes to its title. */
  private shown: unknown;
  private isNewScreen = false;

  /** Starts on a file, as choosing or dropping one does. With none, it goes back to the first step. */
  open(file?: File): void {
    const { table, maxBytes, maxRecords } = this;
    this.session?.close();
    const saved = this.saved ?? this.stored();
    this.session = file && table && startImport(table, file, { saved, maxBytes, maxRecords });
    let last: ImportState | undefined;
    this.session?.subscribe((state) => {
      if (state.outcome && !last?.outcome) this.finished(state.outcome);
      if (["receiver", "not_sent"].includes(state.notice?.code ?? "") && state.error !== last?.error)
        this.fire("importerror", state.error);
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

  private sender(): Send {
    const send = this.send ?? (this.endpoint && postTo(this.endpoint));
    if (!send) throw new Error("<intake-importer> needs an endpoint, or a send function.");
    return send;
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
    if (takes && event.type === "drop") this.open(event.dataTransfer.files[0]);
    this.requestUpdate();
  }

  private context(session: ImportSession): Context {
    const { wording } = this;
    session.wording = wording;
    return { session, state: session.state, wording, say: wording.importer.bind(wording) };
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has("language") || changed.has("messages")) {
      const language = this.language ?? this.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
      this.wording = new Wording(language || undefined, this.messages);
    }
    const { step, question } = this.session?.state ?? {};
    const showing = question ?? step;
    this.isNewScreen = this.hasUpdated && showing !== this.shown;
    this.shown = showing;
    if (this.isNewScreen && this.session && step === "rows") this.review.enter(this.context(this.session));
  }

  /** @internal */
  protected override updated(): void {
    if (this.isNewScreen) this.renderRoot.querySelector<HTMLElement>("#title")?.focus();
  }

  private screen(table: Table<unknown>): Screen {
    const { session, wording } = this;
    if (!session || session.state.step === "failed") {
      const saveTemplate = () => this.save(templateFor(table), wording.importer("template_name"));
      const choosing = { fields: fieldsToMatch(specOf(table)), ...limitsIn(this), dragging: this.dragging };
      return chooseScreen({ ...choosing, choose: () => this.chooseFile(), saveTemplate }, wording);
    }
    const context = this.context(session);
    const { step, question } = session.state;
    const finishing: Finishing = {
      send: () => session.submit((upload) => this.sender()(upload)),
      saveRejected: () =>
        this.save(session.rejectedRows(), `${session.file.name.replace(/\.\w+$/, "")} ${context.say("left_out_name")}`),
      restart: () => this.open(),
    };
    if (question) return questionScreen(question, context);
    if (step === "columns") return columnsScreen(context);
    if (step === "values") return valuesScreen(context);
    if (step === "rows") return this.review.screen(context);
    if (step === "confirm") return confirmScreen(context, finishing);
    if (step === "done") return doneScreen(context, finishing);
    return { title: context.say("reading"), lead: context.say("private"), body: html`<div class="waiting"></div>` };
  }

  private masthead() {
    const { session, wording } = this;
    const { step = "reading", question } = session?.state ?? {};
    const stage = question?.field === undefined ? STAGE_OF[step] : STAGE_OF.columns;
    const stages = STAGES.map(
      (name, i) => html`<li class=${i < stage ? "passed" : ""} aria-current=${i === stage ? "step" : nothing}>
        <span class="number">${i < stage ? icon("check") : i + 1}</span><span class="name">${wording.importer(`stage_${name}`)}</span></li>`,
    );
    const isOpen = session && step !== "failed" && step !== "done" && session.state.busy?.doing !== "sending";
    return html`<div class="masthead">
      <ol class="stages">${stages}</ol>
      ${
        isOpen
          ? html`<span class="file">${icon("file")}<span class="value">${fileText(session.file.name)}</span>
        <button type="button" aria-label=${wording.importer("start_over")} title=${wording.importer("start_over")} @click=${() => this.open()}>${icon("close")}</button></span>`
          : ""
      }
    </div>`;
  }

  private notice() {
    const { session, wording } = this;
    const stop = this.downloadFailed ? { code: "not_saved" } : session?.state.notice;
    if (!stop) return nothing;
    const { title, fact, advice, details } = wording.stop(stop);
    return html`<div class="notice" role="alert">${icon("alert")}<div>
      <strong>${title}</strong>${details.map((it) => html`<p>${fileText(it)}</p>`)}<p>${fact && html`${fileText(fact)} `}${advice}</p>
    </div></div>`;
  }

  /** @internal */
  protected override render(): unknown {
    if (!this.table) return nothing;
    const { emblem, title, lead, body, hint, actions } = this.screen(this.table);
    const busy = this.session?.state.busy;
    const doing = busy ? this.wording.importer(busy.doing) : "";
    const share = busy?.share === undefined ? "" : `--share:${Math.round(100 * busy.share)}%`;
    return html`<div class="frame" part="frame" lang=${this.wording.language} @dragover=${this.onDrag} @dragleave=${this.onDrag} @drop=${this.onDrag}>
      ${this.masthead()}
      <div class="progress ${busy ? (share ? "known" : "unknown") : ""}" .style=${share}></div>
      <div class="body">
        <div class="heading">${emblem}<div><h2 id="title" tabindex="-1">${title}</h2><p class="muted">${lead}</p></div></div>
        ${this.notice()}${body}
      </div>
      <div class="foot"><p class="hint muted small" role="status">${doing || hint || ""}</p><div class="actions">${actions}</div></div>
      <input id="file" type="file" hidden @change=${this.onPicked}>
    </div>`;
  }
}
