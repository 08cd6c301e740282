import { utf8Bytes } from "../bytes/bytes.js";
import type { BoundColumn } from "../table/binding.js";
import type { Workspace } from "./workspace.js";

// The kernel's table of days: a byte for each from 1900 on, in months of 31, which picks the zone of its local times.
const FIRST_YEAR = 1900;
const DAYS = 256 * 12 * 31;
/** The zones are numbered from 2, after "not yet asked" and "none". Each has its length, and then its text. */
const FIRST_ZONE = 2;
const ZONE_BYTES = 8;
const MOST_ZONES = 32;

const two = (number: number): string => String(number).padStart(2, "0");
const dayAt = (place: number): string =>
  `${FIRST_YEAR + Math.floor(place / 372)}-${two((Math.floor(place / 31) % 12) + 1)}-${two((place % 31) + 1)}`;

/**
 * The kernel's loop for a column of ISO datetimes. It knows nothing of zones. The column's decoder is asked which
 * written ones it leaves alone, and what it adds to the first and last local time of each day that is met.
 */
export function momentLoop({ decode, field }: BoundColumn, space: Workspace): () => void {
  const { exports } = space;
  const { precision = -1 } = field;
  const fraction = precision > 0 ? `.${"0".repeat(precision)}` : "";
  /** What follows a time in the value, where the time itself is unchanged. */
  const zoneAfter = (time: string, zone = ""): string | undefined => {
    const value = decode(time + fraction + zone);
    return typeof value === "string" && value.startsWith(time + fraction)
      ? value.slice((time + fraction).length)
      : undefined;
  };
  const keeps = (zone: string): boolean => zoneAfter("2000-01-01T00:00:00", zone) === zone;
  const [utc, offsets] = [keeps("Z"), ["+00:00", "-00:00", "+05:45"].every(keeps)];

  const zones: string[] = [];
  const daysAt = space.addBytes(new Uint8Array(DAYS));
  const zonesAt = space.addBytes(new Uint8Array(ZONE_BYTES * (FIRST_ZONE + MOST_ZONES)));
  const learn = (place: number): void => {
    const zone = zoneAfter(`${dayAt(place)}T00:00:00`);
    if (zone === undefined || zone.length >= ZONE_BYTES || zone !== zoneAfter(`${dayAt(place)}T23:59:59`)) return;
    if (!zones.includes(zone) && zones.length < MOST_ZONES)
      space.setBytes(zonesAt + ZONE_BYTES * (FIRST_ZONE + zones.push(zone) - 1), [zone.length, ...utf8Bytes(zone)]);
    if (zones.includes(zone)) space.setBytes(daysAt + place, [FIRST_ZONE + zones.indexOf(zone)]);
  };
  return () => {
    exports.listNewDays(daysAt);
    space.left().forEach(learn);
    exports.momentColumn(daysAt, zonesAt, precision, utc, offsets);
  };
}
