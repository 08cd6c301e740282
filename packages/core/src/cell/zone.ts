export const MINUTE = 60_000;
export const HOUR = 3_600_000;
export const DAY = 86_400_000;
const REMEMBERED_DAYS = 50_000;

/** `+01:00` for an hour east of Greenwich, in milliseconds. Seconds, which only old local mean times have, are dropped. */
export function offsetText(ms: number): string {
  return (ms < 0 ? "-" : "+") + new Date(Math.abs(ms)).toISOString().slice(11, 16);
}

/** A named time zone. A local time is given as the moment at which a clock in Greenwich shows the same. */
export class Zone {
  private readonly format: Intl.DateTimeFormat;
  private readonly midnights = new Map<number, number>();

  constructor(timeZone: string) {
    this.format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  }

  /** How many milliseconds the zone's clocks are ahead at a moment. */
  offsetAt(moment: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT(.)(\d+):(\d+)(?::(\d+))?/.exec(this.format.format(moment)) ?? [];
    return (sign === "+" || !sign ? 1000 : -1000) * (+hours * 3600 + +minutes * 60 + +seconds);
  }

  /** Asking `Intl` takes microseconds, so it is asked once for each day. */
  private offsetOnDay(day: number): number {
    let offset = this.midnights.get(day);
    if (offset === undefined) {
      if (this.midnights.size === REMEMBERED_DAYS) this.midnights.clear();
      offset = this.offsetAt(day * DAY);
      this.midnights.set(day, offset);
    }
    return offset;
  }

  /** The offsets well before and well after a local time. They differ only around a change of the clocks. */
  around(local: number): [before: number, after: number] {
    const day = Math.floor(local / DAY);
    return [this.offsetOnDay(day - 1), this.offsetOnDay(day + 2)];
  }

  /** The offsets under which the clocks showed a local time, earliest moment first: none, one or two. */
  offsetsOf(local: number): number[] {
    const [before, after] = this.around(local);
    return before === after ? [before] : [before, after].filter((offset) => this.offsetAt(local - offset) === offset);
  }

  /** The offset of every time on a day, such as `+01:00`, or undefined near a change of the clocks. */
  offsetOfDay(day: string): string | undefined {
    const [before, after] = this.around(Date.parse(day));
    return before === after && before % MINUTE === 0 ? offsetText(before) : undefined;
  }
}

const zones = new Map<string, Zone>();

export function zoneOf(name: string): Zone {
  const zone = zones.get(name) ?? new Zone(name);
  zones.set(name, zone);
  return zone;
}
