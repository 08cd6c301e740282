import { counted } from "@intake/core/wording";
import type { Bin } from "@intake/profiler";
import { type Html, html } from "../page/html.js";
import { figure } from "../page/numbers.js";

const [WIDTH, HEIGHT] = [320, 96];
/** The bars' edges. The counts stand to their left. */
const [LEFT, TOP, BOTTOM] = [38, 8, 90];
const MOST_STEPS = 4;
/** A bin with one value beside one with a million must still show. */
const LEAST_BAR = 1.5;

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** The end of a range, as people read it. A number below 10,000 may be a year, so its thousands are not marked. */
export function rangeEnd(value: number | string): string {
  if (typeof value === "string") return value.replace("T", " ");
  return Math.abs(value) < 1e4 || Math.abs(value) >= 1e18 ? String(value) : figure(value);
}

const binText = ({ from, to, count }: Bin): string =>
  `${rangeEnd(from)} to under ${rangeEnd(to)}: ${counted(count, "value")}`;

/** The least of 1, 2, 5, 10, 20 and so on that reaches a count in so many steps. */
function stepFor(count: number): number {
  const least = Math.max(1, count / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((it) => it * power >= least) ?? 10);
}

function chart(bins: readonly Bin[], most: number): Html {
  const step = stepFor(most);
  const steps = Math.max(1, Math.ceil(most / step));
  const heightOf = (count: number): number => (count / (step * steps)) * (BOTTOM - TOP);
  const grid = Array.from({ length: steps + 1 }, (_, i) => {
    const y = (BOTTOM - heightOf(i * step)).toFixed(1);
    return html`<path d="M${LEFT} ${y}H${WIDTH}"/><text x="${LEFT - 6}" y="${y}">${compact.format(i * step)}</text>`;
  });
  const room = (WIDTH - LEFT) / bins.length;
  const bars = bins.map((bin, i) => {
    const size = bin.count > 0 ? Math.max(LEAST_BAR, heightOf(bin.count)) : 0;
    const [x, y, width, height] = [LEFT + i * room + 1, BOTTOM - size, room - 2, size].map((it) => it.toFixed(1));
    return html`<rect x="${x}" y="${y}" width="${width}" height="${height}"><title>${binText(bin)}</title></rect>`;
  });
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}">${grid}${bars}</svg>`;
}

/** A column's bins as bars. Each says its range and count when it is pointed at. */
export function histogram(bins: readonly Bin[]): Html {
  const fullest = bins.reduce((a, b) => (b.count > a.count ? b : a));
  return html`<div class="histogram" role="img" aria-label="Histogram. The fullest bar is ${binText(fullest)}.">${chart(bins, fullest.count)}
    <p><span>${rangeEnd(bins[0].from)}</span><span>${rangeEnd(bins[bins.length - 1].to)}</span></p>
  </div>`;
}
