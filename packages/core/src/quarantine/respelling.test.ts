import { expect, test } from "vitest";
import { isRespelled } from "./respelling.js";

test.each([
  { was: "1.234567890123456789", is: "1.23456789", want: true, why: "a spreadsheet shortened it" },
  { was: "99999999999999.99", is: "99999999999999.9", want: true, why: "it keeps 15 digits" },
  { was: "12.50", is: "12,5", want: true, why: "the same value" },
  { was: "12.54", is: "12.5", want: false, why: "a person rounded it" },
  { was: "99999999999999.99", is: "99999999999999.98", want: false, why: "one double, but two amounts" },
  { was: "4.50 DR", is: "4.50 CR", want: false, why: "the other side" },
])("$was to $is is a respelling: $want, as $why", ({ was, is, want }) => {
  expect(isRespelled(was, is)).toBe(want);
});
