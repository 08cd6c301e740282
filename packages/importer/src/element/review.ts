import { html, type LitElement } from "lit";
import { hasCells } from "../session/columns.js";
import type { RowFilter } from "../session/rows.js";
import type { ColumnMatch, ImportState, ProblemGroup } from "../session/state.js";
import type { Finishing } from "./finish.js";
import { Grid } from "./grid.js";
import { backButton, button, fileText, focusSoon, icon, nextButton, note, valueLabel } from "./parts.js";
import { ReplaceForm } from "./replace.js";
import type { Context, Screen } from "./screen.js";

const MOST_CHIPS = 8;
const MOST_VALUE_BUTTONS = 8;
const LONGEST_DETAIL = 2000;

/** Two lists in order, as one. */
function merged(a: readonly number[], b: readonly number[]): readonly number[] {
  const all: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const next = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
    all.push(next);
    if (a[i] === next) i++;
    if (b[j] === next) j++;
  }
  return all.length === a.length ? a : all;
}

/** What two lists in order have in common. */
function shared(a: readonly number[], b: readonly number[]): number[] {
  let j = 0;
  return a.filter((it) => {
    while (b[j] < it) j++;
    return b[j] === it;
  });
}

/** A column's width in ems, from its name and its first cells. */
function widthOf({ label, header }: ColumnMatch, { fileColumns }: ImportState): number {
  const examples = fileColumns.find((it) => it.header === header)?.examples ?? [];
  const characters = Math.max(label.length, ...examples.map(({ length }) => length));
  return Math.min(17, Math.max(8.5, Math.round(0.55 * characters + 2)));
}

/** The step in which rows are fixed: filters, the grid, and what is wrong with its active cell. */
export class Review {
  private readonly grid: Grid;
  private filter: RowFilter = {};
  private listed: readonly number[] = [];
  /** Those of the listed rows that have errors now. */
  private invalid: readonly number[] = [];
  /** The counts that the list was made for. They are a new object after each change. */
  private listedFor: ImportState["counts"] | undefined;
  private replacing: ReplaceForm | undefined;
  /** How many cells the last change was of, and the counts that it left. */
  private changed: { count: number; counts: ImportState["counts"] } | undefined;
  /** The rows to show when the step is next entered. */
  wanted: RowFilter | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly context: () => Context,
  ) {
    this.grid = new Grid(host, { nextProblem: () => this.nextProblem(), pasted: (it) => this.tell(it) });
  }

  /** Starts at the first error, if there is one. */
  enter(context: Context): void {
    this.setFilter(this.wanted ?? (context.state.counts.invalid > 0 ? { status: "invalid" } : {}), context);
    [this.replacing, this.wanted] = [undefined, undefined];
  }

  private columnsOf({ state }: Context): ColumnMatch[] {
    return state.columns.filter(hasCells);
  }

  private setFilter(filter: RowFilter, context: Context): void {
    const { session } = context;
    [this.filter, this.listed, this.listedFor] = [filter, session.records(filter), undefined];
    this.grid.show(this.listed, this.columnsOf(context));
    const first = this.listed.length > 0 ? session.row(this.listed[0]).errors[0] : undefined;
    this.grid.go(0, filter.field ?? first?.field, "reveal");
  }

  /** A row that is fixed stays in the list, so that its verdict can be seen. One that an edit has spoilt joins it. */
  private refresh(context: Context): void {
    const { session, state } = context;
    if (this.listedFor !== state.counts) {
      if (this.filter.status) this.listed = merged(this.listed, session.records(this.filter));
      this.invalid = shared(this.listed, session.records({ status: "invalid" }));
    }
    this.listedFor = state.counts;
    this.grid.show(this.listed, this.columnsOf(context));
  }

  /** Once the rows shown are fixed, the next problem is among the others. */
  private nextProblem(): void {
    const context = this.context();
    if (this.grid.nextProblem(context) || context.state.counts.invalid === 0) return;
    this.setFilter({ status: "invalid" }, context);
    this.grid.focus();
  }

  private async tell(changing: Promise<number>): Promise<void> {
    const { session } = this.context();
    this.changed = { count: await changing, counts: session.state.counts };
    this.grid.focus();
  }

  private filterButton(filter: RowFilter, label: unknown, count: number, context: Context) {
    const isOn = (["status", "field", "code"] as const).every((key) => filter[key] === this.filter[key]);
    return html`<button type="button" class=${filter.status === "warned" ? "warn" : "bad"} aria-pressed=${isOn} @click=${() => this.setFilter(filter, context)}>
      <span>${label}</span> <b>${context.wording.figure(count)}</b></button>`;
  }

  private chip({ field, code, count }: ProblemGroup, status: "invalid" | "warned", context: Context) {
    const label = context.state.columns.find((it) => it.field === field)?.label;
    const text = html`${label && html`<strong>${label}</strong> `}${context.wording.cause({ code }).title}`;
    return this.filterButton({ status, field, code }, text, count, context);
  }

  private toolbar(context: Context) {
    const { session, state, say } = context;
    const { counts } = state;
    return html`<div class="toolbar">
      <div class="segments" role="group" aria-label=${say("show")}>
        ${this.filterButton({ status: "invalid" }, say("to_fix"), counts.invalid, context)}
        ${this.filterButton({ status: "leftOut" }, say("left_out"), counts.leftOut, context)}
        ${this.filterButton({}, say("all"), counts.records, context)}
      </div>
      <div class="tools">
        ${button(say("next_problem"), () => this.nextProblem(), { icon: "arrow", kind: "quiet", off: counts.invalid === 0 })}
        ${button(say("replace"), () => this.openReplace(context), { icon: "swap", kind: "quiet" })}
        ${button(say("undo"), () => session.undo(), { icon: "undo", kind: "quiet", off: !state.canUndo })}
      </div>
    </div>`;
  }

  private openReplace(context: Context): void {
    const { record, column = this.columnsOf(context)[0] } = this.grid.active ?? {};
    const cell = record === undefined ? "" : (context.session.row(record).cells[column.field] ?? "");
    this.replacing = new ReplaceForm(this.host, column.field, cell, (changed) => {
      this.replacing = undefined;
      this.grid.focus();
      if (changed) this.tell(changed);
    });
    focusSoon(this.host, '[name="to"]');
  }

  /** Says once that a whole column has a unit that its field does not take. Where the field names none, it may be dropped. */
  private unitNote({ field, unit }: ProblemGroup, { session, state, say }: Context) {
    const column = state.columns.find((it) => it.field === field);
    if (!unit || !column) return "";
    const { found, wanted } = unit;
    const remove = () => this.tell(session.replaceAll(column.field, found, "", { within: true }));
    const advice = wanted
      ? html`<p>${say("unit_other", { wanted })}</p>`
      : html`<p>${say("unit_none")}</p><p>${button(fileText(say("unit_remove", { found })), remove)}</p>`;
    return note("bad", fileText(say("unit_title", { field: column.label, found })), advice);
  }

  /** The active cell in full, with its errors and what can be done about its row. */
  private detail(context: Context) {
    const { session, say } = context;
    const { active } = this.grid;
    if (!active) return html`<div class="detail"><p id="detail" class="muted">${say("none_here")}</p></div>`;
    const { record, column } = active;
    const { line, status, cells, errors, warnings, raw } = session.row(record);
    const here = errors.filter(({ field }) => field === column.field || !Object.hasOwn(cells, field ?? ""));
    // The row's other errors may be out of sight.
    const own = here.length > 0 && status === "invalid" ? here : [...errors, ...warnings];
    const text = raw ?? valueLabel(cells[column.field] ?? "", column);
    const isLeftOut = errors[0]?.code === "left_out";
    const values = errors.some(({ field }) => field === column.field) ? (column.values ?? []) : [];
    const choose = (value: unknown) => () =>
      session.edit(record, column.field, String(value)).then(() => this.grid.focus());
    const toggle = () => session[isLeftOut ? "putBack" : "leaveOut"]([record]);
    return html`<div class="detail ${status === "invalid" && own.length > 0 ? "bad" : warnings.length > 0 ? "warn" : ""}">
      <div id="detail" aria-live="polite" tabindex=${text.length > 100 ? "0" : "-1"}>
        <p><span class="muted">${say("row_number", { line })}${raw === undefined ? ` · ${column.label}` : ""}</span>
          ${text && html`<span class="whole">${fileText(text.slice(0, LONGEST_DETAIL))}</span>`}</p>
        ${own.map(({ field, title, fact, advice }) => {
          const other = field !== column.field && context.state.columns.find((it) => it.field === field)?.label;
          const help = raw !== undefined && status === "invalid" ? say("damaged") : (fact ?? advice ?? "");
          return html`<p><strong>${other ? `${other}: ` : ""}${title}.</strong> ${fileText(help)}</p>`;
        })}
        ${own.length === 0 ? html`<p class="muted">${say("how_to_edit")}</p>` : ""}
      </div>
      <div class="tools">
        ${values.length <= MOST_VALUE_BUTTONS ? values.map((it) => button(valueLabel(it, column), choose(it))) : ""}
        ${raw === undefined ? "" : button(say("use_as_shown"), () => session.useAsShown(record).then(() => this.grid.focus()))}
        ${status === "leftOut" && !isLeftOut ? "" : button(say(isLeftOut ? "put_back" : "leave_out"), toggle)}
      </div>
    </div>`;
  }

  screen(context: Context, { saveRejected }: Finishing): Screen {
    const { session, state, say } = context;
    const { invalid, valid, leftOut } = state.counts;
    this.refresh(context);
    const columns = this.columnsOf(context);
    const chips = [
      ...state.problems.slice(0, MOST_CHIPS).map((it) => this.chip(it, "invalid", context)),
      ...state.warnings.slice(0, MOST_CHIPS).map((it) => this.chip(it, "warned", context)),
    ];
    const count = this.invalid.length;
    const leaveOut = () => session.leaveOut(this.invalid).then(() => this.grid.focus());
    const changed = this.changed?.counts === state.counts ? say("cells_changed", { count: this.changed.count }) : "";
    return {
      title: invalid > 0 ? say("rows_title", { count: invalid }) : say(valid > 0 ? "rows_fixed" : "rows_none"),
      lead: say(invalid > 0 ? "rows_lead" : "rows_ready", { count: valid }),
      body: html`${state.problems.map((it) => this.unitNote(it, context))}${this.toolbar(context)}
        ${this.replacing?.render(columns, context)}
        <p class="told" role="status">${changed}</p>
        <div class="chips" role="group" aria-label=${say("problems")}>
          ${chips.length > 0 ? chips : html`<span class="tag good">${icon("check")}${say("no_problems")}</span>`}
        </div>
        <div class="sheet">
          ${this.grid.render(
            context,
            columns.map((it) => widthOf(it, state)),
          )}${this.detail(context)}
        </div>
        ${invalid + leftOut > 0 ? html`<p>${button(say(invalid > 0 ? "download_problems" : "download_left_out"), saveRejected, { icon: "download", kind: "quiet" })}</p>` : ""}`,
      actions: [
        backButton(context),
        count > 0
          ? button(say(this.filter.status === "invalid" ? "leave_out_all" : "leave_out_some", { count }), leaveOut)
          : "",
        nextButton(context),
      ],
    };
  }
}
