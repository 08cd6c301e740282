// Installs Intake as users do. It needs the registry and takes minutes, so it runs only when CI is set.
// Packing builds, and building empties dist/, so all of it happens in a copy of the checkout.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderWith, root, start } from "../support/index.js";

const SLOW = 600_000;
const { devDependencies } = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));
const tools = Object.fromEntries(["zod", "typescript", "@types/node"].map((name) => [name, devDependencies[name]]));
const manifest = (fields) => JSON.stringify({ private: true, type: "module", ...fields });

const TSCONFIG = JSON.stringify({ compilerOptions: { strict: true, module: "nodenext", types: ["node"] } });
const ORDERS = "Order ID,Zip,Unit Price\n1,02134,12.50\n2,94107,8.25\n3,00501,3.00\n";
const script = (library: string, module: string) => `
import { fromFile, pipeline } from "${library}";
import { orders } from "${module}";

for await (const order of pipeline(fromFile("orders.csv")).validate(orders).rows()) {
  // @ts-expect-error The types have arrived, so a misspelt field is an error.
  order.unitPrise;
  console.log(order.zip.padStart(6), order.unitPrice.toFixed(2));
}
`;
const PRINTED = " 02134 12.50\n 94107 8.25\n 00501 3.00\n";

// `npm test` tells its children where the checkout is and puts its programs on the PATH. A user has neither.
const env = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /^(?:npm_(?:package_|lifecycle_|config_local_prefix)|NODE_PATH$|INIT_CWD$)/.test(name))
      .map((name) => [name, undefined]),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(path.delimiter),
};

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await start(program, args, { cwd, env }).done;
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const installed = (cwd: string, ...args: string[]) => run(cwd, "npx", "--no", "--", ...args);
const pnpm = (cwd: string, ...args: string[]) => run(cwd, "npx", "-y", "pnpm@10", ...args);

describe.skipIf(!process.env.CI)("installing", { timeout: SLOW }, () => {
  let scratch: string;
  let copy: string;

  async function pack(folder: string): Promise<string> {
    const printed = await run(folder, "npm", "pack", "--silent", "--pack-destination", scratch);
    return path.join(scratch, printed.trim().split("\n").at(-1));
  }

  let packed: string;

  beforeAll(async () => {
    scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "intake-install-")));
    copy = path.join(scratch, "intake");
    const listed = await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
    for (const file of listed.split("\0").filter((it) => it && fs.existsSync(path.join(root, it))))
      fs.cpSync(path.join(root, file), path.join(copy, file));
    await run(copy, "git", "init", "-q");
    await run(copy, "git", "add", ".");
    await run(copy, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Copy");
    fs.symlinkSync(path.join(root, "node_modules"), path.join(copy, "node_modules"), "junction");
    packed = await pack(copy);
  }, SLOW);

  afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }), SLOW);

  test.each([
    { from: "npm pack", address: () => packed },
    { from: "a git URL", address: () => `git+${pathToFileURL(copy)}` },
  ])("from $from, the command infers and runs, and a script compiles and runs", async ({ address }) => {
    const { dir, write, jsonl } = folderWith({ "package.json": manifest({}), "orders.csv": ORDERS });
    await run(dir, "npm", "install", "--no-audit", address());
    await installed(dir, "intake", "infer", "orders.csv", "-o", "orders.schema.ts");
    await installed(dir, "intake", "run", "orders.csv", "--schema", "orders.schema.ts", "-o", "orders.jsonl");
    expect(jsonl("orders.jsonl")[0]).toEqual({ orderId: 1, zip: "02134", unitPrice: 12.5 });

    write("tsconfig.json", TSCONFIG);
    write("load.ts", script("intake", "./orders.schema.js"));
    await run(dir, "npm", "install", "--no-audit", "-D", ...Object.entries(tools).map((tool) => tool.join("@")));
    await installed(dir, "tsc");
    expect(await run(dir, process.execPath, "load.js")).toBe(PRINTED);
  });

  test("in a pnpm workspace with only core and zod, one package imports the generated module from another", async () => {
    const { zod, ...devDependencies } = tools;
    const core = { "@intake/core": `file:${await pack(path.join(copy, "packages/core"))}`, zod };
    const { dir, at, read } = folderWith({
      "package.json": manifest({ devDependencies }),
      "pnpm-workspace.yaml": "packages: [schemas, service]\n",
      "schemas/package.json": manifest({ name: "schemas", exports: "./orders.schema.js", dependencies: core }),
      "schemas/tsconfig.json": TSCONFIG.replace('"strict"', '"declaration":true,"strict"'),
      "service/package.json": manifest({ name: "service", dependencies: { ...core, schemas: "workspace:*" } }),
      "service/tsconfig.json": TSCONFIG,
      "service/load.ts": script("@intake/core", "schemas"),
      "service/orders.csv": ORDERS,
    });
    await pnpm(dir, "install", "--no-frozen-lockfile");
    expect(read("pnpm-lock.yaml")).not.toContain("ts-morph");

    const cli = path.join(copy, "dist/cli.js");
    await run(at("schemas"), process.execPath, cli, "infer", "../service/orders.csv", "-o", "orders.schema.ts");
    for (const name of ["schemas", "service"]) await pnpm(dir, "exec", "tsc", "-p", name);
    expect(await run(at("service"), process.execPath, "load.js")).toBe(PRINTED);
  });

  test("core and the connectors load a workbook into SQLite, without what only the command needs", async () => {
    const load = `import { fromFile, toFile } from "@intake/connectors";
      import { pipeline } from "@intake/core";
      import { z } from "zod";
      const Order = z.object({ orderId: z.int(), zip: z.string(), unitPrice: z.number() });
      await pipeline(fromFile("orders.csv")).validate(Order).to(toFile("orders.xlsx")).run();
      const { written } = await pipeline(fromFile("orders.xlsx")).validate(Order).to(toFile("shop.db", { table: "orders" })).run();
      console.log(written);`;
    const { dir, at, read } = folderWith({ "package.json": manifest({}), "orders.csv": ORDERS, "load.js": load });
    // pnpm writes a version in the place of "workspace:*", and finds it through this link.
    fs.mkdirSync(path.join(copy, "packages/connectors/node_modules/@intake"), { recursive: true });
    fs.symlinkSync(path.join(copy, "packages/core"), path.join(copy, "packages/connectors/node_modules/@intake/core"));
    for (const name of ["core", "connectors"])
      await pnpm(path.join(copy, "packages", name), "pack", "--out", at(`${name}.tgz`));
    await run(dir, "npm", "install", "--no-audit", "./core.tgz", "./connectors.tgz", `zod@${tools.zod}`);
    expect(read("package-lock.json")).not.toMatch(/ts-morph|chartist|"pino"|prom-client/);
    // The checkout has built this driver already.
    fs.symlinkSync(fs.realpathSync(path.join(root, "node_modules/better-sqlite3")), at("node_modules/better-sqlite3"));
    expect(await run(dir, process.execPath, "load.js")).toBe("3\n");
  });
});
