import { ambiguous, type Decoding, Failure } from "./decoding.js";
import { DAY, offsetText, zoneOf } from "./zone.js";
import { zonesCalled } from "./zone-names.js";

const PICK = 'To take it anyway, set clockChange: "earlier" or "later" in the Table.';

/** The offset that an abbreviation has in the Table's zone in a day's year. It is a Failure unless the zone uses it. */
export function offsetCalled(name: string, day: string, { timeZone = "UTC" }: Decoding): number | Failure {
  const [now, first, middle, last] = [day.slice(4), "-01-01", "-07-01", "-12-31"].map((rest) =>
    zoneOf(timeZone).offsetOn(Date.parse(day.slice(0, 4) + rest) / DAY),
  );
  // Standard time, and summer time. A zone that changes for good has its new offset at only one end of the year.
  const seasons = [Math.min(now, middle, Math.max(first, last)), Math.max(first, middle)];
  const meanings = zonesCalled(name);
  const own = meanings.find(({ offset, place }) => seasons.includes(offset) && timeZone.toLowerCase().match(place));
  if (own) return own.offset;
  const offsets = meanings.map(({ offset }) => offsetText(offset));
  const fix = "Set this column's timeZone in the Table to the zone that is meant.";
  return ambiguous("zone", `could be in several zones: ${offsets.join(" or ")}. ${fix}`, offsets);
}

/** The offset under which to read a local time, which is given as the moment at which Greenwich's clocks show it. */
export function offsetIn(timeZone: string, local: number, { clockChange }: Decoding): number | Failure {
  const { offsetAt, offsetOn } = zoneOf(timeZone);
  const day = Math.floor(local / DAY);
  // Well before and well after. They differ only around a change of the clocks.
  const around = [offsetOn(day - 1), offsetOn(day + 2)];
  if (around[0] === around[1]) return around[0];
  const offsets = around.filter((offset) => offsetAt(local - offset) === offset);
  if (offsets.length === 1) return offsets[0];
  // The larger offset gives the earlier moment.
  if (clockChange) return (clockChange === "earlier" ? Math.max : Math.min)(...around);
  return offsets.length === 0
    ? new Failure("skipped_time", `never was in ${timeZone}, where the clocks went forward. ${PICK}`)
    : ambiguous("time", `came twice in ${timeZone}, where the clocks went back. ${PICK}`, ["earlier", "later"]);
}
