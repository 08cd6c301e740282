import { counted } from "@intake/core/wording";
import { type ColumnProfile, describeWhyText, type Issue } from "@intake/profiler";
import { type Content, fileText, type Html, html, sentence } from "../page/html.js";
import { figure, percent } from "../page/numbers.js";
import { cell, shareBar, type Tone } from "../page/parts.js";
import { bareField, codeBlock } from "./code.js";
import { type Entry, needsALook } from "./entries.js";
import { histogram, rangeEnd } from "./histogram.js";
import { placeOf, placesOf } from "./places.js";

const MOST_VALUES = 6;
const MOST_EXAMPLES = 4;
const PRIVATE = { email: "email addresses", phone: "phone numbers", card: "card numbers", secret: "secrets" };

/** What a card needs from its page. */
export interface CardContext {
  shortName(source: string): string;
  /** The draft's lines for each top-level key. */
  fieldLines: ReadonlyMap<string, readonly string[]>;
}

const isOfOutliers = ({ code, count }: Issue, { outlierCount }: ColumnProfile): boolean =>
  code === "mixed_types" && count === outlierCount;

/** These issues are about a column as a whole, and cast no doubt on its values. */
const NOT_OF_VALUES = ["empty_column", "mostly_null", "blank_header", "duplicate_header"];

function completeness({ column, issues }: Entry): Html {
  const { values, outlierCount, nulls, missing } = column;
  const doubts = issues.filter((it) => !NOT_OF_VALUES.includes(it.code) && !isOfOutliers(it, column));
  const doubted = Math.min(values - outlierCount, Math.max(0, ...doubts.map(({ count }) => count)));
  const all = values + nulls + missing;
  const shares: [Tone, number, string][] = [
    ["good", values - outlierCount - doubted, "valid"],
    ["warn", doubted, "to check"],
    ["bad", outlierCount, outlierCount === 1 ? "outlier" : "outliers"],
    ["quiet", nulls, "empty"],
    ["quiet", missing, "absent"],
  ];
  const legend = shares.map(
    ([tone, count, what]) =>
      count > 0 &&
      html`<li class="${tone}">${figure(count)} ${what}${tone === "quiet" && ` (${percent(count, all)})`}</li>`,
  );
  return html`<div>${shareBar(shares, all)}<ul class="legend">${legend}</ul></div>`;
}

function topValues({ top, values, outlierCount }: ColumnProfile): Html {
  const shown = top.slice(0, MOST_VALUES);
  const others = values - outlierCount - shown.reduce((sum, { count }) => sum + count, 0);
  const rows = shown.map(
    ({ value, count }) =>
      html`<span>${fileText(value)}</span>${shareBar([["plain", count]], top[0].count)}<b>${figure(count)}</b>`,
  );
  const rest = others > 0 && html`<span class="note">All others</span><i></i><b class="note">${figure(others)}</b>`;
  return html`<div class="top">${rows}${rest}</div>`;
}

/** The picture that says most: a few values by name, a histogram of many, or examples where nothing repeats. */
function picture(column: ColumnProfile): Content {
  const { sensitive, histogram: bins = [], top, distinct, examples } = column;
  if (sensitive) return html`<p class="note">These look like ${PRIVATE[sensitive]}, so none is shown.</p>`;
  const repeats = top.length > 0 && top[0].count > 1;
  if (bins.length > 1 && !(repeats && distinct <= MOST_VALUES)) return histogram(bins);
  if (repeats) return topValues(column);
  const shown = examples.slice(0, MOST_EXAMPLES).map((example) => html`<li>${cell(example)}</li>`);
  return shown.length > 0 && html`<div><h4>Examples</h4><ul class="examples">${shown}</ul></div>`;
}

function facts({ type, values, distinct, estimated, min, max, lengths, pins, columns }: ColumnProfile): Content {
  const span = (from: string, to: string): string => (from === to ? from : `${from} to ${to}`);
  const isCounted = values > 0 && type !== "object" && type !== "array";
  const all: [string, string | false | undefined][] = [
    ["Distinct", isCounted && (estimated ? `about ${figure(Number(distinct.toPrecision(2)))}` : figure(distinct))],
    ["Range", min !== undefined && max !== undefined && span(rangeEnd(min), rangeEnd(max))],
    [type === "array" ? "Items" : "Length", lengths && span(figure(lengths.min), figure(lengths.max))],
    ["Keys", columns && figure(columns.length)],
    ["Format", pins.format],
    ["Decimal", pins.decimal && (pins.decimal === "," ? "comma" : "point")],
    ["Unit", pins.unit],
    ["Read as empty", pins.nulls?.join(", ")],
  ];
  const known = all.flatMap(([name, value]) =>
    value ? html`<div><dt>${name}</dt><dd>${fileText(value)}</dd></div>` : [],
  );
  return known.length > 0 && html`<dl class="facts">${known}</dl>`;
}

function outlierList({ outliers, outlierCount }: ColumnProfile, { shortName }: CardContext): Content {
  const unlisted = outlierCount - outliers.length;
  return (
    outliers.length > 0 &&
    html`<div class="outliers"><h4>${counted(outlierCount, "outlier")}</h4><ul>
      ${outliers.map((it) => html`<li>${cell(it.cell)}<span>${placeOf(it, shortName)}</span></li>`)}
      ${unlisted > 0 && html`<li><span>and ${figure(unlisted)} more</span></li>`}
    </ul></div>`
  );
}

/** Its issues, but for those that the list of outliers tells, or else why it is text. */
function remarks({ column, issues }: Entry, { shortName }: CardContext): Content {
  const untold = issues.filter((it) => !isOfOutliers(it, column));
  if (untold.length > 0)
    return untold.map((it) => html`<p class="issue">${sentence(it.message)} ${placesOf(it, shortName)}</p>`);
  const why = describeWhyText(column, true);
  return why && html`<p class="note">Text, because ${sentence(why)}.</p>`;
}

/** All that is known of one column. */
export function columnCard(entry: Entry, context: CardContext): Html {
  const { id, path, column, nested } = entry;
  const lines = nested ? undefined : context.fieldLines.get(column.key);
  const types = column.variants?.map(({ type }) => type) ?? [column.type];
  return html`<article class="card column${needsALook(entry) && " flagged"}" id="${id}" data-words="${path} ${column.key} ${types.join(" ")}">
    <header><h3>${path === "" ? html`<i>No name</i>` : fileText(path)}</h3><span class="tag plain">${types.join(" or ")}</span></header>
    ${completeness(entry)}
    ${picture(column)}
    ${facts(column)}
    ${outlierList(column, context)}
    ${remarks(entry, context)}
    ${lines && codeBlock(bareField(lines))}
  </article>`;
}
