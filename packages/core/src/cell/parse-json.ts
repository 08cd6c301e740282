const LONG_INTEGER = /\d{16}/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/g;

/** `JSON.parse`, except that an integer past 2^53 becomes a bigint and keeps its digits. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!LONG_INTEGER.test(text)) return value;
  // Node 20 gives a reviver no source text, so such integers travel through the parser as marked strings.
  const mark = `${Math.random()}n`;
  const marked = text.replace(TOKEN, (token) => {
    const digits = /^(-?\d{16,})(?:\.0+)?$/.exec(token)?.[1];
    return digits && !Number.isSafeInteger(Number(digits)) ? `"${mark}${digits}"` : token;
  });
  if (marked.length === text.length) return value;
  return JSON.parse(marked, (_, inner) =>
    typeof inner === "string" && inner.startsWith(mark) ? BigInt(inner.slice(mark.length)) : inner,
  );
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** Sets a key as data, even `__proto__`. */
export function setOwn(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== "__proto__") target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}
