import { isDeepStrictEqual } from "node:util";
import { IntakeError } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import { DevalueError, parse, stringify } from "devalue";

// Without this, a Buffer would come back as a Uint8Array, and be stored with the whole pool that it was cut from.
const REDUCERS = { Buffer: (value: unknown) => Buffer.isBuffer(value) && [value.toString("base64")] };
const REVIVERS = { Buffer: ([text]: [string]) => Buffer.from(text, "base64") };

/** The value that `pack` was given, as a new copy. */
export function unpack(text: string): unknown {
  return parse(text, REVIVERS);
}

function obstacle(cause: unknown): string {
  if (!(cause instanceof DevalueError)) return messageOf(cause);
  const { path, value } = cause as DevalueError & { value: unknown };
  const place = path ? `at ${path.replace(/^\./, "")}` : "it";
  const kind = typeof value === "object" ? value?.constructor?.name : typeof value;
  return kind && kind !== "Object" ? `${place} is a value of type ${kind}` : `${place}: ${cause.message}`;
}

/** A value as text. One that would come back different is refused, since a resumed job would then differ from a whole one. */
export function pack(value: unknown, what: string): string {
  try {
    const text = stringify(value, REDUCERS);
    if (!isDeepStrictEqual(unpack(text), value)) throw new Error("it would not be the same when read back");
    return text;
  } catch (cause) {
    throw new IntakeError(
      "not_storable",
      `${what} cannot be stored: ${obstacle(cause)}. Use plain data, or write a file and give its path.`,
      { cause },
    );
  }
}
