// The Next.js example, installed from the packed package and built for production. That needs the registry and takes
// minutes, so it runs only when CI is set.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { axeFindings, skipsBrowser } from "../../packages/pages/src/testing/browser.js";
import { root, start } from "../support/index.js";
import { drop, visit } from "./demo.js";

const example = path.join(root, "examples/next");
const read = (file) => fs.readFileSync(path.join(example, file), "utf8");

test("the guide shows the example's own code for page and server, which is under 60 lines", () => {
  const own = ["products.ts", "app/product-importer.tsx", "app/imports/route.ts"].map(read);
  for (const text of own) expect(read("../../docs/importer.md")).toContain(text);
  expect(own.join("").split("\n").length).toBeLessThan(60);
});

test("the example's dependencies are not in the workspace", () => {
  expect(read("../../pnpm-lock.yaml")).not.toMatch(/^ {2}'?(?:next|drizzle-orm|@electric-sql\/pglite)@/m);
});

describe.skipIf(!process.env.CI || skipsBrowser)("built for production, in Chromium", { timeout: 300_000 }, () => {
  const SLOW = 900_000;
  // `npm test` tells its children where the checkout is, and Vitest says that this is a test.
  const inherited = Object.keys(process.env).filter((name) =>
    /^(?:npm_(?:package_|lifecycle_|config_local_prefix)|NODE_PATH$|NODE_ENV$|INIT_CWD$)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited.map((name) => [name, undefined])), NEXT_TELEMETRY_DISABLED: "1" };
  const NEXT = "node_modules/next/dist/bin/next";
  let cwd: string;
  let server: ReturnType<typeof start>;
  let url: string;

  async function node(...args) {
    const { code, stdout, stderr } = await start(process.execPath, args, { cwd, env }).done;
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }
  async function serve() {
    server = start(process.execPath, [NEXT, "start", "--hostname", "127.0.0.1", "--port", "0"], { cwd, env });
    while (!server.output.stdout.includes("Ready") && server.child.exitCode === null)
      await new Promise((later) => setTimeout(later, 100));
    expect(server.child.exitCode, server.output.stderr).toBeNull();
    [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(server.output.stdout);
  }
  const stop = () => (server?.child.kill() ? server.done : undefined);

  /** Asks the database itself, which only one process may have open. */
  async function query(sql) {
    await stop();
    const script = `import { PGlite } from "@electric-sql/pglite";
      const database = await PGlite.create("out/database");
      console.log(JSON.stringify((await database.query(process.argv[1], [], { rowMode: "array" })).rows));
      await database.close();`;
    const rows = JSON.parse(await node("--input-type=module", "-e", script, sql));
    await serve();
    return rows;
  }
  const products = (skus) =>
    query(`SELECT p.tenant_id, sku, price, stock, c.tenant_id || ' ' || label, own FROM products p
      LEFT JOIN categories c ON c.id = category WHERE sku LIKE '${skus}' ORDER BY 1, 2`);

  beforeAll(async () => {
    cwd = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "intake-next-")));
    const isMade = (file) => /^(?:node_modules|\.next|out|intake\.tgz)$/.test(path.relative(example, file));
    fs.cpSync(example, cwd, { recursive: true, filter: (file) => !isMade(file) });
    await node(path.join(example, "install.mjs"));
    await node(NEXT, "build");
    await serve();
  }, SLOW);

  afterAll(async () => {
    await stop();
    fs.rmSync(cwd, { recursive: true, force: true });
  }, SLOW);

  async function pageOf(tenant) {
    const page = await visit(url);
    page.setDefaultTimeout(120_000);
    page.on("request", (request) => expect.soft(new URL(request.url()).hostname).toBe("127.0.0.1"));
    await page.getByText("it is sent for a preview").waitFor();
    if (tenant) {
      await page.pushes(`Sign in as ${tenant}`);
      await page.sees(tenant);
    }
    return page;
  }

  /** Gives the preview's counts of new, changed and unchanged rows. */
  async function previewed(page) {
    const tiles = page.locator(".tiles", { hasText: "Unchanged" });
    await tiles.waitFor();
    return (await tiles.locator("dd").allInnerTexts()).join(" ");
  }

  test("two tenants who upload the same bytes each get their own rows, fields and categories", async () => {
    const file = read("public/products.csv");
    const garden = await pageOf();
    await drop(garden, "products.csv", file);
    expect(await previewed(garden)).toBe("3 0 0");
    await garden.getByRole("cell", { name: "Pots", exact: true }).waitFor();
    await garden.pushes("Import 3 rows");
    await garden.getByText("Products: 4").waitFor();
    await garden.sees("Import complete");

    const hardware = await pageOf("Hardware store");
    await drop(hardware, "products.csv", file);
    const search = hardware.getByRole("combobox", { name: "Category: Pots" });
    await search.fill("contain");
    expect(await search.evaluate(({ list }) => [...list.options].map(({ value }) => value))).toEqual(["Containers"]);
    await search.fill("Containers");
    await search.press("Tab");
    expect(await axeFindings(hardware)).toEqual([]);
    await hardware.pushes("Continue");
    expect(await previewed(hardware)).toBe("3 0 0");
    await hardware.getByRole("cell", { name: "Containers", exact: true }).waitFor();
    await hardware.pushes("Import 3 rows");
    await hardware.getByText("Products: 3").waitFor();

    expect(await products("_-_")).toEqual([
      ["garden", "A-1", "24.90", 12, "garden Tools", { own_colour: "Green" }],
      ["garden", "A-2", "18.50", 7, "garden Tools", { own_colour: "Red" }],
      ["garden", "B-1", "6.00", 40, "garden Pots", { own_colour: "Brown" }],
      ["hardware", "A-1", "24.90", 12, "hardware Tools", { own_weight: 1.8 }],
      ["hardware", "A-2", "18.50", 7, "hardware Tools", { own_weight: 0.9 }],
      ["hardware", "B-1", "6.00", 40, "hardware Containers", { own_weight: 2.5 }],
    ]);
  });

  test("a file with fewer columns wipes nothing", async () => {
    const page = await pageOf();
    await drop(
      page,
      "all.csv",
      "SKU,Name,Price,Stock,Category,Colour\nFEW-1,Hoe,9.00,5,Tools,Red\nFEW-2,Urn,7.00,6,Pots,Grey\n",
    );
    await previewed(page);
    await page.pushes("Import 2 rows");
    await page.pushes("Import another file");
    await drop(page, "prices.csv", "SKU,Name,Price\nFEW-1,Hoe,9.5\nFEW-2,Urn,7\nFEW-3,Can,3\n");
    expect(await previewed(page)).toBe("1 1 1");
    await page.pushes("Import 3 rows");
    await page.sees("Import complete");
    expect(await products("FEW-%")).toEqual([
      ["garden", "FEW-1", "9.50", 5, "garden Tools", { own_colour: "Red" }],
      ["garden", "FEW-2", "7.00", 6, "garden Pots", { own_colour: "Grey" }],
      ["garden", "FEW-3", "3.00", 0, null, {}],
    ]);
  });

  test("a failure on the last row stores nothing, and is shown in its cell", async () => {
    const page = await pageOf();
    const lines = Array.from({ length: 2500 }, (_, i) => `MANY-${i},Seed,1.00\n`);
    await drop(page, "many.csv", `SKU,Name,Price\n${lines.join("")}GIFT-1,Gift card,1.00\n`);
    expect(await previewed(page)).toBe("2,500 1 0");
    await page.pushes("Import 2,501 rows");
    await page.getByRole("gridcell", { name: "GIFT-1 This product is locked." }).waitFor();
    expect(await page.getByRole("alert").filter({ hasText: "Nothing has been imported yet" }).count()).toBe(1);
    expect(await query("SELECT sku, price FROM products WHERE sku ~ '^(MANY|GIFT)'")).toEqual([["GIFT-1", "25.00"]]);
  });
});
