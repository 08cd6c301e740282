import { expect, test } from "vitest";
import { causeOf } from "./cause.js";
import { de, deReport } from "./de.js";
import { en, enReport } from "./en.js";
import { es, esReport } from "./es.js";
import { fr, frReport } from "./fr.js";
import { Wording } from "./wording.js";

const textsOf = (messages) =>
  Object.entries(messages).flatMap(([part, all]) => Object.entries(all).map(([key, text]) => [`${part}.${key}`, text]));

/** What a text takes: its slots, or for a cause whether it has advice. */
const shapeOf = (text) => (Array.isArray(text) ? text.length : [...new Set(text.match(/\{\w+\}/g))].sort().join());
const shapes = (messages) => Object.fromEntries(textsOf(messages).map(([key, text]) => [key, shapeOf(text)]));

const english = { ...en, report: enReport };
const others = { de: { ...de, report: deReport }, fr: { ...fr, report: frReport }, es: { ...es, report: esReport } };

test.each(Object.entries(others))("%s has every message, with the same slots", (_, messages) => {
  expect(shapes(messages)).toEqual(shapes(english));
});

test("no message speaks of Tables, zod or flags", () => {
  const forProgrammers = textsOf(english).filter(([, text]) =>
    /\b(?:the|a) Table\b|zod|--[a-z]|quarantine/.test(String(text)),
  );
  expect(forProgrammers).toEqual([]);
});

test("counts take the language's plural and its grouping", () => {
  expect(new Wording("fr").importer("rows", { count: 0 })).toBe("0 ligne");
  expect(new Wording("en").importer("rows", { count: 0 })).toBe("0 rows");
  expect(new Wording("de-AT").importer("next")).toBe("Weiter");
  expect(new Wording("de").importer("rows", { count: 12345 })).toBe("12.345 Zeilen");
});

test("a language with no messages is English, and a value is never read as a template", () => {
  expect(new Wording("nl").language).toBe("en");
  expect(new Wording('"><b>').language).toBe("en");
  expect(new Wording().importer("use_hint", { header: "a|b {count} $&" })).toBe("Use “a|b {count} $&”?");
});

test("a team words its own codes, and Intake's advice to a programmer is never passed on", () => {
  const wording = new Wording("en", { causes: { sold_out: ["No longer sold", "Pick another."] } });
  expect(wording.cause({ code: "sold_out" })).toMatchObject({ title: "No longer sold", advice: "Pick another." });
  expect(causeOf({ code: "new_code", message: "Set records in the Table." })).toEqual({ code: "new_code" });
  expect(causeOf({ code: "stage_threw", message: "db.internal is down" })).toEqual({ code: "receiver" });
});
