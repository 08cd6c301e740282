const DAY_MS = 86_400_000;
/** The serial number of 1970-01-01 in each of Excel's two epochs. */
const UNIX_DAY = { 1900: 25_569, 1904: 24_107 };
const YEAR_10000_MS = Date.UTC(10_000, 0);
/** Excel takes 1900 for a leap year, so earlier days are off by one, and other programs disagree on them. */
const FIRST_SURE_DAY = 61;

export type Epoch = keyof typeof UNIX_DAY;

const two = (number: number): string => (number < 10 ? `0${number}` : String(number));

function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const fraction = ms % 1000 === 0 ? "" : `.${String(1000 + (ms % 1000)).slice(1)}`;
  return `${two(Math.floor(seconds / 3600))}:${two(Math.floor(seconds / 60) % 60)}:${two(seconds % 60)}${fraction}`;
}

/** `toISOString` would be the slowest step in reading a date. */
function isoDay(unixDay: number): string {
  const date = new Date(unixDay * DAY_MS);
  return `${date.getUTCFullYear()}-${two(date.getUTCMonth() + 1)}-${two(date.getUTCDate())}`;
}

/** A length of time as `36:30:00`. Excel keeps milliseconds at most, and the rest is the float's noise. */
export function clockFromSerial(serial: number): string {
  return (serial < 0 ? "-" : "") + clock(Math.round(Math.abs(serial) * DAY_MS));
}

/** An ISO date, with its time unless that is midnight. Undefined outside the years that Excel shows. */
export function isoFromSerial(serial: number, epoch: Epoch): string | undefined {
  const ms = Math.round(serial * DAY_MS);
  const day = Math.floor(ms / DAY_MS);
  const early = epoch === 1900 && day < FIRST_SURE_DAY;
  const unixMs = ms + (Number(early) - UNIX_DAY[epoch]) * DAY_MS;
  if (ms < 0 || unixMs >= YEAR_10000_MS) return undefined;
  // These two are given as Excel shows them, so that a date field rejects them.
  const date =
    early && day === 0 ? "1900-01-00" : early && day === 60 ? "1900-02-29" : isoDay(Math.floor(unixMs / DAY_MS));
  return ms % DAY_MS === 0 ? date : `${date}T${clock(ms % DAY_MS)}`;
}

/** The serial of an ISO date, local date and time, or time. Undefined where Excel could not give the same back. */
export function serialFromIso(iso: string): number | undefined {
  const [whole, date, time] = /^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)?$/.exec(iso) ?? [];
  if (!whole) return undefined;
  const days = Date.parse(`${date ?? "1970-01-01"}T${time ?? "00:00"}Z`) / DAY_MS;
  const serial = date ? days + UNIX_DAY[1900] : days;
  return serial >= (date ? FIRST_SURE_DAY : 0) ? serial : undefined;
}
