// What a column's cells show. A bad cell is no drift: it takes cells that a fresh draft would accept.
import type { ColumnOptions, FieldKind } from "@intake/core";
import {
  formatOfOrder,
  isDateKind,
  isPlainNull,
  likelyOrders,
  ORDER_NAMES,
  orderOfFormat,
  readDate,
  readNumber,
} from "@intake/core/cells";
import { counted, quote, quoteList } from "@intake/core/wording";
import type { ColumnProfile, ColumnType } from "@intake/profiler";
import { draftField } from "../../draft/field.js";
import { stringLiteral } from "../../draft/literal.js";
import type { Choice } from "../../draft/review.js";
import { type Evidence, withheld } from "./evidence.js";
import type { FieldWatch, Sightings } from "./field-watch.js";
import type { Drift } from "./types.js";

/** One field, with all that is known of its cells. */
export interface Subject {
  watch: FieldWatch;
  /** Undefined inside a nested value, where a Table has no options. */
  options: ColumnOptions | undefined;
  profile: ColumnProfile | undefined;
  evidence: Evidence;
}

/** A drift that does not know its column yet. */
export type Finding = Omit<Drift, "column" | "path">;

/** A draft has these reasons for text even where nearly every cell fits the field. */
const TEXT_BY_CAUTION = ["ambiguous_date", "ambiguous_number", "code", "phone_number", "quoted"];
/** The drafted types that a field takes already, so that only stray cells can be at fault. */
const COVERED: Partial<Record<FieldKind, ColumnType[]>> = {
  integer: ["integer"],
  number: ["integer", "number"],
  bigint: ["integer"],
  date: ["date"],
  instant: ["date", "datetime"],
  time: ["time"],
  boolean: ["boolean"],
};

export function finding(kind: Drift["kind"], cells: Sightings, message: string, choices: Choice[]): Finding {
  return { kind, message, count: cells.count, examples: cells.examples, choices };
}

const isOutlying = ({ count }: Sightings, { profile }: Subject): boolean => count <= (profile?.outlierCount ?? 0);

function changedType(subject: Subject): Finding | undefined {
  const { watch, profile, options, evidence } = subject;
  const cells = watch.faults.get("type");
  if (!cells || isOutlying(cells, subject)) return undefined;
  const padded = watch.firstFailure?.code === "leading_zero";
  const cautious = !profile || TEXT_BY_CAUTION.includes(profile.whyText?.code ?? "");
  if (cautious && !padded && cells.count * 2 <= watch.filled) return undefined;

  const found = profile && withheld(profile);
  const [was, now] = [watch.field.kind, found?.type ?? "text"];
  if (!padded && COVERED[was]?.includes(now)) return undefined;
  const change = was === now ? `holds another kind of ${was}` : `changed from ${was} to ${now}`;
  const fault = padded ? "padded with zeros" : "refused";
  const pins = { ...found?.pins, ...(options?.notInFuture && !now.startsWith("date") && { notInFuture: undefined }) };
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

function newValues({ watch, evidence }: Subject): Finding | undefined {
  const cells = watch.faults.get("member");
  if (!cells) return undefined;
  const values = [...cells.values];
  const isText = !!watch.field.values?.every((member) => typeof member === "string");
  const isNumber = (value: string): boolean => String(Number(value)) === value;
  const members = values.map((value) => (!isText && isNumber(value) ? value : stringLiteral(value)));
  const choices: Choice[] = cells.partial ? [] : [{ label: "If they belong", zod: `add ${members.join(", ")}` }];
  if (isText) choices.push({ label: "If any value can appear", zod: "z.string()" });
  const which = cells.partial ? "new values" : `${counted(values.length, "new value")}, ${quoteList(values)}`;
  const message = `has ${which}. ${evidence.sentence(cells, "refused")}`;
  return { ...finding("new_values", cells, message, values.length > 0 || cells.partial ? choices : []), values };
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
  const tests = [changedType, contradictedPin, openSpelling, changedUnit, newValues, newlyEmpty];
  return [...tests.flatMap((test) => test(subject) ?? []), ...brokenRules(subject)];
}
