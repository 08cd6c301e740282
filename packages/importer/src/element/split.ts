import { synonymsOf } from "@intake/core/checking";
import { html, type LitElement } from "lit";
import { reads } from "../session/columns.js";
import type { ImportState } from "../session/state.js";
import type { SplitPoint } from "../upload/choices.js";
import { button, fileText, onEscape, picker, smallTable } from "./parts.js";
import type { Context } from "./screen.js";

const POINTS = ["firstSpace", "lastSpace", "comma"] as const;

interface Split {
  header: string;
  at: SplitPoint;
  fields: [string, string];
}

/** The split that the form opens on: the one that there is, or else of a spare column into two fields that have none. */
export function likelySplit({ columns: all, fileColumns }: Pick<ImportState, "columns" | "fileColumns">): Split {
  const columns = all.filter(({ from }) => !from);
  const halves = columns.flatMap(({ field, made }) => (made && "from" in made ? [{ field, ...made }] : []));
  const [first, second] = [0, 1].map((part) => halves.find((it) => it.from === halves[0].from && it.part === part));
  const lacking = columns.filter(({ header, required }) => header === null && required);
  if (first && second && lacking.length < 2)
    return { header: first.from, at: first.at, fields: [first.field, second.field] };

  const spare = fileColumns.filter(({ header }) => !all.some((it) => reads(it, header)));
  const { header, examples } =
    spare.find((it) => it.examples.some((text) => /[\s,]/.test(text))) ?? spare[0] ?? fileColumns[0];
  const [a, b] = new Set([...lacking, ...columns.filter((it) => it.header === null), ...columns]);
  const hasCommas = examples.length > 0 && examples.every((text) => text.includes(","));
  // A name is `Ann Lee`, but `Lee, Ann`.
  const isSurname = ({ field, label }: typeof a): boolean => synonymsOf([field, label]).includes("surname");
  const fields = isSurname(hasCommas ? b : a) ? [b.field, a.field] : [a.field, b.field];
  return { header, at: hasCommas ? "comma" : "lastSpace", fields: fields as Split["fields"] };
}

/** The form that splits a column in two, with what would become of some cells. */
export class SplitForm {
  private split: Split;

  constructor(
    private readonly host: LitElement,
    state: ImportState,
    private readonly close: () => void,
  ) {
    this.split = likelySplit(state);
  }

  private set(news: Partial<Split>): void {
    this.split = { ...this.split, ...news };
    this.host.requestUpdate();
  }

  render({ session, state, say }: Context) {
    const { header, at, fields } = this.split;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      session.splitColumn(header, at, fields);
      this.close();
    };
    const labelled = <Value>(
      label: string,
      options: (readonly [Value, string])[],
      picked: Value,
      pick: (value: Value) => void,
    ) => html`<label>${label}${picker(label, options, picked, pick)}</label>`;
    const targets = state.columns.filter(({ from }) => !from).map(({ field, label }) => [field, label] as const);
    const [first, second] = fields;
    // Picking the other part's field swaps the two.
    const pickFirst = (field: string) => this.set({ fields: [field, field === second ? first : second] });
    const pickSecond = (field: string) => this.set({ fields: [field === first ? second : first, field] });
    const heads = [fileText(header), ...fields.map((field) => new Map(targets).get(field))];
    const rows = session
      .previewSplit(header, at)
      .map(({ cell, parts }) => [cell, ...parts].map((text) => fileText(text.slice(0, 100))));
    return html`<form class="panel" aria-label=${say("split")} @submit=${submit} @keydown=${onEscape(this.close)}>
      <div class="controls">
        ${labelled(
          say("your_column"),
          state.fileColumns.map((it) => [it.header, it.header] as const),
          header,
          (it) => this.set({ header: it }),
        )}
        ${labelled(
          say("split_at"),
          POINTS.map((it) => [it, say(`at_${it}`)] as const),
          at,
          (it) => this.set({ at: it }),
        )}
        ${labelled(say("first_part"), targets, first, pickFirst)}${labelled(say("second_part"), targets, second, pickSecond)}
      </div>
      ${smallTable(say("examples"), heads, rows)}
      <div class="aside"><p class="muted small">${say("split_lead")}</p>
        <div class="tools">${button(say("cancel"), this.close)}<button class="button primary" part="button primary">${say("split_apply")}</button></div>
      </div>
    </form>`;
  }
}
