import { atScale, compareDecimals, placesOf } from "../cell/decimal-text.js";
import { differsByNoise } from "../cell/exact-sum.js";
import { forcing } from "../load/force.js";
import { type Delivery, deliveriesIn, type Measure, NO_CELLS } from "../load/measures.js";
import { isReplay } from "../quarantine/replay.js";
import { IntakeError } from "../rejection/error.js";
import type { Unmet } from "../rejection/report.js";
import { counted, quote } from "../rejection/wording.js";
import type { ColumnSpec, TableSpec } from "../table/spec.js";
import { totalsOf } from "./expected-fields.js";
import type { RunHook } from "./host.js";
import type { OpenPlan, RunFile } from "./open-plan.js";

const MOST_SHOWN = 5;
const CUT = "It may have been cut short.";

const nameOf = ({ source, choice: { sheet } }: Measure): string =>
  sheet === undefined ? source : `${source}, sheet ${quote(sheet)},`;

function unmetRecords(
  { source, records }: Delivery,
  { min = 0, max = records }: { min?: number; max?: number },
): Unmet[] {
  if (records >= min && records <= max) return [];
  const [rule, limit, word] = records < min ? (["min", min, "least"] as const) : (["max", max, "most"] as const);
  const message = `${source} has ${counted(records, "record")}, and the Table expects at ${word} ${counted(limit, "record")}.`;
  return [{ rule, source, expected: String(limit), found: String(records), message }];
}

function unmetCount(table: Measure): Unmet[] {
  const { source, records, doubtful = 0, closing } = table;
  const stated = closing.filter(({ count }) => count !== undefined);
  if (stated.some(({ count = -1 }) => count >= records && count <= records + doubtful)) return [];
  const found = String(records);
  if (stated.length === 0)
    return [
      { rule: "no_count", source, found, message: `${nameOf(table)} has no trailer that counts its records. ${CUT}` },
    ];
  const [{ line, count = 0 }] = stated;
  const message = `${nameOf(table)} has ${counted(records, "record")}, but its line ${line} says ${counted(count, "record")}.`;
  return [{ rule: "count", source, line, expected: String(count), found, message }];
}

function unmetTotal(table: Measure, { field, names, options }: ColumnSpec): Unmet[] {
  const { source, closing } = table;
  const { header: column, sum, unread } = table.columns[field.key] ?? { header: names[0], ...NO_CELLS };
  const stated = closing.flatMap(({ line, figures }) => figures[field.key].map((figure) => ({ line, figure })));
  const floats = table.floats || field.kind === "number";
  if (stated.some(({ figure }) => compareDecimals(figure, sum) === 0 || (floats && differsByNoise(figure, sum))))
    return [];
  if (stated.length === 0)
    return [
      {
        rule: "no_total",
        source,
        column,
        message: `${nameOf(table)} has no closing total for ${quote(column)}. ${CUT}`,
      },
    ];
  // Of a trailer's several numbers, the nearest is the one that was meant.
  const gap = ({ figure }: { figure: string }): number => Math.abs(Number(figure) - Number(sum));
  const [{ line, figure }] = stated.sort((a, b) => gap(a) - gap(b));
  const found = atScale(sum, placesOf(figure)) ?? sum.replace(/\.?0+$/, "");
  const [figures, says] = options?.sensitive
    ? [{}, "is not what the records add up to"]
    : [{ expected: figure, found }, `is ${figure}, but the records add up to ${found}`];
  const gaps = unread > 0 ? ` ${counted(unread, "cell")} of that column could not be read.` : "";
  const message = `In ${nameOf(table)} the total of ${quote(column)} on line ${line} ${says}.${gaps}`;
  return [{ rule: "total", source, column, line, ...figures, ...(unread > 0 && { unread }), message }];
}

/** The rules of a Table's `expect` that a file breaks by itself. `change` needs the earlier loads too, which a host has. */
function unmetBy(delivery: Delivery, table: TableSpec): Unmet[] {
  const { summed, counted: hasCount } = totalsOf(table);
  return [
    ...unmetRecords(delivery, table.options.expect?.records ?? {}),
    ...delivery.tables.flatMap((one) => [
      ...(hasCount ? unmetCount(one) : []),
      ...summed.flatMap((column) => unmetTotal(one, column)),
    ]),
  ];
}

/** Every rule of `expect` that the files of a run break. A replay is no delivery, and a file with no lines is one. */
export function unmetIn(run: OpenPlan, hooks: readonly RunHook[], passedOver: ReadonlySet<RunFile>): Unmet[] {
  return run.files.flatMap((file) => {
    const { table, index, input } = file;
    if (!table?.options.expect || isReplay(file.source)) return [];
    const measures = run.tally.measures.filter((it) => it.file === index);
    if (measures.length === 0 && !passedOver.has(file))
      measures.push({
        file: index,
        source: input?.name ?? "The input",
        choice: {},
        records: 0,
        columns: {},
        closing: [],
      });
    return deliveriesIn(measures).flatMap((delivery) => [
      ...unmetBy(delivery, table),
      ...hooks.flatMap((hook) => hook.unmet?.(run, file, delivery) ?? []),
    ]);
  });
}

export function unexpectedDelivery(unmet: readonly Unmet[]): IntakeError {
  const causes = unmet.slice(0, MOST_SHOWN).map(({ message }) => message);
  if (unmet.length > MOST_SHOWN) causes.push(`The report lists ${unmet.length - MOST_SHOWN} more.`);
  const fix = unmet.every(({ rule }) => rule.startsWith("change"))
    ? `If the change is real, add ${forcing("change")}.`
    : "Ask for the file again, or change expect in the Table.";
  return new IntakeError("unexpected_delivery", `${causes.join(" ")} Nothing was published. ${fix}`);
}
