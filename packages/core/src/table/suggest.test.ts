import { expect, test } from "vitest";
import { suggestValue, sureValue, synonymsOf } from "./suggest.js";

const STATES = ["active", "inactive", "cancelled", "on_hold", "paid", "pending", "A"];

test.each([
  ["Aktiv", "active"],
  ["Inaktiv", "inactive"],
  ["activo", "active"],
  ["Actif", "active"],
  ["Payée", "paid"],
  ["Impayée", undefined],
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

test("only another spelling or language is sure", () => {
  const words = ["ON-HOLD", "storniert", "Pend.", "pendng", "Cancelado"];
  expect(words.map((word) => sureValue(word, STATES))).toEqual([
    "on_hold",
    "cancelled",
    undefined,
    undefined,
    undefined,
  ]);
  expect([sureValue("1.5", ["15"]), sureValue("A", ["A+"]), sureValue("€", ["EUR", "USD"])]).toEqual([
    undefined,
    undefined,
    "EUR",
  ]);
});

test("a word that cells say does not make their line a header", () => {
  expect(synonymsOf(["status"])).toContain("statut");
  expect(synonymsOf(["status"])).not.toContain("active");
});
