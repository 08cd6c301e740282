import { remembering } from "./remembering.js";

export const MINUTE = 60_000;
export const HOUR = 3_600_000;
export const DAY = 86_400_000;

/** `+01:00` for an hour east of Greenwich, in milliseconds. Seconds, which only old local mean times have, are dropped. */
export function offsetText(ms: number): string {
  return (ms < 0 ? "-" : "+") + new Date(Math.abs(ms)).toISOString().slice(11, 16);
}

/** A named time zone. Both functions say how many milliseconds its clocks are ahead. */
interface Zone {
  offsetAt(moment: number): number;
  /** At the start of a day in Greenwich, counted from 1970. Asking `Intl` takes microseconds, so this is remembered. */
  offsetOn(day: number): number;
}

export const zoneOf = /* @__PURE__ */ remembering((timeZone: string): Zone => {
  const { format } = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const offsetAt = (moment: number): number => {
    const [, sign = "+", hours = 0, minutes = 0, seconds = 0] =
      /GMT(.)(\d+):(\d+)(?::(\d+))?/.exec(format(moment)) ?? [];
    return (sign === "+" ? 1000 : -1000) * (+hours * 3600 + +minutes * 60 + +seconds);
  };
  return { offsetAt, offsetOn: remembering((day) => offsetAt(day * DAY)) };
});
