import { type Delivery, LOG_STEPS } from "../../load/measures.js";
import type { Load, LoadedFile } from "../../load/record.js";
import type { Unmet } from "../../rejection/report.js";
import { counted, quote } from "../../rejection/wording.js";
import { changesOf } from "../../run/expected-fields.js";
import type { TableSpec } from "../../table/spec.js";

/** A week of nightly files. */
const RECENT = 7;

/** By field: the geometric mean of the values that are not zero. One outlier hardly moves it, and a change of unit does. */
export function sizesOf({ columns, records }: Delivery, table: TableSpec): Record<string, number> {
  const sizes = changesOf(table).sized.flatMap(([{ field }]) => {
    if (records === 0 || !Object.hasOwn(columns, field.key)) return [];
    const { logs, nonZero } = columns[field.key];
    return [[field.key, nonZero > 0 ? Number(Math.exp(logs / LOG_STEPS / nonZero).toPrecision(4)) : 0]];
  });
  return Object.fromEntries(sizes);
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * What is usual, if `found` is too far from it. A forced load was either an exception or the start of a new level, so a
 * file may be like the recent ones, or like those from that load on.
 */
function usualIfFar(
  found: number,
  limit: string,
  loads: readonly Load[],
  figure: (file: LoadedFile) => number | undefined,
) {
  const usualOf = (some: readonly Load[]): number =>
    median(some.flatMap(({ files }) => files.flatMap((file) => figure(file) ?? [])).slice(-RECENT));
  const since = loads.findLastIndex(({ forced }) => forced);
  const levels = [usualOf(loads), ...(since < 0 ? [] : [usualOf(loads.slice(since))])].filter((it) => it > 0);
  const isFar = (usual: number): boolean => Math.abs(found - usual) * 100 > usual * Number.parseFloat(limit);
  return levels.every(isFar) ? levels[0] : undefined;
}

/** The figures of other senders' files must not reach this one's page. */
function withoutFigures({ rule, source, column, found }: Unmet): Unmet {
  const what = column === undefined ? "number of records" : `typical ${quote(column)}`;
  const message =
    `In ${source} the ${what} is ${found}, which is far from the loads with another \`set\` or variant. ` +
    "If those are another sender's, give each its `scope`.";
  return { rule, source, column, found, message };
}

/** The ways in which a file breaks `expect.change`, given the earlier loads, which may be those of `others`. */
export function unmetChange(
  delivery: Delivery,
  table: TableSpec,
  earlier: { loads: Load[]; others: boolean },
): Unmet[] {
  const { source, records } = delivery;
  const loads = earlier.loads.filter(({ replayOf }) => !replayOf);
  const { count, sized } = changesOf(table);
  const allows = (limit: string): string => `The Table allows a change of ${limit}.`;
  const unmet: Unmet[] = [];

  const usualCount = count && usualIfFar(records, count, loads, (file) => file.records);
  if (usualCount) {
    const usual = Math.round(usualCount);
    const message = `${source} has ${counted(records, "record")}, and recent files had about ${counted(usual, "record")}. ${allows(count)}`;
    unmet.push({ rule: "change_records", source, expected: String(usual), found: String(records), message });
  }
  const sizes = new Map(Object.entries(sizesOf(delivery, table)));
  for (const [{ field }, limit] of sized) {
    const size = sizes.get(field.key);
    const usual = size !== undefined && usualIfFar(size, limit, loads, (file) => file.sizes?.[field.key]);
    if (!usual) continue;
    const column = delivery.columns[field.key].header;
    const [found, expected] = [size, usual].map((it) => String(Number(it.toPrecision(3))));
    const message = `In ${source} a typical ${quote(column)} is ${found}, and in recent files it was ${expected}. ${allows(limit)}`;
    unmet.push({ rule: "change_size", source, column, expected, found, message });
  }
  return earlier.others ? unmet.map(withoutFigures) : unmet;
}
