import { latin1Bytes, utf8Bytes, utf8Text } from "../bytes/bytes.js";
import { ExactNumber, jsonNumber } from "../cell/parse-json.js";
import { objectMaker } from "../source/object-maker.js";
import type { RawRecord } from "../source/source.js";

const MOST_KEYS = 100;
/** Longer lines are left to `JSON.parse`, which is the quicker on long strings. */
const LONGEST_LINE = 4096;

const PLAIN = String.raw`[ !#-\[\]-\x7f]*`;
/** Not `-0` or a fraction so small that JavaScript prints it with an exponent, whose literals `parseJson` may keep or not. */
const NUMBER = String.raw`(?!-0[,}]|-?0\.0{6})-?(?:0|[1-9]\d{0,14})(?:\.\d{1,18})?`;
/** A number of no more characters fits a double. */
const SHORT_NUMBER = 15;
/** The alternatives exclude each other, so a line that does not match fails without backtracking through earlier values. */
const VALUE = String.raw`(?:"(${PLAIN})"|(${NUMBER}|true|false|null|NaN|"${PLAIN}(?:(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})|[\x80-\xff])${PLAIN})+"))`;

const asPattern = (key: string): string =>
  [...utf8Bytes(JSON.stringify(key))].map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");

const isScalar = (value: unknown): boolean =>
  value === null || typeof value !== "object" || value instanceof ExactNumber;

function tokenValue(token: string, exact: boolean | undefined): unknown {
  const first = token.charCodeAt(0);
  if (first === 0x22) return JSON.parse(utf8Text(latin1Bytes(token)));
  if (first > 0x39) return first === 0x74 ? true : first === 0x66 ? false : null;
  return exact || token.length > SHORT_NUMBER ? jsonNumber(token, exact) : Number(token);
}

/**
 * Reads objects that have the same keys as an earlier one, in the same order and with no nested value, as most lines of a
 * JSONL export do. It is the fast twin of `parseJson`, whose `JSON.parse` spends most of its time finding those keys again.
 */
export class FlatShape {
  private readonly pattern: RegExp;
  private readonly make: ReturnType<typeof objectMaker>;
  private readonly values: unknown[];

  private constructor(keys: readonly string[]) {
    this.pattern = new RegExp(`\\{${keys.map((key) => `${asPattern(key)}: ?${VALUE}`).join(", ?")}\\}`, "y");
    this.make = objectMaker(keys);
    this.values = keys.map(() => null);
  }

  static of(object: RawRecord): FlatShape | undefined {
    const keys = Object.keys(object);
    const flat = keys.length <= MOST_KEYS && keys.every((key) => key.length < 200 && isScalar(object[key]));
    return flat ? new FlatShape(keys) : undefined;
  }

  /** The object that lies exactly from `start` to `stop` in valid UTF-8, given as Latin-1. Undefined for any other text. */
  read(text: string, start: number, stop: number, exact?: boolean): RawRecord | undefined {
    const { pattern, values } = this;
    pattern.lastIndex = start;
    const found = stop - start <= LONGEST_LINE ? pattern.exec(text) : null;
    if (!found || pattern.lastIndex !== stop) return undefined;
    for (let i = 0; i < values.length; i++) values[i] = found[2 * i + 1] ?? tokenValue(found[2 * i + 2], exact);
    return this.make(values);
  }
}
