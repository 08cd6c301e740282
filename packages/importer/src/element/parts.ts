import { printable } from "@intake/core/wording";
import { html, type LitElement, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ColumnMatch } from "../session/state.js";
import type { Context } from "./screen.js";

const ICONS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  alert: "M12 7.5v5.5m0 3.4v.1M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",
  warning: "M12 10v4m0 3v.1M12 4L2.5 20h19z",
  minus: "M6 12h12",
  upload: "M12 15V4m0 0L7.5 8.5M12 4l4.5 4.5M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3",
  download: "M12 4v11m0 0l-4.5-4.5M12 15l4.5-4.5M5 20h14",
  file: "M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zm0 0v5h5",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  swap: "M5 8h14m0 0l-3.5-3.5M19 8l-3.5 3.5M19 16H5m0 0l3.5-3.5M5 16l3.5 3.5",
  arrow: "M5 12h14m0 0l-5-5m5 5l-5 5",
  lock: "M8 11V8a4 4 0 0 1 8 0v3M6 11h12v9H6z",
  close: "M7 7l10 10M17 7L7 17",
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]}/>`}</svg>`;

/** Text from a file. Its control characters are made visible, and its direction does not move the words around it. */
export const fileText = (text: string): TemplateResult =>
  html`<bdi>${printable(text.replace(/\r\n?|\n/g, " ↵ "))}</bdi>`;

export const samples = (texts: readonly string[]): TemplateResult =>
  html`<span class="samples">${texts.filter(Boolean).map((text) => html`<span>${fileText(text)}</span>`)}</span>`;

interface ButtonLook {
  kind?: "primary" | "quiet";
  icon?: Icon;
  /** Its name for a screen reader, where several have one label. */
  spoken?: string;
  /** It keeps its place in the tab order, so that focus is not lost while the importer works. */
  off?: boolean;
}

export function button(label: unknown, press: () => unknown, { kind, icon: name, spoken, off }: ButtonLook = {}) {
  return html`<button type="button" class="button ${kind ?? ""}" part="button ${kind ?? ""} ${off ? "disabled" : ""}" aria-label=${spoken ?? nothing} aria-disabled=${off ? "true" : nothing} @click=${() => off || press()}>${name && icon(name)}<span>${label}</span></button>`;
}

export const backButton = ({ session, state, say }: Context): TemplateResult =>
  button(say("back"), () => session.back(), { off: !state.canGoBack });

export const nextButton = ({ session, state, say }: Context): TemplateResult =>
  button(say("next"), () => session.next(), { kind: "primary", off: !state.canGoOn });

/** One of a field's values, in the customer's words. Any other text stays as it is. */
export const valueLabel = (value: unknown, { values, valueLabels }: ColumnMatch): string =>
  valueLabels?.[values?.findIndex((it) => String(it) === String(value)) ?? -1] ?? String(value);

/** Where a field's cells come from, in words. */
export function originOf(column: ColumnMatch, { say }: Context): string {
  const { header, made } = column;
  if (!made) return header ?? "";
  if ("text" in made) return `${say("for_all_rows")}: ${valueLabel(made.text, column)}`;
  return say("part_of", { number: made.part + 1, header: made.from });
}

/** A box that says one thing about the whole step. */
export const note = (tone: "bad" | "warn", title: unknown, text: unknown, role?: "alert"): TemplateResult =>
  html`<div class="notice ${tone}" part="notice" role=${role ?? nothing}>${icon(tone === "bad" ? "alert" : "warning")}<div><strong>${title}</strong>${text}</div></div>`;

/** A few rows to look at. A wide one scrolls, also by the keys. */
export const smallTable = (label: string, heads: readonly unknown[], rows: readonly unknown[][]): TemplateResult =>
  html`<div class="scroller" role="region" aria-label=${label} tabindex="0"><table>
    <thead><tr>${heads.map((it) => html`<th scope="col">${it}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((it) => html`<td>${it}</td>`)}</tr>`)}</tbody>
  </table></div>`;

/** A listener that closes a form on Escape. */
export const onEscape =
  (close: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    // A dialog around the importer would close too.
    event.preventDefault();
    close();
  };

/** Draws an element again, and then moves the focus within it. */
export async function focusSoon(host: LitElement, selector: string): Promise<void> {
  host.requestUpdate();
  await host.updateComplete;
  host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
}

/** More options than this are searched, and only so many of those that fit are offered at a time. */
const MOST_LISTED = 200;

/** A box to type in, for a long list. Emptied, it picks the first option. */
function searchBox(label: string, texts: readonly string[], picked: number, pick: (place: number) => void) {
  const shown = picked > 0 ? texts[picked] : "";
  const offer = ({ target }: Event): void => {
    const { list, value } = target as HTMLInputElement;
    const fitting = texts.filter((it) => it.toLowerCase().includes(value.trim().toLowerCase()));
    list?.replaceChildren(...fitting.slice(0, MOST_LISTED).map((it) => new Option(it, it)));
  };
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const place = input.value ? texts.indexOf(input.value) : 0;
    if (place <= 0) input.value = place < 0 ? shown : "";
    if (place >= 0) pick(place);
  };
  return html`<input part="input" list="found" autocomplete="off" aria-label=${label} placeholder=${texts[0]} .value=${shown} @focus=${offer} @input=${offer} @change=${onChange}>`;
}

/** A list to pick from. Its options go by position, since a value need not be text. */
export function picker<Value>(
  label: string,
  options: readonly (readonly [value: Value, text: string])[],
  picked: Value,
  pick: (value: Value) => void,
): TemplateResult {
  if (options.length > MOST_LISTED) {
    const place = options.findIndex(([value]) => value === picked);
    const texts = options.map(([, text]) => text);
    return searchBox(label, texts, place, (it) => pick(options[it][0]));
  }
  const onChange = ({ target }: Event): void => pick(options[(target as HTMLSelectElement).selectedIndex][0]);
  return html`<select part="input" aria-label=${label} @change=${onChange}>${options.map(
    ([value, text]) => html`<option .selected=${live(value === picked)}>${printable(text)}</option>`,
  )}</select>`;
}

/** Saves a file that is made in the page. */
export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
