// What customers bring and do, each from the drop to the example's database.
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { workbookOf } from "../../packages/connectors/src/testing/workbook.js";
import { skipsBrowser } from "../../packages/pages/src/testing/browser.js";
import { root } from "../support/index.js";
import { drop, fix, proxyWith, useDemo, visit } from "./demo.js";

const HEADERS = ["First name", "Last name", "Email", "Company", "Status", "Birthday", "Credit limit"];
const csvOf = (...lines) => `${[HEADERS.join(";"), ...lines].join("\n")}\n`;
const person = (email, rest = "lead;;") => `A;B;${email};;${rest}`;

async function answer(page, name) {
  await page.getByRole("radio", { name }).check();
  await page.pushes("Continue");
}

async function imports(page, count) {
  await page.pushes(`Import ${count} ${count === 1 ? "row" : "rows"}`);
  await page.sees("Import complete");
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.pushes(button)]);
  return fs.readFileSync(await download.path());
}

const itemOf = (page, label) => page.locator(".item").filter({ has: page.getByText(label, { exact: true }) });

describe.skipIf(skipsBrowser)("a customer, in Chromium", () => {
  const startDemo = useDemo();

  async function dropped(content, { name = "a.csv", faults, more, ...options } = {}) {
    const demo = await startDemo();
    const page = await visit(faults ? await proxyWith(demo.url, faults) : demo.url, options);
    await drop(page, name, content, more);
    return { page, demo, emails: () => demo.stored().map(({ email }) => email) };
  }

  test("is asked again for an unrelated file, and can change a remembered answer at the confirmation", async () => {
    const german = (email) => `Vorname;Nachname;E-Mail;Status;Credit limit\nUte;Ott;${email};lead;2,500\n`;
    const { page, demo } = await dropped(german("u@x.co"));
    await page.pushes("Continue");
    await answer(page, "Between 2 and 3");
    await imports(page, 1);
    await page.reload();
    await drop(page, "b.csv", csvOf(person("b@x.co", "lead;;2,500")));
    await answer(page, "Exactly 2500");
    await imports(page, 1);
    await page.reload();
    await drop(page, "c.csv", german("v@x.co"));
    expect(await itemOf(page, "Credit limit").innerText()).toMatch(/Remembered\s+2,500 → Between 2 and 3/);
    await page.pushes("Change: Credit limit");
    await answer(page, "Exactly 2500");
    await imports(page, 1);
    expect(demo.stored().map(({ creditLimit }) => creditLimit)).toEqual(["2.50", "2500.00", "2500.00"]);
  });

  test("sees what will be stored and what will not, and changes the sheet from there", async () => {
    const sheet = (email) => [
      ["Our people"],
      [...HEADERS, "Shoe size"],
      ["Ann", "Lee", email, null, "lead", "25/03/1990", 1234.5, 38],
      ["Bo", "Kim", "nope", null, "lead", null, null, 44],
    ];
    const book = await workbookOf({ February: sheet("feb@x.co"), March: sheet("mar@x.co") });
    const { page, emails } = await dropped(book, { name: "a.xlsx" });
    await answer(page, /^February/);
    await page.pushes("Leave out this row");
    await page.pushes("Continue");
    await page.sees("Ready to import");
    const row = ["3", "Ann", "Lee", "feb@x.co", "empty", "lead", "March 25, 1990", "1234.50"];
    expect(await page.getByRole("cell").allInnerTexts()).toEqual(row);
    expect(await page.locator(".item").allInnerTexts()).toEqual([
      expect.stringMatching(/^Sheet\s+February\s+Not read:\s+March/),
      expect.stringMatching(/Not imported:\s+Shoe size/),
      expect.stringMatching(/Row 1 A title above the table\s+Our people/),
      expect.stringMatching(/Row 4.*Email: Not in the expected form/s),
    ]);
    await page.pushes("Change: Sheet");
    await page.getByText("your edits are lost").waitFor();
    await answer(page, /^March/);
    await page.pushes("Leave out this row");
    await page.pushes("Continue");
    await page.pushes("Change: Left out");
    await fix(page, "nope", "bo@x.co");
    await page.pushes("Put row back");
    await page.pushes("Continue");
    await imports(page, 2);
    expect(emails()).toEqual(["mar@x.co", "bo@x.co"]);
  });

  test("splits full names, gives one status, and has euros and any case of an address read", async () => {
    const lines = ["Lee, Ann;ANN@example.com;1 234,50 €", "Lee, A;ann@example.com;", "Kim, Jr, Bo;bo@x.co;9 500,00 €"];
    const { page, demo } = await dropped(`Full name;Email;Credit limit\n${lines.join("\n")}\n`);
    await page.getByLabel("Status").selectOption("One value for all rows…");
    await page.getByLabel("Status: In all rows").selectOption("active");
    await page.pushes("Split a column in two");
    expect(await page.getByRole("row").first().innerText()).toMatch(/Full name\s+Last name\s+First name/);
    expect(await page.getByRole("row").last().innerText()).toMatch(/Kim, Jr, Bo\s+Kim\s+Jr, Bo/);
    await page.pushes("Split");
    await page.pushes("Continue");
    await page.getByRole("gridcell", { name: "ann@example.com Row 2 has the same" }).waitFor();
    await page.pushes("Leave out this row");
    await page.pushes("Last name Could be split elsewhere 1");
    await page.getByRole("gridcell", { name: "Jr, Bo" }).click();
    await page.keyboard.type("Bo\n");
    await page.pushes("Continue");
    expect(await itemOf(page, "High credit limit").innerText()).toContain("1 row: A limit above");
    await imports(page, 2);
    expect(await page.locator(".notice.warn").innerText()).toMatch(/High credit limit: 1 row\s+Row 4/);
    expect(demo.stored()).toMatchObject([
      { firstName: "Ann", lastName: "Lee", email: "ann@example.com", status: "active", creditLimit: "1234.50" },
      { firstName: "Bo", lastName: "Kim", status: "active" },
    ]);
  });

  test("reads fields and values in German, and is not asked about their own words", async () => {
    const demo = await startDemo();
    const page = await visit(`${demo.url}/?lang=de`);
    expect(await page.locator(".expected dd").first().innerText()).toMatch(/Vorname\s+Nachname\s+E-Mail\s+Status/);
    await drop(page, "v.xlsx", await downloaded(page, "Vorlage herunterladen"));
    expect(await page.getByRole("alert").innerText()).toContain("keine Datensätze");
    await drop(
      page,
      "a.csv",
      "Vorname;Nachname;E-Mail;Status;Kreditlimit\nUte;Ott;u@x.co;Interessent;7,50\nUwe;Ott;w@x.co;;\n",
    );
    await page.pushes("Inaktiv");
    await page.getByRole("gridcell", { name: "Inaktiv" }).waitFor();
    await page.pushes("Weiter");
    await page.getByRole("row", { name: "Ute Ott u@x.co leer Interessent leer 7,50" }).waitFor();
    await page.pushes("2 Zeilen importieren");
    await page.sees("Import abgeschlossen");
    expect(demo.stored().map(({ status }) => status)).toEqual(["lead", "inactive"]);
  });

  test("downloads the rows when all are left out, and imports that workbook", async () => {
    const { page, demo } = await dropped(csvOf(person("x", "lead;03/04/1990;")));
    await answer(page, "March 4, 1990");
    await page.pushes("Leave out this row");
    await page.sees("There is nothing left to import");
    const book = await downloaded(page, "Download the rows that are left out");
    await page.pushes("Choose another file");
    await page.pushes("Discard");
    await drop(page, "left out.xlsx", book);
    await fix(page, "x It must", "a@x.co");
    await page.pushes("Continue");
    await imports(page, 1);
    expect(demo.stored()).toMatchObject([{ birthday: "1990-03-04" }]);
  });

  test("is told of a second file and of a picture, and goes back from the first question", async () => {
    const { page } = await dropped(Buffer.from(csvOf(person("ö@x.co")), "latin1"), { more: ["b.csv"] });
    await page.sees("Which of these looks right?");
    expect(await page.getByRole("alert").innerText()).toMatch(/One file at a time\s+Not opened: "b.csv"/);
    await page.pushes("Back");
    await page.locator("[type=file]").setInputFiles(`${root}/docs/images/importer.png`);
    expect(await page.getByRole("alert").innerText()).toContain("the wrong kind of file");
  });

  test("is asked before a reload, a link or the × loses an edit, and not otherwise", async () => {
    const { page, emails } = await dropped(csvOf(person("x")));
    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.dismiss());
    await page.pushes("Choose another file");
    await drop(page, "a.csv", csvOf(person("x")));
    await fix(page, "x It must", "a@x.co");
    await page.sees("Everything looks good");
    await Promise.all([page.waitForEvent("dialog"), page.evaluate(() => location.reload())]);
    await Promise.all([
      page.waitForEvent("dialog"),
      page.getByRole("link", { name: "Deutsch" }).click({ noWaitAfter: true }),
    ]);
    await page.pushes("Choose another file");
    await page.pushes("Keep working");
    await page.pushes("Continue");
    await page.evaluate(() => addEventListener("imported", () => location.assign("/check.html")));
    await page.pushes("Import 1 row");
    await page.sees("Check a file");
    expect([asked, emails()]).toEqual([["beforeunload", "beforeunload"], ["a@x.co"]]);
  });

  test("gets a true message for each way in which an upload fails, and its rows once", async () => {
    const { page, emails } = await dropped(csvOf(person("a@x.co")), { faults: [401, 413, 500, "hang", "lost"] });
    const told = (text) => expect.poll(() => page.getByRole("alert").innerText(), { timeout: 30_000 }).toMatch(text);
    await page.pushes("Import 1 row");
    await told(/^You are signed out[^\n]*\s+Sign in again/);
    await page.pushes("Import 1 row");
    await told(/^The file is too large\s+The server does not take/);
    await page.pushes("Import 1 row");
    await told(/^The server has a problem/);
    await Promise.all([page.waitForEvent("request"), page.pushes("Import 1 row")]);
    await Promise.all([page.waitForEvent("requestfailed"), page.pushes("Cancel")]);
    await told(/^You stopped waiting/);
    expect(emails()).toEqual([]);
    await page.pushes("Import 1 row");
    await told(/^No answer came from the server\s+Your rows may have been imported/);
    expect(emails()).toEqual(["a@x.co"]);
    await page.pushes("Import 1 row");
    await page.sees("These rows had been imported already");
    expect(emails()).toEqual(["a@x.co"]);
  });

  test("still sees the result after a double click on Import", async () => {
    const { page } = await dropped(csvOf(person("a@x.co")));
    await imports(page, 1);
    const { x, y } = await page.getByRole("button", { name: "Import another file" }).boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await page.locator("#title").innerText()).toBe("Import complete");
    await page.pushes("Import another file");
    await page.sees("Import from a file");
  });

  test("replaces within cells, leaves out only the rows shown, and finds the next problem beyond them", async () => {
    const lines = [
      person("a(at)x.co"),
      person("b(at)x.co"),
      person("c@x.co", "lead;never;"),
      person("d@x.co", "lead;;lots"),
    ];
    const { page, emails } = await dropped(csvOf(...lines));
    await page.pushes("Email Not in the expected form 2");
    await page.pushes("Replace");
    await page.getByLabel("Find").fill("(at)");
    await page.getByLabel("Replace with").fill("@");
    await page.pushes("Replace all");
    await page.getByText("2 cells were changed.").waitFor();
    await page.pushes("Next problem");
    await expect.poll(() => page.locator("#active").innerText()).toContain("never");
    await page.pushes("All 4");
    await page.getByRole("button", { name: "Leave out the 2 marked rows" }).waitFor();
    await page.pushes("Credit limit Not a number 1");
    await page.pushes("Leave out this row");
    await page.sees("1 row needs your attention");
    await page.pushes("Next problem");
    await fix(page, "never", "");
    await page.pushes("Continue");
    await imports(page, 3);
    expect(emails()).toEqual(["a@x.co", "b@x.co", "c@x.co"]);
  });

  test("pastes on a selected cell, one value or a block", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, demo } = await dropped(csvOf(person("x"), person("y"), person("z")), { permissions });
    await page.pushes("Next problem");
    await page.keyboard.press("ArrowUp");
    await page.evaluate(() => navigator.clipboard.writeText("a@x.co\tUlm AG\r\nb@x.co\t\r\n"));
    await page.keyboard.press("Control+v");
    await page.getByText("3 cells were changed.").waitFor();
    for (const key of ["ArrowRight", "Control+c", "ArrowDown", "Control+v"]) await page.keyboard.press(key);
    await page.getByText("1 cell was changed.").waitFor();
    await page.pushes("Leave out this row");
    await page.pushes("Continue");
    await imports(page, 2);
    expect(demo.stored()).toMatchObject([
      { email: "a@x.co", company: "Ulm AG" },
      { email: "b@x.co", company: "Ulm AG" },
    ]);
  });
});
