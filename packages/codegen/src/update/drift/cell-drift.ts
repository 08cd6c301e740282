// What a column's cells show. A bad cell is no drift: it takes cells that a fresh draft would accept.
import type { ColumnOptions, FieldKind } from "@intake/core";
import {
  CELL_TYPES,
  formatOfOrder,
  isDateKind,
  isPlainNull,
  likelyOrders,
  ORDER_NAMES,
  optionsThat,
  orderOfFormat,
  readDate,
  readNumber,
} from "@intake/core/cells";
import { quote, quoteList } from "@intake/core/wording";
import type { ColumnType } from "@intake/profiler";
import { draftField } from "../../draft/field.js";
import type { Choice } from "../../draft/review.js";
import { withheld } from "./evidence.js";
import type { FieldWatch, Sightings } from "./field-watch.js";
import { type Finding, finding, isOutlying, type Subject } from "./finding.js";
import { newValues, newWords } from "./new-words.js";

/** A draft has these reasons for text even where nearly every cell fits the field. */
const TEXT_BY_CAUTION = ["ambiguous_date", "ambiguous_number", "thin_evidence", "code", "phone_number", "quoted"];
/** The drafted types that a field takes already, so that only stray cells can be at fault. */
const COVERED: Partial<Record<FieldKind, ColumnType[]>> = {
  integer: ["integer"],
  number: ["integer", "number"],
  decimal: ["integer", "number", "decimal"],
  bigint: ["integer"],
  date: ["date"],
  instant: ["date", "datetime"],
  time: ["time"],
  boolean: ["boolean"],
};

/** A column's options that must go when it takes a new type, each as `undefined`. */
function staleOptions(options: ColumnOptions | undefined, type: ColumnType): ColumnOptions {
  const family = CELL_TYPES[type === "empty" ? "text" : type].family;
  const stale = optionsThat((option) => option.family && option.family !== family, options);
  return Object.fromEntries(Object.keys(stale).map((name) => [name, undefined]));
}

function changedType(subject: Subject): Finding | undefined {
  const { watch, profile, options, evidence } = subject;
  const cells = watch.faults.get("type");
  if (!cells || isOutlying(cells, subject)) return undefined;
  const words = newWords(subject, cells);
  if (words) return words;
  const padded = watch.firstFailure?.code === "leading_zero";
  const cautious = !profile || TEXT_BY_CAUTION.includes(profile.whyText?.code ?? "");
  if (cautious && !padded && cells.count * 2 <= watch.filled) return undefined;

  const found = profile && withheld(profile);
  const [was, now] = [watch.field.kind, found?.type ?? "text"];
  if (!padded && COVERED[was]?.includes(now)) return undefined;
  const change = was === now ? `holds another kind of ${was}` : `changed from ${was} to ${now}`;
  const fault = padded ? "padded with zeros" : "refused";
  const pins = { ...staleOptions(options, now), ...found?.pins };
  const choices: Choice[] = [
    {
      label: "If it has changed",
      zod: found ? draftField(found).zod : "z.string()",
      ...(options && { options: pins }),
    },
  ];
  if (padded && options) choices.push({ label: "If the zeros mean nothing", options: { padded: true } });
  return finding("type", cells, `${change}. ${evidence.sentence(cells, fault)}`, choices);
}

/** The spellings that some cells could have, by their name. A hidden cell could have either. */
function spellingsOf({ values }: Sightings, isDate: boolean): [name: string, pin: ColumnOptions][] {
  const [cell = ""] = values;
  if (!isDate) {
    const marks = ([".", ","] as const).filter((mark) => !cell || readNumber(cell)?.[mark] !== undefined);
    return marks.map((decimal) => [`written with a decimal ${decimal === "." ? "point" : "comma"}`, { decimal }]);
  }
  const date = readDate(cell);
  return (date ? likelyOrders(date) : (["dmy", "mdy"] as const)).map((order) => [
    ORDER_NAMES[order],
    { format: formatOfOrder(order, date?.separator, date?.shortYear) },
  ]);
}

const holdsDates = ({ field }: FieldWatch): boolean => isDateKind(field.kind);

function contradictedPin({ watch, options, evidence }: Subject): Finding | undefined {
  const cells = watch.faults.get("contrary");
  const option = holdsDates(watch) ? "format" : "decimal";
  const pinned = options?.[option];
  if (!cells || !watch.contradicted || !pinned) return undefined;
  const isPinned = ({ format, decimal }: ColumnOptions): boolean =>
    format ? orderOfFormat(format) === orderOfFormat(pinned) : decimal === pinned;
  const others = spellingsOf(cells, holdsDates(watch)).filter(([, pin]) => !isPinned(pin));
  const message = `no longer fits ${option}: ${quote(pinned)}. ${evidence.sentence(cells, others[0]?.[0] ?? "not")}`;
  return finding("spelling", cells, message, [
    ...others.map(([name, pin]) => ({ label: `If every file is now ${name}`, options: pin })),
    { label: "If files differ, and each shows its own", options: { [option]: undefined } },
  ]);
}

function openSpelling(subject: Subject): Finding | undefined {
  const { watch, options, evidence } = subject;
  const cells = watch.faults.get("ambiguous");
  if (!cells || isOutlying(cells, subject)) return undefined;
  const choices = spellingsOf(cells, holdsDates(watch)).map(([name, pin]) => ({
    label: `If they are ${name}`,
    options: pin,
  }));
  const message = `has no spelling pinned. ${evidence.sentence(cells, "open to two readings")}`;
  return finding("spelling", cells, message, options ? choices : []);
}

function changedUnit(subject: Subject): Finding | undefined {
  const { watch, options, profile, evidence } = subject;
  const cells = watch.faults.get("unit");
  if (!cells || isOutlying(cells, subject)) return undefined;
  if (profile?.units && options) {
    const edit = `Take its unit out, and add a text field with unitOf: ${quote(watch.field.key)}.`;
    const message = `now has several currencies, ${quoteList(profile.units.seen)}. ${evidence.sentence(cells, "refused")} ${edit}`;
    return finding("spelling", cells, message, []);
  }
  const [cell] = cells.values;
  const unit = cell === undefined ? profile?.pins.unit : readNumber(cell)?.unit;
  const name = (it: string | undefined): string => (it === undefined ? "no unit" : quote(it));
  const message = `changed from ${name(options?.unit)} to ${name(unit)}. ${evidence.sentence(cells, "refused")}`;
  return finding(
    "spelling",
    cells,
    message,
    options ? [{ label: "If every file has changed", options: { unit } }] : [],
  );
}

/** What only the Table can settle, and the answers. */
const UNPINNED: Record<"sign" | "century", { fault: string; choices: Choice[] }> = {
  sign: {
    fault: "marked DR or CR",
    choices: (["DR", "CR"] as const).map((negative) => ({
      label: `If ${negative} is negative`,
      options: { negative },
    })),
  },
  century: {
    fault: "open to two centuries",
    choices: [
      { label: "If they are in the past", options: { notInFuture: true } },
      { label: "If they are up to 2068", options: { firstYear: 1969 } },
    ],
  },
};

function unpinned({ watch, options, evidence }: Subject): Finding[] {
  return (["sign", "century"] as const).flatMap((name) => {
    const [cells, { fault, choices }] = [watch.faults.get(name), UNPINNED[name]];
    return cells
      ? finding("spelling", cells, `has no ${name} pinned. ${evidence.sentence(cells, fault)}`, options ? choices : [])
      : [];
  });
}

function newlyEmpty({ watch, options, evidence }: Subject): Finding | undefined {
  const cells = watch.faults.get("empty");
  if (!cells) return undefined;
  const { nullable, optional } = watch.field;
  const markers = [...cells.values].filter((it) => !isPlainNull(it) && !options?.nulls?.includes(it));
  const choice: Choice = {
    label: "If it may be empty",
    ...(!nullable && !optional && { zod: ".nullable()" }),
    ...(options && markers.length > 0 && { options: { nulls: [...(options.nulls ?? []), ...markers] } }),
  };
  const change = choice.zod ? "is newly empty" : "has a new way to say empty";
  const message = `${change}. ${evidence.sentence(cells, "refused")}`;
  return { ...finding("empty", cells, message, choice.zod || choice.options ? [choice] : []), values: markers };
}

function brokenRules(subject: Subject): Finding[] {
  return [...subject.watch.breaches.values()].flatMap(({ rule, fault, reach, isType, cells }) => {
    if (isType && isOutlying(cells, subject)) return [];
    const choices: Choice[] = [];
    if (isType) choices.push({ label: "If any text will do", zod: "z.string()" });
    if (reach !== undefined && !cells.hidden) choices.push({ label: "If they are right", zod: `.${rule}(${reach})` });
    return [{ ...finding("rule", cells, `breaks a rule. ${subject.evidence.sentence(cells, fault)}`, choices), rule }];
  });
}

/** All that one field's own cells show. */
export function cellDrift(subject: Subject): Finding[] {
  const tests = [changedType, contradictedPin, openSpelling, unpinned, changedUnit, newValues, newlyEmpty];
  return [...tests.flatMap((test) => test(subject) ?? []), ...brokenRules(subject)];
}
