import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { ColumnMatch, RowView } from "../session/state.js";
import { pastedCells } from "./clipboard.js";
import { fileText, icon, valueLabel } from "./parts.js";
import type { Context } from "./screen.js";
import { ROW_HEIGHT, Sight } from "./sight.js";

const PAGE_ROWS = 7;
const LONGEST_SHOWN = 200;
const STATUS_ICONS = { valid: "check", invalid: "alert", leftOut: "minus", warned: "warning" } as const;

/** What the grid asks of the step around it. */
export interface GridActions {
  nextProblem(): void;
  /** Cells have been pasted. It is given the number that changed. */
  pasted(changed: Promise<number>): void;
}

/** A table of records that draws only the rows in sight. One cell is active, and the keys move and edit it as in a spreadsheet. */
export class Grid implements ReactiveController {
  private records: readonly number[] = [];
  private columns: readonly ColumnMatch[] = [];
  private at = { row: 0, column: 0 };
  /** The cell that is being edited, with the text that its editor opens on. */
  private editing: { record: number; field: string; text: string } | undefined;
  /** What to do once the next drawing is on the screen. */
  private due: "reveal" | "focus" | undefined;
  private readonly sight: Sight;

  /** That of the last drawing, for the clipboard's events. */
  private context: Context | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly actions: GridActions,
  ) {
    host.addController(this);
    this.sight = new Sight(host, () => this.element);
  }

  private get element(): HTMLElement | null {
    return this.host.renderRoot.querySelector(".grid");
  }

  // Browsers differ in where they send these while the focus is on something that cannot be edited.
  hostConnected(): void {
    for (const name of ["copy", "paste"] as const) document.addEventListener(name, this.onClipboard);
  }

  hostDisconnected(): void {
    for (const name of ["copy", "paste"] as const) document.removeEventListener(name, this.onClipboard);
  }

  /** A block goes into the rows and columns that are shown, from the active cell on. */
  private readonly onClipboard = (event: ClipboardEvent): void => {
    const { active, context, at } = this;
    const { clipboardData: data } = event;
    if (!active || !context || !data || !this.element?.matches(":focus")) return;
    const { session } = context;
    if (event.type === "copy") {
      // Text that was selected with the mouse comes first.
      if (String(getSelection()) !== "") return;
      data.setData("text/plain", session.row(active.record).cells[active.column.field] ?? "");
    } else if (data.types.includes("text/plain")) {
      const texts = pastedCells(data.getData("text/plain"));
      const fields = this.columns.slice(at.column).map(({ field }) => field);
      this.actions.pasted(session.editBlock(this.records.slice(at.row, at.row + texts.length), fields, texts));
    }
    event.preventDefault();
  };

  hostUpdated(): void {
    const { element, due } = this;
    this.due = undefined;
    if (!due || !element) return;
    const editor = element.querySelector("textarea");
    if (due === "focus") {
      (editor ?? element).focus({ preventScroll: true });
      editor?.setSelectionRange(editor.value.length, editor.value.length);
    }
    element.querySelector("#active")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** The record and field of the active cell. */
  get active(): { record: number; column: ColumnMatch } | undefined {
    const record = this.records[this.at.row];
    return record === undefined ? undefined : { record, column: this.columns[this.at.column] };
  }

  /** Sets what is shown. The active cell stays with its record, where that is still listed. */
  show(records: readonly number[], columns: readonly ColumnMatch[]): void {
    const row = records === this.records ? this.at.row : records.indexOf(this.records[this.at.row]);
    [this.records, this.columns] = [records, columns];
    this.at = { row: Math.max(0, row), column: Math.min(this.at.column, columns.length - 1) };
  }

  /** Makes a cell the active one. With no field, it stays in its column. */
  go(row: number, field: string | undefined, due?: "reveal" | "focus"): void {
    const column = this.columns.findIndex((it) => it.field === field);
    this.move(row, column < 0 ? this.at.column : column, due);
  }

  /** Goes to the next cell that has an error, and from the last to the first. It gives false where the rows shown have none. */
  nextProblem({ session }: Context): boolean {
    const { record = -1 } = this.active ?? {};
    const places = (it: number): number[] => {
      const { errors, status } = session.row(it);
      const columns = errors.map(({ field }) =>
        Math.max(
          0,
          this.columns.findIndex((column) => column.field === field),
        ),
      );
      return status === "invalid" ? columns.sort((a, b) => a - b) : [];
    };
    const further = record < 0 ? undefined : places(record).find((column) => column > this.at.column);
    const invalid = new Set(session.records({ status: "invalid" }));
    const below = this.records.findIndex((it) => it > record && invalid.has(it));
    const row = below < 0 ? this.records.findIndex((it) => invalid.has(it)) : below;
    if (further !== undefined) this.move(this.at.row, further, "focus");
    else if (row >= 0) this.move(row, places(this.records[row])[0], "focus");
    return row >= 0;
  }

  focus(): void {
    this.move(this.at.row, this.at.column, "focus");
  }

  private move(row: number, column: number, due: typeof this.due): void {
    const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, place));
    this.at = { row: within(row, this.records.length), column: within(column, this.columns.length) };
    this.due = due;
    this.host.requestUpdate();
  }

  /** Opens the active cell for editing, with its own text or with what was just typed. */
  edit({ session }: Context, typed?: string): void {
    if (!this.active) return;
    const { record, column } = this.active;
    this.editing = { record, field: column.field, text: typed ?? session.row(record).cells[column.field] ?? "" };
    this.focus();
  }

  private finish({ session }: Context, editor: HTMLTextAreaElement, keep: boolean): void {
    const { editing } = this;
    if (!editing) return;
    this.editing = undefined;
    // An editor turns every line break into one kind, which is no edit.
    const before = session.row(editing.record).cells[editing.field]?.replace(/\r\n?/g, "\n");
    if (keep && editor.value !== before) session.edit(editing.record, editing.field, editor.value);
    this.host.requestUpdate();
  }

  private onEditorKey(event: KeyboardEvent, context: Context): void {
    const { key, shiftKey, isComposing } = event;
    event.stopPropagation();
    if (isComposing || !(key === "Escape" || key === "Tab" || (key === "Enter" && !shiftKey))) return;
    event.preventDefault();
    this.finish(context, event.target as HTMLTextAreaElement, key !== "Escape");
    this.move(this.at.row, this.at.column + (key === "Tab" ? (shiftKey ? -1 : 1) : 0), "focus");
  }

  private onKey(event: KeyboardEvent, context: Context): void {
    const { key, altKey } = event;
    const { session } = context;
    const { row, column } = this.at;
    const command = (event.ctrlKey || event.metaKey) && !altKey;
    const moves: Record<string, [row: number, column: number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - PAGE_ROWS, column],
      PageDown: [row + PAGE_ROWS, column],
      Home: [command ? 0 : row, 0],
      End: [command ? Infinity : row, Infinity],
    };
    const record = this.active?.record;
    if (Object.hasOwn(moves, key)) this.move(...moves[key], "reveal");
    else if (command && key === "z") session.undo();
    else if (key === "F8") this.actions.nextProblem();
    else if (record === undefined || command) return;
    else if (key === "Enter" || key === "F2") this.edit(context);
    else if (key === "Backspace") this.edit(context, "");
    else if (key === "Delete") session[session.row(record).status === "leftOut" ? "putBack" : "leaveOut"]([record]);
    else if ([...key].length === 1) this.edit(context, key);
    else return;
    event.preventDefault();
  }

  private cell(view: RowView, row: number, column: number, context: Context): TemplateResult {
    const { field, label } = this.columns[column];
    const isActive = this.at.row === row && this.at.column === column;
    const error = view.status === "invalid" ? view.errors.find((it) => it.field === field) : undefined;
    const warning = view.warnings.find((it) => it.field === field);
    const isSaid = context.state.problems.some(
      (it) => it.unit && it.field === field && it.code === error?.code && view.cells[field]?.includes(it.unit.found),
    );
    const why = isSaid ? undefined : (error ?? warning);
    const editing = this.editing?.record === view.record && this.editing.field === field && this.editing;
    const onClick = (): void => {
      if (editing) return;
      this.move(row, column, "reveal");
      if (isActive || error) this.edit(context);
    };
    const content = editing
      ? html`<textarea rows="1" spellcheck="false" autocapitalize="off" enterkeyhint="done" .value=${editing.text}
          aria-label="${label}, ${context.say("row_number", { line: view.line })}"
          @keydown=${(event: KeyboardEvent) => this.onEditorKey(event, context)}
          @blur=${({ target }: Event) => this.finish(context, target as HTMLTextAreaElement, true)}></textarea>`
      : html`<span class="value">${fileText(valueLabel(view.cells[field] ?? "", this.columns[column]).slice(0, LONGEST_SHOWN))}</span>${why && html`<span class="why">${fileText(why.fact ?? why.title)}</span>`}`;
    return html`<div role="gridcell" part="cell ${error ? "invalid" : ""}" id=${isActive ? "active" : nothing} class=${view.edited.includes(field) ? "edited" : nothing}
      aria-invalid=${error ? "true" : nothing} @click=${onClick}>${content}</div>`;
  }

  private row(row: number, context: Context): TemplateResult {
    const view = context.session.row(this.records[row]);
    const isWhollyBad =
      view.status === "invalid" && view.errors.some(({ field }) => !Object.hasOwn(view.cells, field ?? ""));
    const status = view.warnings.length > 0 ? "warned" : view.status;
    // Set as a property, a style needs no 'unsafe-inline' in the page's policy.
    return html`<div role="row" class="${status} ${isWhollyBad ? "wholly" : ""}" aria-rowindex=${row + 2}
      .style=${`top:${row * ROW_HEIGHT}px;height:${ROW_HEIGHT}px`}>
      <div role="rowheader" @click=${() => this.go(row, view.errors.find(({ field }) => field)?.field, "reveal")}>${icon(STATUS_ICONS[status])}${view.line}<span class="unseen">, ${context.say(`status_${status}`)}</span></div>
      ${this.columns.map((_, column) => this.cell(view, row, column, context))}
    </div>`;
  }

  render(context: Context, widths: readonly number[]): TemplateResult {
    const { records, columns } = this;
    this.context = context;
    // The active row is always drawn, since the focus and any editor are in it.
    const inSight = [...this.sight.rows(records.length), this.at.row].filter((row) => row < records.length);
    const rows = [...new Set(inSight)].sort((a, b) => a - b);
    const tracks = widths.map((width) => `minmax(${width}em, ${width}fr)`).join(" ");
    return html`<div class="grid" part="grid" role="grid" tabindex="0" aria-labelledby="title" aria-describedby="detail"
      aria-rowcount=${records.length + 1} aria-activedescendant=${this.active ? "active" : nothing}
      .style=${`--tracks:${tracks};--least:${widths.reduce((a, b) => a + b, 0)}em`}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, context)}>
      <div role="rowgroup" class="head"><div role="row" aria-rowindex="1">
        <div role="columnheader" part="column">${context.say("row")}</div>
        ${columns.map(({ label }) => html`<div role="columnheader" part="column"><span class="value">${label}</span></div>`)}
      </div></div>
      <div role="rowgroup" .style=${`height:${records.length * ROW_HEIGHT}px`}>
        ${repeat(
          rows,
          (row) => records[row],
          (row) => this.row(row, context),
        )}
      </div>
    </div>`;
  }
}
