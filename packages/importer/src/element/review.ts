import { html, type LitElement } from "lit";
import type { RowFilter } from "../session/rows.js";
import type { ColumnMatch, ImportState, ProblemGroup } from "../session/state.js";
import { Grid } from "./grid.js";
import { backButton, button, fileText, icon, nextButton, picker, valueLabel } from "./parts.js";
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
  /** The counts that the list was made for. They are a new object after each change. */
  private listedFor: ImportState["counts"] | undefined;
  private replacing: { field: string; from: string } | undefined;

  constructor(private readonly host: LitElement) {
    this.grid = new Grid(host);
  }

  /** Starts at the first error, if there is one. */
  enter(context: Context): void {
    this.replacing = undefined;
    this.setFilter(context.state.counts.invalid > 0 ? { status: "invalid" } : {}, context);
  }

  private columnsOf({ state }: Context): ColumnMatch[] {
    return state.columns.filter(({ header }) => header !== null);
  }

  private setFilter(filter: RowFilter, context: Context): void {
    const { session, state } = context;
    [this.filter, this.listed, this.listedFor] = [filter, session.records(filter), state.counts];
    this.grid.show(this.listed, this.columnsOf(context));
    const first = this.listed.length > 0 ? session.row(this.listed[0]).errors[0] : undefined;
    this.grid.go(0, filter.field ?? first?.field, "reveal");
  }

  /** A row that is fixed stays in the list, so that its verdict can be seen. One that an edit has spoilt joins it. */
  private refresh(context: Context): void {
    const { session, state } = context;
    if (this.listedFor !== state.counts && this.filter.status)
      this.listed = merged(this.listed, session.records(this.filter));
    this.listedFor = state.counts;
    this.grid.show(this.listed, this.columnsOf(context));
  }

  private filterButton(filter: RowFilter, label: unknown, count: number, context: Context) {
    const isOn = (["status", "field", "code"] as const).every((key) => filter[key] === this.filter[key]);
    return html`<button type="button" aria-pressed=${isOn} @click=${() => this.setFilter(filter, context)}>
      <span>${label}</span> <b>${context.wording.figure(count)}</b></button>`;
  }

  private chip({ field, code, count }: ProblemGroup, context: Context) {
    const label = context.state.columns.find((it) => it.field === field)?.label;
    const text = html`${label && html`<strong>${label}</strong> `}${context.wording.cause({ code }).title}`;
    return this.filterButton({ status: "invalid", field, code }, text, count, context);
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
        ${button(say("next_problem"), () => this.grid.nextProblem(context), { icon: "arrow", kind: "quiet", off: counts.invalid === 0 })}
        ${button(say("replace"), () => this.openReplace(context), { icon: "swap", kind: "quiet" })}
        ${button(say("undo"), () => session.undo(), { icon: "undo", kind: "quiet", off: !state.canUndo })}
      </div>
    </div>`;
  }

  private async openReplace(context: Context): Promise<void> {
    const { record, column = this.columnsOf(context)[0] } = this.grid.active ?? {};
    const from = record === undefined ? "" : (context.session.row(record).cells[column.field] ?? "");
    this.replacing = { field: column.field, from };
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('[name="to"]')?.focus();
  }

  private replaceForm(replacing: { field: string; from: string }, context: Context) {
    const { session, say } = context;
    const close = (): void => {
      this.replacing = undefined;
      this.grid.focus();
    };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = new FormData(event.target as HTMLFormElement);
      session.replaceAll(replacing.field, String(form.get("from")), String(form.get("to")));
      close();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // A dialog around the importer would close too.
      event.preventDefault();
      close();
    };
    const options = this.columnsOf(context).map(({ field, label }) => [field, label] as const);
    return html`<form class="replace" @submit=${submit} @keydown=${onKey}>
      <label>${say("in_column")}${picker(say("in_column"), options, replacing.field, (field) => Object.assign(replacing, { field }))}</label>
      <label>${say("replace_from")}<input name="from" autocomplete="off" .value=${replacing.from}></label>
      <label>${say("replace_to")}<input name="to" autocomplete="off"></label>
      <div class="tools"><button class="button primary">${say("replace_all")}</button>${button(say("cancel"), close)}</div>
    </form>`;
  }

  /** The active cell in full, with its errors and what can be done about its row. */
  private detail(context: Context) {
    const { session, say } = context;
    const { active } = this.grid;
    if (!active) return html`<div class="detail"><p id="detail" class="muted">${say("none_here")}</p></div>`;
    const { record, column } = active;
    const { line, status, cells, errors, raw } = session.row(record);
    const here = errors.filter(({ field }) => field === column.field || !Object.hasOwn(cells, field ?? ""));
    // The row's other errors may be out of sight.
    const own = here.length > 0 && status === "invalid" ? here : errors;
    const text = raw ?? cells[column.field] ?? "";
    const isLeftOut = errors[0]?.code === "left_out";
    const values = own.some(({ field }) => field === column.field) ? (column.values ?? []) : [];
    const choose = (value: unknown) => () =>
      session.edit(record, column.field, String(value)).then(() => this.grid.focus());
    const toggle = () => session[isLeftOut ? "putBack" : "leaveOut"]([record]);
    return html`<div class="detail ${status === "invalid" && own.length > 0 ? "bad" : ""}">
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
        ${values.length <= MOST_VALUE_BUTTONS ? values.map((it) => button(valueLabel(it, context), choose(it))) : ""}
        ${raw === undefined ? "" : button(say("use_as_shown"), () => session.useAsShown(record).then(() => this.grid.focus()))}
        ${status === "leftOut" && !isLeftOut ? "" : button(say(isLeftOut ? "put_back" : "leave_out"), toggle)}
      </div>
    </div>`;
  }

  screen(context: Context): Screen {
    const { session, state, say } = context;
    const { invalid, valid } = state.counts;
    this.refresh(context);
    const chips = state.problems.slice(0, MOST_CHIPS).map((it) => this.chip(it, context));
    const leaveOutAll = () => session.leaveOut(session.records({ status: "invalid" })).then(() => this.grid.focus());
    return {
      title: invalid > 0 ? say("rows_title", { count: invalid }) : say(valid > 0 ? "rows_fixed" : "rows_none"),
      lead: say(invalid > 0 ? "rows_lead" : "rows_ready", { count: valid }),
      body: html`${this.toolbar(context)}
        ${this.replacing && this.replaceForm(this.replacing, context)}
        <div class="chips" role="group" aria-label=${say("problems")}>
          ${chips.length > 0 ? chips : html`<span class="tag good">${icon("check")}${say("no_problems")}</span>`}
        </div>
        <div class="sheet">
          ${this.grid.render(
            context,
            this.columnsOf(context).map((it) => widthOf(it, state)),
          )}${this.detail(context)}
        </div>`,
      actions: [
        backButton(context),
        invalid > 0 ? button(say("leave_out_all", { count: invalid }), leaveOutAll) : "",
        nextButton(context),
      ],
    };
  }
}
