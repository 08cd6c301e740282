import type { DateReading } from "./date.js";

export const COUNT_FORMATS = ["epoch-seconds", "epoch-milliseconds", "excel-serial", "excel-serial-1904"] as const;

/** A `format` for dates that are written as a count: from 1970, or in days as a spreadsheet keeps them. */
export type CountFormat = (typeof COUNT_FORMATS)[number];

export const countFormatOf = (format: unknown): CountFormat | undefined => COUNT_FORMATS.find((it) => it === format);

import { DAY } from "./zone.js";

/** The days from each of Excel's two starts to 1970. */
const SERIAL_OF_1970 = { "excel-serial": 25_569, "excel-serial-1904": 24_107 };
/** Excel counts a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;

function readingAt(ms: number, offset: string, finer = ""): DateReading | undefined {
  const parts = /^(\d{4}-.{5})T(.{8})\.(\d+)Z$/.exec(new Date(ms).toJSON() ?? "");
  if (!parts) return undefined;
  const fraction = (parts[3] + finer).replace(/0+$/, "");
  return { fixed: parts[1], clock: { time: parts[2] + (fraction && `.${fraction.padEnd(3, "0")}`), offset } };
}

/** The milliseconds since 1970 in .NET's `/Date(1740989109000)/`. An offset after them only says where it was written. */
export const dotNetCount = (cell: string): string | undefined => /^\/Date\((-?\d+)(?:[-+]\d{4})?\)\/$/.exec(cell)?.[1];

/** Reads a count since 1970, which is a moment, or a spreadsheet's count of days, which is a local time. */
export function readCount(cell: string, format: CountFormat): DateReading | undefined {
  const [, whole, fraction = ""] = /^(-?\d{1,15})(?:[.,](\d{1,20}))?$/.exec(cell) ?? [];
  if (!whole) return undefined;
  const count = Number(`${whole}.${fraction}`);
  if (format === "excel-serial" || format === "excel-serial-1904") {
    const early = format === "excel-serial" && count < FALSE_LEAP_DAY + 1;
    if (count < 0 || (early && (count < 1 || count >= FALSE_LEAP_DAY))) return undefined;
    // A serial is a rounded fraction of a day, so its time is the nearest second unless it has the digits for more.
    const step = fraction.length > 8 ? 1 : 1000;
    return readingAt(Math.round(((count + Number(early) - SERIAL_OF_1970[format]) * DAY) / step) * step, "");
  }
  const places = format === "epoch-seconds" ? 3 : 0;
  const finer = fraction.slice(places).replace(/0+$/, "");
  if (finer.length > 6 || (finer && count < 0)) return undefined;
  return readingAt(Number(whole + fraction.padEnd(places, "0").slice(0, places)), "Z", finer);
}
