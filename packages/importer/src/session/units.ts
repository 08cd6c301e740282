import type { TableSpec } from "@intake/core/binding";
import type { Rows } from "./rows.js";
import type { ProblemGroup } from "./state.js";

const [CELLS_TO_SEE, RECORDS_TO_SEE] = [100, 2000];
/** A few cells of any column are typos. */
const WHOLE_COLUMN = 0.9;
const LONGEST_AMOUNT = 40;
const AMOUNT = /^[-+(]?([^\d\s.,+(-]*)\s*[-+]?\d[\d\s.,'’]*([^\d\s.,)-][^\d\s)]{0,5})?\)?$/;

/** What stands beside a cell's number. Before one, only a currency sign is a unit: `A12` is a code. */
function unitIn(text: string, code: string): string | undefined {
  const [, before, after] = (text.length <= LONGEST_AMOUNT && AMOUNT.exec(text)) || [];
  return before ? (code === "wrong_unit" && !after ? before : undefined) : after;
}

/** A problem with its `unit`, where that is all that is wrong with nearly every cell of the column. */
export function withUnit(group: ProblemGroup, rows: Rows, spec: TableSpec): ProblemGroup {
  const { field, code, count } = group;
  if (field === undefined || count < 2 || (code !== "wrong_unit" && code !== "invalid_number")) return group;
  const counts = new Map<string, number>();
  let seen = 0;
  for (let record = 0; record < Math.min(rows.length, RECORDS_TO_SEE) && seen < CELLS_TO_SEE; record++) {
    const text = rows.textOf(record, field).trim();
    if (text === "" || rows.verdicts.isDamaged(record)) continue;
    seen++;
    const fails = rows.verdicts.faultsOf(record).some((it) => it.field === field && it.code === code);
    const unit = fails && unitIn(text, code);
    if (unit) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  }
  const [found] = [...counts].find(([, times]) => times >= WHOLE_COLUMN * seen) ?? [];
  const wanted = spec.columns.find((it) => it.field.key === field)?.options?.unit;
  return found === undefined || found === wanted ? group : { ...group, unit: { found, wanted } };
}
