import { describe, expect, test } from "vitest";
import { z } from "zod";
import { choiceNeeded, defineTable } from "../index.js";
import { csv } from "../stage/testing/trial.js";

const people = defineTable(z.object({ id: z.int(), email: z.email(), age: z.int().optional() }), { unique: "id" });
const codesOf = ({ sample }) => sample.map(({ line, errors }) => [line, ...errors.map((it) => it.field ?? it.code)]);

test("the sample has what a run would reject: rules, duplicates and damaged records", async () => {
  const seen = await people.inspect(csv("id,email,age\n1,a@b.co,3\n2,nope,4\n1,c@d.co,5\n4,e@f.co,6,7\n5,g@h.co,8\n"));
  expect(codesOf(seen)).toEqual([[2], [3, "email"], [4, "id"], [5, "too_many_cells"], [6]]);
  expect(seen.sample[1].row).toEqual({ id: 2, age: 4 });
});

test("a damaged record below the first ten is shown too", async () => {
  const lines = Array.from({ length: 30 }, (_, i) => `${i},a@b.co,${i === 20 ? "1,2" : 1}\n`);
  expect(codesOf(await people.inspect(csv(`id,email,age\n${lines.join("")}`))).slice(9)).toEqual([
    [11],
    [22, "too_many_cells"],
  ]);
});

test("a missing column is said once, and not for each record", async () => {
  const seen = await people.inspect(csv("id,age\n1,3\n2,x\n"));
  expect(seen.missing).toEqual(["email"]);
  expect(codesOf(seen)).toEqual([[2], [3, "age"]]);
});

test("no sensitive value is shown, also where it slipped or its record is damaged", async () => {
  const table = defineTable(z.object({ age: z.int(), email: z.email() }), { columns: { email: { sensitive: true } } });
  const seen = await table.inspect(csv("age,email\n1,ann@b.co\n2,bob@b.co\ncy@b.co,3\n4,x,di@b.co\n5,ed@b.co\n"));
  expect(seen.sample).toHaveLength(5);
  expect(JSON.stringify(seen)).not.toContain("@b.co");
});

test("a file with several parts lists them", async () => {
  const choice = { option: "sheet", among: [{ value: "May" }, { value: "June" }] };
  const source = {
    open() {
      throw choiceNeeded("several_sheets", "Pick one.", choice);
    },
  };
  expect(await people.inspect(source)).toMatchObject({ choice, sheets: ["May", "June"], sheet: null, sample: [] });
});

test("an unknown answer is refused", async () => {
  await expect(people.inspect(csv("id\n1\n"), { header: {} })).rejects.toMatchObject({ code: "invalid_option" });
  expect(() => people.safeParse({}, { header: {} })).toThrow(/no answer called "header"/);
});

test("safeParse takes answers, and forgets them", () => {
  const table = defineTable(z.object({ day: z.iso.date() }));
  const record = { Datum: "03/04/2025" };
  expect(table.safeParse(record, { headers: { day: "Datum" }, dateOrder: "dmy" }).data).toEqual({ day: "2025-04-03" });
  expect(table.safeParse(record, { headers: { day: "Datum" }, dateOrder: "mdy" }).data).toEqual({ day: "2025-03-04" });
  expect(table.safeParse(record).errors).toMatchObject([{ code: "required", field: "day" }]);
});

describe("suggestions", () => {
  const text = z.string();
  async function suggested(shape, headers, cells = headers.map(() => "abc")) {
    const { mapping } = await defineTable(z.object({ id: z.int(), ...shape })).inspect(
      csv(`id,${headers}\n1,${cells}\n2,${cells}\n`),
    );
    return mapping.slice(1).map((it) => it.suggestion && `${it.suggestion}: ${it.confidence}`);
  }

  test.each(
    [
      [{ firstName: text, lastName: text }, ["Family Name", "Given Name"], ["Given Name: sure", "Family Name: sure"]],
      [{ firstName: text, city: text }, ["Prénom", "Ort"], ["Prénom: sure", "Ort: sure"]],
      [{ phone: text }, ["Mobile"], ["Mobile: likely"]],
      [{ phone: text }, ["Mobile", "Tel"], ["Tel: sure"]],
      [{ phone: text, mobile: text }, ["Cell"], [null, "Cell: sure"]],
      [{ ref: text.meta({ title: "Kundennummer" }).optional() }, ["Kundenummer"], ["Kundenummer: likely"]],
      [{ payee: text }, ["Payee name"], ["Payee name: likely"]],
      [{ billingZip: text }, ["Billing postcode"], ["Billing postcode: likely"]],
      [{ supplier: text }, ["Suplier"], ["Suplier: likely"]],
      [{ price: text }, ["Total price"], ["Total price: possible"]],
      [{ lastName: text }, ["Given Name"], [null]],
      [{ name: text }, ["Company Name"], [null]],
      [{ name: text }, ["Product name"], [null]],
      [{ billingZip: text }, ["Shipping Zip"], [null]],
      [{ minPrice: text }, ["Max price"], [null]],
      [{ orderDate: text }, ["Order rate"], [null]],
      [{ address1: text }, ["Address2"], [null]],
      [{ phone: text }, ["Home phone", "Work phone"], [null]],
      [{ sku: text, name: text }, ["Item code", "Product name"], ["Item code: sure", "Product name: likely"]],
      [{ sku: text, name: text }, ["Codice articolo", "Title"], ["Codice articolo: sure", "Title: likely"]],
      [{ name: text }, ["Title"], [null]],
      [{ orderDate: text }, ["Lieferdatum", "Bestelldatum"], ["Bestelldatum: sure"]],
      [{ category: text, active: text }, ["Categories", "Actif"], ["Categories: sure", "Actif: sure"]],
      [{ price: text }, ["Variant Compare At Price", "Variant Price"], ["Variant Price: likely"]],
      [{ price: text }, ["Net price", "Gross price"], [null]],
      [{ price: text }, ["Cost price"], [null]],
      [{ netPrice: text }, ["Price"], ["Price: possible"]],
      [{ priceEur: text }, ["Price USD"], [null]],
      [{ unitPrice: text }, ["Price unit"], [null]],
      [{ weight: text }, ["Weight unit"], [null]],
      [{ brand: text }, ["Brand ID"], [null]],
      [{ stock: text }, ["In stock?"], [null]],
    ].map(([shape, headers, want]) => ({ shape, headers, want })),
  )("$headers gives $want", async (it) => {
    expect(await suggested(it.shape, it.headers)).toEqual(it.want);
  });

  test("the cells have a say", async () => {
    expect(await suggested({ birthDate: z.iso.date() }, ["DOB"], ["01/02/1990"])).toEqual(["DOB: sure"]);
    expect(await suggested({ email: z.email() }, ["Email opt-in"], ["yes"])).toEqual([null]);
    expect(await suggested({ email: z.email() }, ["Kontakt", "X"], ["a@b.co", "x"])).toEqual(["Kontakt: possible"]);
    expect(await suggested({ email: z.email() }, ["A", "B"], ["a@b.co", "c@d.co"])).toEqual([null]);
    const shape = { sku: text, name: text };
    expect(await suggested(shape, ["Artikel"], ["A-100"])).toEqual(["Artikel: likely", null]);
    expect(await suggested(shape, ["Artikel"], ["Oak chair"])).toEqual([null, "Artikel: likely"]);
    expect(await suggested({ ean: text }, ["A", "B"], ["4006381333931", "4006381333932"])).toEqual(["A: possible"]);
    const status = z.enum(["paid", "pending"]);
    expect(await suggested({ status }, ["Financial status", "Stock status"], ["Bezahlt", "low"])).toEqual([
      "Financial status: likely",
    ]);
  });
});

test("it shows what detection decided, with the evidence", async () => {
  const table = defineTable(z.object({ id: z.int(), day: z.iso.date() }));
  const seen = await table.inspect(csv("Orders\n\nid;day\n1;25/03/2025\n2;01/04/2025\n"));
  expect(seen.guesses).toContainEqual(
    expect.objectContaining({ subject: "header", answer: 3, because: expect.any(String) }),
  );
  expect(seen.spellings.day).toMatchObject({ dateOrder: "dmy", basis: { date: { telling: 1 } } });
  expect(seen.skippedLines[0]).toEqual({ from: 1, to: 1, reason: "title" });
});
