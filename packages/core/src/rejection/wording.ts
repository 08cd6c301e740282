const LONGEST_QUOTE = 80;
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]{0,80}$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what it finds
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Spells out control and direction characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** JSON text, with a bigint as a string of digits, because `JSON.parse` would round a bare one. */
export function toJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    // A replacer slows every value down, so it runs only once a bigint has been met.
    return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? String(inner) : inner));
  }
}

export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** A value as messages show it: quoted, shortened, and safe to print. */
export function quote(value: unknown): string {
  if (typeof value !== "string")
    return printable(shorten(typeof value === "object" ? String(toJson(value)) : String(value)));
  return NEEDS_NO_ESCAPE.test(value) ? `"${value}"` : printable(JSON.stringify(shorten(value)));
}

/** The first few values, quoted, and how many more there are. */
export function quoteList(values: readonly unknown[], most = 8): string {
  const shown = values.slice(0, most).map(quote).join(", ");
  return values.length > most ? `${shown} and ${values.length - most} more` : shown;
}

/** "1 record", "1,200 records", whatever the machine's locale. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}

/** A copy that does not keep alive the chunk of input that `text` was cut from. For strings that are held long. */
export function detached(text: string): string {
  return text.length < 13 ? text : structuredClone(text);
}

/** Whether a value shows as nothing. */
export const isEmpty = (value: unknown): value is "" | null | undefined => value == null || value === "";
