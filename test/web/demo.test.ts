import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { workbookOf } from "../../packages/connectors/src/testing/workbook.js";
import { axeFindings, MARKUP, scrollsSideways, skipsBrowser } from "../../packages/pages/src/testing/browser.js";
import { folderWith, root, start } from "../support/index.js";
import { drop, fix, MESSY, useDemo, visit } from "./demo.js";

const HEADER = "First name,Last name,Email,Company,Status,Birthday,Credit limit";
const addKnown = (database, email) =>
  database.prepare("INSERT INTO contacts (firstName, lastName, email, status) VALUES ('K', 'K', ?, 'lead')").run(email);

/** Takes the example's messy file as far as its rows, and calls `look` on each screen. */
async function toTheRows(page, look = () => {}) {
  await page.sees("Import from a file");
  await look();
  await drop(page, "kontakte.csv", fs.readFileSync(MESSY));
  await page.getByRole("radio", { name: "Lefèvre" }).first().check();
  await look();
  await page.pushes("Continue");
  await page.getByLabel("Credit limit").selectOption("Kreditlimit");
  await look();
  await page.pushes("Continue");
  await page.getByLabel("Status: Interessent").selectOption("lead");
  await look();
  await page.pushes("Continue");
  await page.sees("6 rows need your attention");
  await look();
}

describe.skipIf(skipsBrowser)("the example, in Chromium", () => {
  const startDemo = useDemo();

  test("the page and a worker validate a file as Node does, with no eval", async () => {
    const folder = folderWith({
      "a.csv": `${HEADER}\nZoë,Lee,z@x.co,,active,25/03/1990,"1,200.5"\n${"Bo,Kim,b@x.co,,lead,,\n".repeat(300)}Al,,no,,gone,,\n`,
    });
    const page = await visit(`${(await startDemo()).url}/check.html`);
    expect(page.policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
    await page.getByLabel("A file of contacts").setInputFiles(folder.at("a.csv"));
    await folder.intake([
      "run",
      "a.csv",
      "--schema",
      `${root}/examples/web/schema/contacts.schema.ts`,
      "-o",
      "a.jsonl",
    ]);
    const rejected = folder.jsonl("a.rejected.jsonl").map(({ _line, _errors }) => ({ line: _line, errors: _errors }));
    expect(rejected).toHaveLength(300);
    for (const place of ["#page", "#worker"]) {
      const shown = JSON.parse(await page.locator(`${place}:not(:empty)`).textContent());
      expect(shown).toEqual({ rows: folder.jsonl("a.jsonl"), rejected });
    }
  });

  test("a CSV in Windows-1252 with German headers goes from the drop to the database", async () => {
    const demo = await startDemo();
    addKnown(demo.database, "anna.muller@example.com");
    const page = await visit(demo.url);
    await toTheRows(page);
    await fix(page, "sophie.dubois(at)example.com", "sophie@example.com");
    await page.pushes("Leave out these 5 rows");
    await page.pushes("Continue");
    await page.sees("Ready to import");
    expect(page.requests.filter((it) => !it.startsWith("GET"))).toEqual([]);
    expect(page.requests.join()).not.toMatch(/read|write/);
    await page.pushes("Import 19 rows");

    await page.sees("1 row needs your attention");
    expect(demo.stored()).toHaveLength(1);
    await fix(page, "anna.muller@example.com Already exists", "anna@example.com");
    await page.pushes("Continue");
    await page.pushes("Import 19 rows");
    await page.sees("Import complete");
    expect(demo.stored()).toHaveLength(20);
    expect(demo.stored().slice(1, 4)).toMatchObject([
      {
        lastName: "Müller",
        email: "anna@example.com",
        status: "active",
        birthday: "1966-05-08",
        creditLimit: "5550.00",
      },
      { firstName: "Jürgen" },
      { email: "sophie@example.com", status: "lead" },
    ]);
    expect(demo.leftOut().map(({ _line }) => _line)).toEqual([7, 10, 13, 16, 19]);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.pushes("Download the rows that are left out"),
    ]);
    expect(download.suggestedFilename()).toBe("kontakte left out.xlsx");

    // The answers were remembered, so the next file of this kind asks nothing.
    await page.reload();
    const [header] = fs.readFileSync(MESSY, "latin1").split("\r\n");
    await drop(
      page,
      "juni.csv",
      Buffer.from(`${header}\r\nJörg;Öz;j@x.co;;Interessent;25.03.1990;1.200,00\r\n`, "latin1"),
    );
    await page.sees("Ready to import");
    const remembered = await page.getByRole("listitem").filter({ hasText: "Remembered" }).allInnerTexts();
    expect(remembered.map((it) => it.split(" ")[0])).toEqual(["Characters", "Columns", "Values"]);
  });

  test("a workbook whose second sheet is the table goes from the drop to the database", async () => {
    const demo = await startDemo();
    addKnown(demo.database, "known@x.co");
    const people = [
      ["Given Name", "Family Name", "Mail", "Status", "DOB"],
      ["Ann", "Lee", "ann@x.co", "Customer", { value: 32957, format: 14 }],
      ["Bo", "Kim", "bo at x.co", "lead"],
      ["Cy", "Ito", "known@x.co", "lead"],
    ];
    const notes = [
      ["Exported by", "the shop"],
      ["For", "May"],
    ];
    const page = await visit(demo.url);
    await drop(page, "people.xlsx", await workbookOf({ Notes: notes, People: people }));
    await page.sees("Match your columns");
    expect(await page.getByLabel("Last name").inputValue()).toBe("Family Name");
    await page.pushes("Continue");
    await page.getByLabel("Status: Customer").selectOption("active");
    await page.pushes("Continue");
    await fix(page, "bo at x.co", "bo@x.co");
    await page.pushes("Continue");
    await page.pushes("Import 3 rows");
    await page.getByRole("gridcell", { name: "known@x.co Already exists" }).waitFor();
    await page.pushes("Leave row out");
    await page.pushes("Continue");
    await page.pushes("Import 2 rows");
    await page.sees("Import complete");
    expect(demo.stored().slice(1)).toMatchObject([
      { firstName: "Ann", lastName: "Lee", status: "active", birthday: "1990-03-25" },
      { email: "bo@x.co" },
    ]);
  });

  test("an edit that is tampered with on its way loads nothing, and a cell is only ever text", async () => {
    const demo = await startDemo();
    const page = await visit(demo.url);
    await page.evaluate(() => {
      const { fetch } = window;
      window.fetch = (url, init) => {
        init?.body.set("choices", init.body.get("choices").replace("good@x.co", "bad"));
        return fetch(url, init);
      };
    });
    await drop(page, "<u id=made>.csv", `${HEADER}\n"${MARKUP.replaceAll('"', '""')}",Lee,nope,,lead,,\n`);
    await fix(page, "nope", "good@x.co");
    expect(await page.getByRole("gridcell").first().innerText()).toBe(MARKUP);
    await page.pushes("Continue");
    await page.pushes("Import 1 row");
    await page.getByText("Nothing has been imported yet").waitFor();
    expect(await page.locator("#made").count()).toBe(0);
    expect(demo.stored()).toEqual([]);
  });

  test("all of it works by keyboard, far below the rows in sight too", async () => {
    const demo = await startDemo();
    const lines = Array.from(
      { length: 3000 },
      (_, i) => `A,B,${i === 1 || i === 2500 ? "x" : `${i}@x.co`},,lead,03/04/1990,`,
    );
    const folder = folderWith({ "a.csv": `${HEADER}\n${lines.join("\n")}\n` });
    const page = await visit(demo.url);
    const { keyboard } = page;
    async function tabTo(target) {
      await target.waitFor();
      for (let i = 0; i < 40 && !(await target.evaluate((it) => it.matches(":focus"))); i++)
        await keyboard.press("Tab");
    }
    const push = (name) => tabTo(page.getByRole("button", { name })).then(() => keyboard.press("Enter"));
    const choosing = page.waitForEvent("filechooser");
    await push("Choose a file");
    await (await choosing).setFiles(folder.at("a.csv"));
    await tabTo(page.getByRole("radio", { name: "April 3, 1990" }));
    await keyboard.press("Space");
    await push("Continue");
    await push("All 3,000");
    await tabTo(page.getByRole("grid"));
    expect(await page.getByRole("row").count()).toBeLessThan(30);

    await keyboard.press("F8");
    await keyboard.type("one@x.co\n");
    await page.sees("1 row needs your attention");
    await keyboard.press("F8");
    await expect.poll(() => page.locator("#detail").innerText()).toContain("Row 2,502");
    await keyboard.press("Delete");
    await page.sees("Everything looks good");
    await keyboard.press("Control+z");
    await page.sees("1 row needs your attention");
    await keyboard.type("dropped");
    await keyboard.press("Escape");
    await push("Replace");
    await keyboard.type("two@x.co\n");
    await page.sees("Everything looks good");
    await push("Continue");
    await push("Import 3,000 rows");
    await page.sees("Import complete");
    expect(demo.stored()[1]).toMatchObject({ email: "one@x.co", birthday: "1990-04-03" });
    expect(demo.stored()[2500].email).toBe("two@x.co");
  });

  test.each([
    { colorScheme: "light", viewport: { width: 1100, height: 900 } },
    { colorScheme: "dark", viewport: { width: 320, height: 640 } },
  ])("axe finds nothing on any screen: $colorScheme, $viewport.width pixels", async (options) => {
    const page = await visit((await startDemo()).url, { ...options, reducedMotion: "reduce" });
    async function look() {
      expect(await axeFindings(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
    }
    await drop(page, "a.pdf", "%PDF-1.7\n");
    await page.getByRole("alert").waitFor();
    await toTheRows(page, look);
    await page.pushes("Replace");
    await page.getByRole("gridcell", { name: "omer.demir@example" }).click();
    await look();
    await page.pushes("Leave out these 6 rows");
    await page.sees("Everything looks good");
    await look();
    await page.locator(".file button").click();
    await look();
    await page.pushes("Keep working");
    await page.pushes("Continue");
    await page.sees("Ready to import");
    await look();
    await page.pushes("Change: Characters");
    await page.getByText("Your earlier answer").waitFor();
    await look();
    await page.pushes("Back");
    await page.pushes("Change: High credit limit");
    await page.getByRole("grid").waitFor();
    await look();
    await page.pushes("Continue");
    await page.pushes("Import 18 rows");
    await page.sees("Import complete");
    await look();
    await page.pushes("Import another file");
    await drop(page, "a.csv", "Full name,Email,Credit limit\nAnn Lee,a@x.co,$5\nBo Kim,b@x.co,$7\n", ["b.csv"]);
    await page.getByLabel("Status").selectOption("One value for all rows…");
    await page.getByLabel("Company").selectOption("One value for all rows…");
    await page.pushes("Split a column in two");
    await look();
    await page.pushes("Split");
    await page.getByLabel("Status: In all rows").selectOption("lead");
    await page.getByLabel("Company: In all rows").fill("Ulm AG");
    await page.pushes("Continue");
    await page.getByText("The whole column").waitFor();
    await look();
  });
});

test("the importer and its element can be imported on a server", async () => {
  const code =
    'await import("intake/importer"); console.log(typeof (await import("intake/importer/element")).IntakeImporter)';
  const { stdout, stderr } = await start(process.execPath, ["--input-type=module", "-e", code], { cwd: root }).done;
  expect({ stdout, stderr }).toEqual({ stdout: "function\n", stderr: "" });
});
