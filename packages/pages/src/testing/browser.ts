import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { findProgram } from "../../../connectors/src/testing/programs.js";

const executablePath = findProgram("chromium");
export const skipsBrowser = !executablePath;

/** These keep Chromium from making requests of its own. */
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/** The Chromium that a file's tests share. */
export function launchBrowser(): Promise<Browser> {
  launched ??= chromium.launch({ executablePath, args: QUIET });
  return launched;
}

/** Opens a file in Chromium. The test fails if the page asks for anything else, or anything is written to its console. */
export async function openPage(file, options = {}) {
  const page = await (await launchBrowser()).newPage(options);
  const url = pathToFileURL(file).href;
  const complaints = [];
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(url);
  return Object.assign(page, { complaints });
}

/** Whether the page is wider than its window. */
export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/** What axe finds wrong with a page, as rule and element. */
export async function axeFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Text that would make an element, or leave an attribute, if it were not escaped. */
export const MARKUP = `"'></title></code></script><u id=made>&amp;`;

export const csvOf = (lines) =>
  lines.map((cells) => `${cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(",")}\n`).join("");
