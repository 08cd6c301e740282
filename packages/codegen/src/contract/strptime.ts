// A Table Schema's date patterns, which are Python's.
import { type ColumnOptions, defineTable } from "@intake/core";
import { z } from "zod";

type Kind = "date" | "datetime" | "time";

/** In the first, any part could pass for another. The second shows a pattern that only small numbers get through. */
const MOMENTS = ["2013-04-05T14:07:08", "2024-11-25T09:30:45"];

const named = (moment: string, part: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat("en", { ...part, timeZone: "UTC" }).format(new Date(`${moment}Z`));

/** Each directive: its token in a `format`, and what it writes of a moment. */
const DIRECTIVES: Record<string, [token: string, write: (moment: string) => string]> = {
  Y: ["YYYY", (it) => it.slice(0, 4)],
  y: ["YY", (it) => it.slice(2, 4)],
  m: ["MM", (it) => it.slice(5, 7)],
  b: ["MMM", (it) => named(it, { month: "short" })],
  B: ["MMMM", (it) => named(it, { month: "long" })],
  d: ["DD", (it) => it.slice(8, 10)],
  a: ["ddd", (it) => named(it, { weekday: "short" })],
  A: ["dddd", (it) => named(it, { weekday: "long" })],
  H: ["HH", (it) => it.slice(11, 13)],
  I: ["hh", (it) => String(Number(it.slice(11, 13)) % 12).padStart(2, "0")],
  p: ["A", (it) => (Number(it.slice(11, 13)) < 12 ? "AM" : "PM")],
  M: ["mm", (it) => it.slice(14, 16)],
  S: ["ss", (it) => it.slice(17, 19)],
  f: ["SSSSSS", () => "000000"],
  z: ["Z", () => "+0000"],
  Z: ["Z", () => "UTC"],
};

const TYPES = { date: z.iso.date(), datetime: z.iso.datetime({ local: true, offset: true }), time: z.iso.time() };

/** Whether a run, under a format, reads what the pattern writes as what it was written from. */
function readsBack(pattern: string, kind: Kind, format: string | undefined): boolean {
  return MOMENTS.every((moment) => {
    const cell = pattern.replace(/%-?(.)/g, (_, letter) => DIRECTIVES[letter][1](moment));
    const clock = ["HI", "M", "S"].map((letters, i) =>
      new RegExp(`%-?[${letters}]`).test(pattern) ? moment.slice(11).split(":")[i] : "00",
    );
    const meant = {
      date: moment.slice(0, 10),
      time: clock.join(":"),
      datetime: `${moment.slice(0, 11)}${clock.join(":")}`,
    };
    try {
      const table = defineTable(z.object({ cell: TYPES[kind] }), { columns: { cell: { format } as object } });
      return !!table.safeParse({ cell }).data?.cell.startsWith(meant[kind]);
    } catch {
      // A Table takes no such format.
      return false;
    }
  });
}

/** The options under which a run reads a pattern rightly, or undefined where there are none. They are found by trial. */
export function optionsForPattern(pattern: string, kind: Kind): Pick<ColumnOptions, "format"> | undefined {
  if (!pattern.includes("%")) return {};
  if ([...pattern.matchAll(/%-?(.?)/g)].some(([, letter]) => !Object.hasOwn(DIRECTIVES, letter))) return undefined;
  const asFormat = (part: string): string =>
    part.replace(/%-?(.)|[a-z]+/gi, (literal, letter) => (letter ? DIRECTIVES[letter][0] : `'${literal}'`));
  const date = /%-?[Yymd]\W?%-?[Yymd]\W?%-?[Yymd]/.exec(pattern)?.[0];
  // A date of digits is pinned even where it would be read unasked, but for ISO's own.
  const order = date && date !== "%Y-%m-%d" ? [asFormat(date)] : [];
  const formats = [...order, undefined, asFormat(pattern)];
  const found = formats.findIndex((format) => readsBack(pattern, kind, format));
  return found < 0 ? undefined : { format: formats[found] as ColumnOptions["format"] };
}
