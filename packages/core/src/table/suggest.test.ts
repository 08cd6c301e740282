import { expect, test } from "vitest";
import { suggestValue } from "./suggest.js";

const STATES = ["active", "inactive", "cancelled", "on_hold", "paid", "pending", "A"];

test.each([
  ["Aktiv", "active"],
  ["Inaktiv", "inactive"],
  ["activo", "active"],
  ["On hold", "on_hold"],
  ["canceled", "cancelled"],
  ["Pend.", "pending"],
  ["p", undefined],
  ["unpaid", undefined],
  ["paid in part", undefined],
  ["not active", undefined],
  ["said", undefined],
  ["A-", undefined],
  ["?", undefined],
])("%s suggests %s", (word, member) => {
  expect(suggestValue(word, STATES)).toBe(member);
});
