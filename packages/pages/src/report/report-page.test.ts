import { describe, expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { axeFindings, csvOf, MARKUP, openPage, scrollsSideways, skipsBrowser } from "../testing/browser.js";

const SCHEMA = `
import { defineTable } from "intake";
import { z } from "zod";
export const people = defineTable(z.object({ id: z.int(), age: z.int(), card: z.string().length(16), note: z.string() }), {
  unique: [["id"], ["card"]],
  columns: { age: { header: ${JSON.stringify(`Age ${MARKUP}`)} }, card: { sensitive: true } },
});`;
const HEADER = ["id", `Age ${MARKUP}`, "card", "note"];
const card = (i) => String(4000_0000_0000_0000 + i);
const person = (i, age = 30) => [i, age, card(i), "beside the point"];

async function report(files, flags = []) {
  const folder = folderWith({ "people.ts": SCHEMA, ...files });
  const inputs = Object.keys(files).map(folder.at);
  const args = ["run", ...inputs, "--schema", "people.ts", "-o", "out.jsonl", "--report", "r.html", ...flags];
  const { code } = await folder.intake(args, { env: { INTAKE_SHARD_BYTES: "20000" } });
  return { code, file: folder.at("r.html"), markup: folder.read("r.html"), dir: folder.dir };
}

test("the page holds no sensitive value, no other cell of a record, and no local folder", async () => {
  const people = [person(1), [2, 30, "4111-secret", "x"], [3, 30, card(1), "x"], person(4, "old"), [...person(5), "x"]];
  const { code, markup, dir } = await report({ "in.csv": csvOf([HEADER, ...people]) });
  expect(code).toBe(1);
  expect(markup).toContain("4 of 5 records were rejected");
  for (const text of ["4111-secret", card(1), card(4), card(5), "beside the point", dir])
    expect(markup).not.toContain(text);
});

test("threads give the same page", async () => {
  const people = Array.from({ length: 8000 }, (_, i) => person(i, i % 100 === 7 ? "old" : 30));
  const files = { "in.csv": csvOf([HEADER, ...people]) };
  const [one, two] = [await report(files, ["--threads", "1"]), await report(files, ["--threads", "2"])];
  expect(one.markup).toContain("7809, 7909");
  expect(two.markup).toBe(one.markup);
});

test("where a line does not lead to the cell, the spreadsheet's row or the record's number is given", async () => {
  const people = [person(1, "young"), [2, 30, card(2), "three\nshort\nlines"], person(3), person(4, "old")];
  const { markup } = await report({ "in.csv": csvOf([HEADER, ...people]) });
  expect(markup.match(/(?<=class="lines">)[^<]+/g)).toEqual(["2", "7 (spreadsheet row 5)"]);

  const objects = people.map((cells) => Object.fromEntries(HEADER.map((header, i) => [header, cells[i]])));
  const json = await report({ "in.json": JSON.stringify(objects) });
  expect(json.markup.match(/(?<=class="lines">)[^<]+/g)).toEqual(["1 (record 1)", "1 (record 4)"]);
});

test("a run that fails before its schema loads replaces the last page", async () => {
  const folder = folderWith({
    "people.ts": "export const = 1",
    "in.csv": "id\n1\n",
    "r.html": "No record was rejected",
  });
  await folder.intake(["run", "in.csv", "--schema", "people.ts", "--report", "r.html", "--report-language", "fr"]);
  expect(folder.read("r.html")).toContain("Rien n’a été chargé.");
});

describe.skipIf(skipsBrowser)("in Chromium", () => {
  test("markup in a header or a cell is text, and the page fits a phone", async () => {
    const long = "w".repeat(150);
    const { file } = await report({
      "<u id=made>.csv": csvOf([HEADER, person(1), person(2, MARKUP), person(3, long)]),
    });
    const page = await openPage(file, { viewport: { width: 320, height: 640 } });
    expect(await page.locator("h1").innerText()).toBe("<u id=made>.csv");
    expect(await page.locator("h3 .column").innerText()).toBe(`Age ${MARKUP}`);
    expect(await page.locator("td").allInnerTexts()).toEqual([MARKUP, "3", long, "4"]);
    expect(await page.locator("#made, script").count()).toBe(0);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeFindings(page)).toEqual([]);
  });

  test("later lines unfold, and each of several files is named", async () => {
    const people = Array.from({ length: 9 }, (_, i) => person(i, `age ${i}`));
    const { file } = await report({ "a/in.csv": csvOf([HEADER, person(20)]), "b/in.csv": csvOf([HEADER, ...people]) });
    const page = await openPage(file);
    const last = page.getByRole("row", { name: "b/in.csv age 8 10" });
    expect(await last.isVisible()).toBe(false);
    await page.getByText("4 others").click();
    expect(await last.isVisible()).toBe(true);
  });

  test("right-to-left values keep their places in a sentence", async () => {
    const schema = SCHEMA.replace("note: z.string()", 'note: z.enum(["אחד", "שניים"])');
    const folder = folderWith({ "people.ts": schema, "in.csv": csvOf([HEADER, person(1), [2, 3, card(2), "אחד"]]) });
    await folder.intake(["run", "in.csv", "--schema", "people.ts", "-o", "out.jsonl", "--report", "r.html"]);
    const page = await openPage(folder.at("r.html"));
    const left = async (text) => (await page.getByText(text, { exact: true }).boundingBox()).x;
    expect(await left("אחד")).toBeLessThan(await left("שניים"));
  });

  test("a failed run says so first", async () => {
    const { code, file } = await report({ "in.csv": "id,card,note\n1,2,3\n" });
    const page = await openPage(file);
    expect(code).toBe(2);
    expect(await page.locator(".lead").innerText()).toContain("nothing was loaded");
    expect(await page.locator("h2").innerText()).toBe("A required column is missing");
  });
});
