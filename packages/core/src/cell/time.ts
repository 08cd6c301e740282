/** A time of day in ISO form. */
export interface TimeReading {
  /** `HH:MM:SS`, then the fraction if the cell has one. */
  time: string;
  /** `Z`, `+02:00`, or empty for a local time. */
  offset: string;
}

const TIME =
  /^(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?)?\s?(?:([ap])\.?m\.?)?\s?(z|utc|gmt)?(?:([-+])(\d\d)(?::?(\d\d))?)?$/i;

/** Reads `14:30`, `2:30 PM`, `14:30:15.250` or `14:30:15 +0200`. */
export function readTime(cell: string): TimeReading | undefined {
  const parts = TIME.exec(cell);
  if (!parts) return undefined;
  const [, hours, minutes, seconds = "00", fraction, half, utc, sign, zoneHours, zoneMinutes = "00"] = parts;
  let hour = Number(hours);
  if (half) {
    if (hour < 1 || hour > 12) return undefined;
    hour = (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  } else if (minutes === undefined) return undefined;
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return undefined;
  return {
    time: `${String(hour).padStart(2, "0")}:${minutes ?? "00"}:${seconds}${fraction ? `.${fraction}` : ""}`,
    offset: sign ? `${sign}${zoneHours}:${zoneMinutes}` : utc ? "Z" : "",
  };
}
