import { counted, quoteList } from "@intake/core/wording";
import { type ColumnProfile, describeWhyText } from "@intake/profiler";

const PRIVATE = {
  email: "email addresses",
  phone: "phone numbers",
  card: "card or account numbers",
  secret: "secrets",
};

/** "31%", but never "0%" of something that happened, nor "100%" of something that did not always. */
function shareOf(count: number, all: number): string {
  const percent = Math.round((count / all) * 100);
  if (percent === 0) return "under 1%";
  return percent === 100 && count < all ? "over 99%" : `${percent}%`;
}

function valuesSentence(column: ColumnProfile): string | undefined {
  const { type, min, max, lengths, values, distinct, estimated, outlierCount, sensitive } = column;
  if (sensitive) return `Looks like ${PRIVATE[sensitive]}, so no value is quoted here.`;
  if (column.variants || ["enum", "boolean", "object", "empty"].includes(type)) return undefined;
  const span = (from: unknown, to: unknown): string => (from === to ? `${from}` : `${from} to ${to}`);
  if (type === "array") return lengths && `${span(lengths.min, lengths.max)} ${lengths.max === 1 ? "item" : "items"}.`;
  // How many different texts a sample has tells a reviewer nothing.
  if (min === undefined) return undefined;
  const unique = !estimated && values > 1 && distinct === values - outlierCount;
  const rounded = estimated ? `about ${counted(Number(distinct.toPrecision(2)), "distinct", "distinct")}` : undefined;
  const variety = unique ? "all distinct" : (rounded ?? counted(distinct, "distinct", "distinct"));
  if (type === "decimal") return `About ${span(min, max)}, ${variety}.`;
  return min === max ? `Only ${min} was seen.` : `${min} to ${max}, ${variety}.`;
}

function spellingSentence({ basis, pins }: ColumnProfile): string | undefined {
  if (!basis) return undefined;
  const cells = `${counted(basis.telling, "cell")}${basis.lentBy ? ` of ${quoteList(basis.lentBy)}` : ""}`;
  return `The ${pins.format ? "order" : "decimal mark"} shows in ${cells}.`;
}

/** What was seen of a column, for its doc comment. It goes in no rule, since the next file will differ. */
export function evidenceOf(column: ColumnProfile, why: boolean, around: "records" | "objects"): string | undefined {
  const { values, nulls, missing, type } = column;
  const all = values + nulls + missing;
  const because = why ? describeWhyText(column) : undefined;
  const sentences = [
    because && `Text, because ${because}.`,
    (!because || column.sensitive) && valuesSentence(column),
    spellingSentence(column),
    nulls > 0 && type !== "empty" && `Empty in ${shareOf(nulls, all)} of ${around}.`,
    missing > 0 && `Absent from ${shareOf(missing, all)} of ${around}.`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}
