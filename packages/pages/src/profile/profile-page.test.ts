import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { axeFindings, csvOf, MARKUP, openPage, scrollsSideways, skipsBrowser } from "../testing/browser.js";

const PHONE = { viewport: { width: 320, height: 640 } };
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

async function profiled(name, content) {
  const folder = folderWith({ [name]: content });
  const { code, stderr } = await folder.intake(["profile", name, "--html", "p.html"]);
  expect(code, stderr).toBe(0);
  return { ...folder, file: folder.at("p.html") };
}

const shop = csvOf([
  ["Price", "Status", "Email"],
  ...times(100, (i) => [i === 40 ? "n.d." : i + 0.5, i < 70 ? "paid" : "pending", `buyer${i}@example.com`]),
]);

test("values that look private are not in the page", async () => {
  const markup = (await profiled("shop.csv", shop)).read("p.html");
  expect(markup).toContain("These look like email addresses");
  expect(markup).not.toContain("@example.com");
});

test("a file with more columns than cards keeps the cards that have issues", async () => {
  const line = (i) => times(1100, (column) => (column === 1099 && i === 5 ? "n.d." : i));
  const markup = (await profiled("wide.csv", csvOf([times(1100, (i) => `c${i}`), ...times(30, line)]))).read("p.html");
  expect(markup.match(/<article/g)).toHaveLength(1000);
  expect(markup).toContain('id="column-1100"');
  expect(markup).toContain("no room for 100 more columns");
});

describe.skipIf(skipsBrowser)("in Chromium", () => {
  test("issues come first, and a card has its chart, outliers and zod, with no script", async () => {
    const page = await openPage((await profiled("shop.csv", shop)).file, { javaScriptEnabled: false });
    expect(await page.locator("h2").allInnerTexts()).toEqual([
      "Issues",
      "Columns",
      "How it was read",
      "Drafted schema",
    ]);
    await page.getByRole("link", { name: "Price" }).click();
    const price = page.locator(":target");
    const bins = await price.locator(".histogram rect title").allTextContents();
    expect(bins.reduce((sum, bin) => sum + Number(/(\d+) values?$/.exec(bin)[1]), 0)).toBe(99);
    expect(await price.locator(".outliers li").innerText()).toMatch(/^n\.d\.\s+line 42$/);
    expect(await price.locator("pre").innerText()).toBe("price: z.number(),");
    expect(await page.locator(".top").innerText()).toMatch(/^paid\s+70\s+pending\s+30$/);
  });

  test("the draft that it copies is the one that infer writes", async () => {
    const { file, intake } = await profiled("shop.csv", shop);
    const page = await openPage(file, { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      (await intake(["infer", "shop.csv"])).stdout,
    );
  });

  test("Copy says when it fails, and selects the text", async () => {
    const page = await openPage((await profiled("shop.csv", shop)).file);
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await page.getByRole("button", { name: "Copy" }).click();
    expect(await page.locator("#copied").innerText()).toContain("did not allow that");
    expect(await page.evaluate(() => String(getSelection()))).toContain("defineTable");
  });

  test("a column that stays text has its counts and lines, and is not all green", async () => {
    const lines = times(40, (i) => [i, i === 1 ? "two\nlines" : "x", i % 4 === 3 ? `${i} %` : `$${i}`]);
    const page = await openPage((await profiled("a.csv", csvOf([["id", "note", "size"], ...lines]))).file);
    const card = page.locator(".column").last();
    expect(await card.locator(".legend li").allInnerTexts()).toEqual(["30 valid", "10 to check"]);
    expect(await card.locator(".places").innerText()).toMatch(/^10 times, first on line 6 \(record 4\), line 10/);
    expect(await page.locator(".rows .places").first().innerText()).toContain("10 times");
  });

  test("long values are whole, and axe finds nothing", async () => {
    const long = "a long value that would not fit on one line of a phone, number ";
    const { file } = await profiled("a.csv", csvOf([["n", "note"], ...times(40, (i) => [i, long + (i % 2)])]));
    const page = await openPage(file, PHONE);
    expect(
      await page
        .locator(".top span")
        .first()
        .evaluate((it) => it.scrollWidth <= it.clientWidth),
    ).toBe(true);
    expect(await axeFindings(page)).toEqual([]);
  });

  test("markup in a header or a cell is text", async () => {
    const lines = times(40, (i) => [i === 3 ? MARKUP : i, i % 2 ? MARKUP : "plain", `${MARKUP}${i}`]);
    const { file } = await profiled("<u id=made>.csv", csvOf([[`a${MARKUP}`, "b", "c"], ...lines]));
    const page = await openPage(file);
    expect(await page.title()).toBe("Profile: <u id=made>.csv");
    expect(await page.locator("h3").first().innerText()).toBe(`a${MARKUP}`);
    expect(await page.locator(".outliers .cell").innerText()).toBe(MARKUP);
    expect(await page.locator(".top span").allInnerTexts()).toContain(MARKUP);
    expect(await page.locator(".examples li").first().innerText()).toBe(`${MARKUP}0`);
    expect(await page.locator("#made").count()).toBe(0);
  });

  test("its policy refuses even a picture that lies beside it", async () => {
    const { file, write, at } = await profiled("shop.csv", shop);
    write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');
    const page = await openPage(file);
    const load = (src) => Object.assign(new Image(), { src }).decode();
    await expect(page.evaluate(load, pathToFileURL(at("dot.svg")).href)).rejects.toThrow();
    await expect.poll(() => page.complaints.join()).toContain("default-src 'none'");
    page.complaints.length = 0;
  });

  test("it follows the system's light or dark setting", async () => {
    const page = await openPage((await profiled("shop.csv", shop)).file);
    const brightness = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.documentElement).backgroundColor)));
    };
    expect(await brightness("light")).toBeGreaterThan(200);
    expect(await brightness("dark")).toBeLessThan(50);
  });

  test("200 columns can be searched, on a phone", async () => {
    const line = (i) => times(200, (column) => (column === 150 && i === 5 ? "n.d." : i * (column + 1)));
    const { file } = await profiled("wide.csv", csvOf([times(200, (i) => `Sensor ${i}`), ...times(30, line)]));
    const page = await openPage(file, PHONE);
    const shown = () => page.locator(".column:visible h3").allInnerTexts();
    expect(await shown()).toHaveLength(200);
    await page.getByLabel("With issues").check();
    expect(await shown()).toEqual(["Sensor 150"]);
    await page.getByLabel("With issues").uncheck();
    await page.getByRole("searchbox").fill("SENSOR 199");
    expect(await shown()).toEqual(["Sensor 199"]);
    expect(await scrollsSideways(page)).toBe(false);
    await page.getByRole("link", { name: "Sensor 150" }).click();
    expect(await page.locator(":target").isVisible()).toBe(true);
  });

  test("nested keys in any script get cards, and long ones fit a phone", async () => {
    const long = "очень".repeat(30);
    const lines = times(20, (i) => JSON.stringify({ 注文: { 品目: [{ مدينة: "دبي" }] }, [long]: long + i }));
    const page = await openPage((await profiled("注文.jsonl", lines.join("\n"))).file, PHONE);
    expect(await page.locator("h3").allInnerTexts()).toEqual([
      "注文",
      "注文.品目",
      "注文.品目[]",
      "注文.品目[].مدينة",
      long,
    ]);
    expect(await scrollsSideways(page)).toBe(false);
  });
});
