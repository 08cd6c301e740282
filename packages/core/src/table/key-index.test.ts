import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesSince, KeyIndex, restoreEntries } from "./key-index.js";

test("it agrees with a Map, also after it is saved and restored", () => {
  const keys = fc.string({ unit: fc.constantFrom(..."a\0\x7f\x80é日", "\ud83d", "\ude42"), maxLength: 4 });
  const agrees = fc.property(fc.array(keys, { maxLength: 60 }), fc.array(keys), (added, sought) => {
    const [index, restored] = [new KeyIndex(), new KeyIndex()];
    for (const [line, key] of added.entries()) index.add(key, 1, line);
    restoreEntries(restored, Buffer.concat(entriesSince(index, 0)));
    for (const key of [...added, ...sought]) {
      const want = added.includes(key) ? { file: 1, line: added.indexOf(key) } : undefined;
      expect([index.find(key), restored.find(key)]).toEqual([want, want]);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 100 });
});

test("enough keys for hashes to collide, and one longer than a page, make no false duplicate", () => {
  const index = new KeyIndex();
  const keyAt = (i) => (i === 7 ? "x".repeat(3_000_000) : `key ${i}`);
  let wrong = 0;
  for (let i = 0; i < 400_000; i++) {
    if (index.find(keyAt(i))) wrong++;
    index.add(keyAt(i), 0, i);
  }
  for (let i = 0; i < 400_000; i++) if (index.find(keyAt(i))?.line !== i) wrong++;
  expect(wrong).toBe(0);
});
