import fc from "fast-check";
import { expect, test } from "vitest";
import * as web from "../web/platform.js";
import * as node from "./platform.js";

const mostlyText = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }).map((it) => [...Buffer.from(it)]),
      fc.array(fc.nat(255), { maxLength: 1 }),
    ),
  )
  .map((parts) => Uint8Array.from(parts.flat()));

test("Node's primitives and the web's agree on any bytes", () => {
  const agree = fc.property(mostlyText, fc.nat(4), fc.boolean(), (body, start, marked) => {
    const bytes = Uint8Array.from([...(marked ? [0xef, 0xbb, 0xbf] : []), ...body]);
    const seenBy = ({ utf8Text, latin1Text, isUtf8, utf8Bytes, writeUtf8, copyInto }) => {
      const into = new Uint8Array(4 * bytes.length + 8);
      const written = writeUtf8(`${utf8Text(bytes)}\ud800`, into, 1);
      copyInto(into, bytes.subarray(start), 2);
      return [
        utf8Text(bytes, start),
        latin1Text(bytes, start),
        isUtf8(bytes),
        [...utf8Bytes(utf8Text(bytes))],
        written,
        into,
      ];
    };
    expect(seenBy(web)).toEqual(seenBy(node));
  });
  fc.assert(agree, { seed: 8, numRuns: 500 });
});
