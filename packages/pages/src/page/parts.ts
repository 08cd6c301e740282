import { type Content, fileText, type Html, html } from "./html.js";
import { figure } from "./numbers.js";

/** A colour with a meaning. */
export type Tone = "plain" | "good" | "warn" | "bad" | "quiet";

/** A row of large figures. */
export function tiles(all: readonly { label: string; value: number | string; tone?: Tone }[]): Html {
  return html`<dl class="tiles">${all.map(
    ({ label, value, tone = "plain" }) =>
      html`<div><dt>${label}</dt><dd class="${tone}">${typeof value === "number" ? figure(value) : value}</dd></div>`,
  )}</dl>`;
}

/** A thin bar, cut into shares of `whole`. It repeats figures that stand beside it, so screen readers skip it. */
export function shareBar(shares: readonly [tone: Tone, count: number, label?: string][], whole: number): Html {
  let start = 0;
  const pieces = shares
    .filter(([, count]) => count > 0)
    .map(([tone, count]) => {
      // One bad record in a million still shows.
      const width = Math.max(0.8, (100 * count) / whole);
      const x = Math.min(start, 100 - width);
      start += width;
      return html`<rect class="${tone}" x="${x.toFixed(1)}%" width="${width.toFixed(1)}%" height="100%" rx="2"/>`;
    });
  return html`<svg class="bar" aria-hidden="true">${pieces}</svg>`;
}

/** A cell's text, with its outer spaces kept in sight. */
export function cell(text: string): Html {
  return html`<code class="cell">${fileText(text)}</code>`;
}

/** A section with a heading. */
export function section(title: string, content: Content, aside?: Content): Html {
  return html`<section><header><h2>${title}</h2>${aside}</header>${content}</section>`;
}

/** A list whose items after the first `room` are folded away, unless the fold would hide only one or two. */
export function folded<Item>(
  items: readonly Item[],
  room: number,
  summaryOf: (count: number) => string,
  list: (some: readonly Item[]) => Html,
): Html {
  if (items.length <= room + 2) return list(items);
  const summary = summaryOf(items.length - room);
  return html`${list(items.slice(0, room))}<details><summary>${summary}</summary>${list(items.slice(room))}</details>`;
}
