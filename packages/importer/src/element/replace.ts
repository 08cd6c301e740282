import { html, type LitElement } from "lit";
import { live } from "lit/directives/live.js";
import type { ColumnMatch } from "../session/state.js";
import { button, onEscape, picker } from "./parts.js";
import type { Context } from "./screen.js";

/** The form that replaces text throughout a column. */
export class ReplaceForm {
  /** The box for whole cells, once a person has set it. */
  private whole: boolean | undefined;
  private from: string;

  constructor(
    private readonly host: LitElement,
    private field: string,
    /** The text of the cell that the form was opened on. */
    private readonly cell: string,
    /** It is given the number of cells that were changed, unless the form was left. */
    private readonly close: (changed?: Promise<number>) => void,
  ) {
    this.from = cell;
  }

  /** A cell's whole text, such as `1` or `active`, is also a part of other cells, which are hardly meant. */
  private get isWhole(): boolean {
    return this.whole ?? this.from === this.cell;
  }

  render(columns: readonly ColumnMatch[], { session, say }: Context) {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const to = String(new FormData(event.target as HTMLFormElement).get("to"));
      this.close(session.replaceAll(this.field, this.from, to, { within: !this.isWhole }));
    };
    const onFrom = ({ target }: Event): void => {
      this.from = (target as HTMLInputElement).value;
      this.host.requestUpdate();
    };
    const onWhole = ({ target }: Event): void => {
      this.whole = (target as HTMLInputElement).checked;
    };
    const onField = (field: string): void => {
      this.field = field;
    };
    const options = columns.map(({ field, label }) => [field, label] as const);
    return html`<form class="panel" @submit=${submit} @keydown=${onEscape(this.close)}>
      <div class="controls">
        <label>${say("in_column")}${picker(say("in_column"), options, this.field, onField)}</label>
        <label>${say("replace_from")}<input name="from" autocomplete="off" .value=${live(this.from)} @input=${onFrom}></label>
        <label>${say("replace_to")}<input name="to" autocomplete="off"></label>
      </div>
      <div class="aside">
        <label class="tick"><input type="checkbox" .checked=${live(this.isWhole)} @change=${onWhole}>${say("whole_cells")}</label>
        <div class="tools">${button(say("cancel"), () => this.close())}<button class="button primary" part="button primary">${say("replace_all")}</button></div>
      </div>
    </form>`;
  }
}
