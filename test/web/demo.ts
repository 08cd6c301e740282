import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import Database from "better-sqlite3";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startExample } from "../../examples/testing/run-example.js";
import { launchBrowser } from "../../packages/pages/src/testing/browser.js";
import { folderWith, root, start } from "../support/index.js";

export const MESSY = path.join(root, "examples/web/page/public/kontakte.csv");

/** Builds the example's page once, as its own script does. It gives a function that starts a server on an empty database. */
export function useDemo() {
  let built = "";
  beforeAll(async () => {
    built = fs.mkdtempSync(path.join(os.tmpdir(), "intake-page-"));
    const args = ["run", "-s", "build", "--", "--outDir", built, "--logLevel", "warn"];
    const { code, stderr } = await start("npm", args, {
      cwd: path.join(root, "examples/web/page"),
      env: { NODE_ENV: "production" },
    }).done;
    expect(code, stderr).toBe(0);
    expect(stderr).not.toContain("externalized for browser");
  });
  afterAll(() => fs.rmSync(built, { recursive: true, force: true }));

  return async () => {
    const folder = folderWith();
    const server = startExample("web/server/main.ts", [], { cwd: folder.dir, env: { PORT: "0", PAGE: built } });
    onTestFinished(() => (server.child.kill() ? server.done : undefined));
    await expect.poll(() => server.output.stdout || server.output.stderr, { timeout: 60_000 }).toContain("http://");
    const database = new Database(folder.at("out/web/contacts.sqlite"));
    onTestFinished(() => database.close());
    const kept = () => fs.readdirSync(folder.at("out/web")).filter((name) => name.endsWith(".jsonl"));
    return {
      url: server.output.stdout.trim(),
      database,
      stored: () => database.prepare("SELECT * FROM contacts ORDER BY rowid").all(),
      leftOut: () => kept().flatMap((name) => folder.jsonl(`out/web/${name}`)),
    };
  };
}

/** Opens an address. The test fails on any error in the page, a broken policy included. `requests` has all that it asked for. */
export async function visit(url, options = {}) {
  const page = await (await launchBrowser()).newPage(options);
  const [complaints, requests] = [[], []];
  page.setDefaultTimeout(30_000);
  page.on("request", (request) => requests.push(`${request.method()} ${new URL(request.url()).pathname}`));
  page.on("console", (message) =>
    /^Failed to load resource/.test(message.text()) && message.location().url.endsWith("/imports")
      ? undefined
      : complaints.push(message.text()),
  );
  page.on("pageerror", (error) => complaints.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  const response = await page.goto(url);
  return Object.assign(page, {
    requests,
    policy: response.headers()["content-security-policy"],
    sees: (title) => page.getByRole("heading", { name: title }).waitFor(),
    pushes: (name) => page.getByRole("button", { name, exact: true }).click(),
  });
}

/** Opens a page that has `body` and a project's bundle, from a server on this machine. */
export async function served(project, body) {
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${body}<script type="module" src="out/main.js"></script>`;
  const server = http.createServer(({ url }, response) => {
    response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
    response.end(url === "/" ? html : project.read(url));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  return visit(`http://127.0.0.1:${server.address().port}`);
}

/** Opens a cell, and types over its text. */
export async function fix(page, text, typed) {
  await page.getByRole("gridcell", { name: text }).click();
  await page.getByRole("textbox").fill(typed);
  await page.keyboard.press("Enter");
}

/**
 * A proxy in front of a server. Each upload meets the next of `faults`: a status to answer with, "hang", or "lost" for a
 * reply that breaks off once the server has stored the rows.
 */
export async function proxyWith(url, faults) {
  const server = http.createServer((request, response) => {
    const fault = request.method === "POST" ? faults.shift() : undefined;
    if (fault === "hang") return;
    if (typeof fault === "number") return void request.resume().on("end", () => response.writeHead(fault).end("No."));
    const onward = http.request(url + request.url, { method: request.method, headers: request.headers }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers);
      if (fault === "lost") response.write("{", () => response.destroy());
      else reply.pipe(response);
    });
    request.pipe(onward);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Drops a file on the importer, as from a file manager. `more` are the names of copies that come with it. */
export async function drop(page, name, bytes, more = []) {
  const make = ([names, bytes]) => {
    const transfer = new DataTransfer();
    for (const name of names) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  };
  const dataTransfer = await page.evaluateHandle(make, [[name, ...more], [...Buffer.from(bytes)]]);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
}
