import { counted } from "@intake/core/wording";
import type { Bin } from "@intake/profiler";
import { barChartConfig, mapNodes, node } from "chartist";
import { renderToString, toScene } from "chartist/server";
import { Html, html } from "../page/html.js";
import { figure } from "../page/numbers.js";

const SIZE = { width: 320, height: 96 };
const AXIS_WIDTH = 38;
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

/** Chartist draws the bars here, as SVG, so the page holds the picture and none of the library's code. */
function chart(bins: readonly Bin[]): Html {
  const config = barChartConfig(
    { labels: bins.map((_, i) => i), series: [bins.map(({ count }) => count)] },
    {
      low: 0,
      chartPadding: { top: 8, right: 0, bottom: 4, left: 0 },
      axisX: { showLabel: false, showGrid: false, offset: 0 },
      axisY: {
        offset: AXIS_WIDTH,
        onlyInteger: true,
        scaleMinSpace: 22,
        labelOffset: { x: 4, y: 5 },
        labelTransform: (count) => compact.format(Number(count)),
      },
    },
  );
  const scene = toScene(config, SIZE).attr({ viewBox: `0 0 ${SIZE.width} ${SIZE.height}` });
  const width = ((SIZE.width - AXIS_WIDTH) / bins.length - 2).toFixed(1);
  const finished = mapNodes(scene, (part) => {
    if (part.role !== "bar") return part;
    const { y1, y2, valueIndex } = part.ctx;
    const bin = bins[valueIndex];
    const top = bin.count > 0 ? Math.min(y2, y1 - LEAST_BAR) : y1;
    return part.attr({ "stroke-width": width, y2: top }).append(node("title").text(binText(bin)));
  });
  return new Html(renderToString(finished ?? scene));
}

/** A column's bins as bars. Each says its range and count when it is pointed at. */
export function histogram(bins: readonly Bin[]): Html {
  const fullest = bins.reduce((a, b) => (b.count > a.count ? b : a));
  return html`<div class="histogram" role="img" aria-label="Histogram. The fullest bar is ${binText(fullest)}.">${chart(bins)}
    <p><span>${rangeEnd(bins[0].from)}</span><span>${rangeEnd(bins[bins.length - 1].to)}</span></p>
  </div>`;
}
