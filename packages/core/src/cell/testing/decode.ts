import { expect, test } from "vitest";
import { cellDecoder } from "../decode.js";
import { Failure } from "../decoding.js";
import { describeField } from "../field.js";

/** The value, or "!code". */
export function decode(type, cell, how = {}) {
  const value = cellDecoder(describeField("x", type, "input"), how)(cell);
  return value instanceof Failure ? `!${value.code}` : value;
}

/** A test for each case, which is a cell, what it must decode to, and how the column is read. */
export const table = (type, cases) =>
  test.each(cases.map(([cell, want, how]) => ({ cell, want, how })))(
    "$cell with $how is $want",
    ({ cell, want, how }) => {
      expect(decode(type, cell, how)).toEqual(want);
    },
  );
