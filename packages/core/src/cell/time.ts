import { asciiDigits, hasDigit } from "./script.js";
import { offsetText } from "./zone.js";
import { zonesCalled } from "./zone-names.js";

/** A time of day in ISO form. */
export interface TimeReading {
  /** `HH:MM:SS`, then the fraction if the cell has one. */
  time: string;
  /** `Z`, `+02:00`, or empty for a local time. */
  offset: string;
  /** An abbreviation that zones use in different ways. The offset is its usual one, and empty where it has none, as `cst`. */
  zoneName?: string;
}

const LONGEST = 100;
const TIME =
  /^(\d\d?)(?::([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?)?\s?(?:([ap])\.?\s?m\.?|uhr|uur)?\s?(?:(z|utc|gmt)?(?:([-+])(\d\d|(?<=[ct].)\d)(?::?([0-5]\d))?)?|([a-z]{3,4}))$/i;
/** JavaScript and Go name the zone once more after its offset, and Java does so in brackets. */
const ZONE_AFTER_OFFSET = /(?<=[-+]\d\d:?\d\d)(?: \([^()]+\)| [a-z]{3,4}|\[[\w/+-]+\])$/i;
const HALF_FIRST = /^(?:(午前|上午|오전)|午後|下午|오후)\s?/;
const COUNTED = /^(\d\d?)[時时點点시]\s?(\d\d?)[分분](?:\s?(\d\d?)[秒초])?$/;

/** Chinese, Japanese and Korean put the half of the day first, and may count as in `14時5分`. */
function westernised(cell: string): string {
  const half = HALF_FIRST.exec(cell);
  const clock = cell
    .slice(half?.[0].length)
    .replace(
      COUNTED,
      (_, hour, minute, second = "0") => `${hour}:${minute.padStart(2, "0")}:${second.padStart(2, "0")}`,
    );
  // Japanese calls the first hour of each half 0.
  return half ? `${clock.replace(/^00?:/, "12:")} ${half[1] ? "a" : "p"}m` : clock;
}

/** Reads `14:30`, `2:30 PM`, `14:30:15.250`, `14:30:15 +0200` or `14:30 CET`. */
export function readTime(cell: string): TimeReading | undefined {
  if (cell.length > LONGEST) return undefined;
  const parts =
    TIME.exec(cell) ?? (hasDigit(cell) && TIME.exec(westernised(asciiDigits(cell)).replace(ZONE_AFTER_OFFSET, "")));
  if (!parts) return undefined;
  const [, hours, minutes, seconds = "00", fraction, half, utc, sign, zoneHours, zoneMinutes = "00", name] = parts;
  let hour = Number(hours);
  if (half) {
    if (hour < 1 || hour > 12) return undefined;
    hour = (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  } else if (minutes === undefined) return undefined;
  if (hour > 23 || Number(zoneHours) > 14) return undefined;
  const time = `${String(hour).padStart(2, "0")}:${minutes ?? "00"}:${seconds}${fraction ? `.${fraction}` : ""}`;
  if (!name) return { time, offset: sign ? `${sign}${zoneHours.padStart(2, "0")}:${zoneMinutes}` : utc ? "Z" : "" };
  const zoneName = name.toLowerCase();
  const meanings = zonesCalled(zoneName);
  const usual = meanings.find(({ place }) => !place);
  return meanings[0] && { time, offset: usual ? offsetText(usual.offset) : "", zoneName: meanings[1] && zoneName };
}
