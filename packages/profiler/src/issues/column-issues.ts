import { counted } from "@intake/core/wording";
import type { ColumnProfile, Issue } from "../types.js";
import { describeDoubt, describeOutliers, describeWhyText, isOpenText } from "./sentences.js";

const MOSTLY = 0.9;

function* ownIssues(profile: ColumnProfile, nested: boolean): Generator<Omit<Issue, "column">> {
  const { type, values, nulls, whyText, variants, outliers, outlierCount, doubts = [] } = profile;
  const firstOf = ({ first }: ColumnProfile) => (first ? [first] : []);
  if (type === "empty" && nulls > 0) {
    yield { code: "empty_column", message: "It has no value in any record.", count: nulls, sightings: [] };
  } else if (!nested && nulls > (values + nulls) * MOSTLY) {
    const message = `Only ${counted(values, "record has", "records have")} a value.`;
    yield { code: "mostly_null", message, count: values, sightings: firstOf(profile) };
  }
  if (variants) {
    const kinds = variants.map((variant) => `${variant.type} in ${counted(variant.values, "cell")}`);
    const [count, sightings] = [values - variants[0].values, variants.slice(1).flatMap(firstOf)];
    yield { code: "mixed_types", message: `It holds ${kinds.join(", and ")}.`, count, sightings };
  }
  if (outlierCount > 0)
    yield { code: "mixed_types", message: describeOutliers(profile), count: outlierCount, sightings: outliers };
  if (whyText && isOpenText(whyText)) {
    const { code, count, sightings } = whyText;
    yield { code, message: `It stays text, because ${describeWhyText(profile, true)}.`, count, sightings };
  }
  for (const doubt of doubts) {
    const message = describeDoubt(profile, doubt).replace(/^./, (letter) => letter.toUpperCase());
    yield { code: doubt.code, message, count: doubt.count, sightings: doubt.sightings };
  }
}

/** The issues of a column and of all that is nested in it. */
export function* columnIssues(profile: ColumnProfile, column = profile.header, nested = false): Generator<Issue> {
  for (const { code, ...rest } of ownIssues(profile, nested)) yield { code, column, ...rest };
  for (const { type, columns = [], items } of profile.variants ?? [profile]) {
    for (const child of columns) yield* columnIssues(child, `${column}.${child.header}`, true);
    if (items) yield* columnIssues(items, `${column}${type === "array" ? "[]" : ".*"}`, true);
  }
}
