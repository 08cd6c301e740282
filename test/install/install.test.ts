// Installs Intake as users do. It needs the registry and takes minutes, so it runs only when CI is set.
// Packing builds, and building empties dist/, so all of it happens in a copy of the checkout.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { open, printedBy, programsOn, ORDERS as SAMPLE } from "../portable/bundling.js";
import { folderWith, root, start } from "../support/index.js";

const SLOW = 600_000;
const { devDependencies, peerDependencies, exports } = JSON.parse(
  fs.readFileSync(path.join(root, "package.json"), "utf8"),
);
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

/** Builds each program by itself, with each bundler. A warning is a failure too. */
const BUILD = `import path from "node:path";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";

const refuse = (faults) => { if (faults.length > 0) throw new Error(JSON.stringify(faults)); };
const withEsbuild = (options) => async (main, outdir) =>
  refuse((await esbuild.build({ entryPoints: { main }, outdir, bundle: true, format: "esm", ...options })).warnings);
const bundlers = {
  whole: withEsbuild({}),
  split: withEsbuild({ splitting: true }),
  node: withEsbuild({ platform: "node" }),
  vite: (input, outDir) => vite.build({
    base: "./",
    logLevel: "silent",
    build: { outDir, rollupOptions: { input, output: { entryFileNames: "main.js" }, onwarn: (it) => refuse([it.message]) } },
  }),
  async webpack(entry, folder) {
    const output = { path: path.resolve(folder), publicPath: "/out/" };
    const options = { entry, output, mode: "production", performance: false, optimization: { minimize: false } };
    const stats = await new Promise((resolve, reject) => webpack(options, (error, it) => (error ? reject(error) : resolve(it))));
    const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
    refuse([...errors, ...warnings]);
  },
};
for (const [name, build] of Object.entries(bundlers))
  for (const program of process.argv.slice(2)) await build("./" + program + ".js", [name, program, "out"].join("/"));
`;

/** vitest 3 puts jsdom's AbortController in the place of Node's, and older jsdoms' Blobs have no `arrayBuffer`. */
const OLDER_JSDOM = `Object.assign(globalThis, { AbortController: jsdom.window.AbortController });
  delete jsdom.window.Blob.prototype.arrayBuffer;`;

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
    // The compiler checks the declarations too, from which the build strips what is internal. React's are its own.
    const subpaths = Object.keys(exports).filter((it) => exports[it].types && !it.endsWith("react"));
    write("all.ts", subpaths.map((it, i) => `export type * as entry${i} from "intake${it.slice(1)}";`).join("\n"));
    await run(dir, "npm", "install", "--no-audit", "-D", ...Object.entries(tools).map((tool) => tool.join("@")));
    await installed(dir, "tsc");
    expect(await run(dir, process.execPath, "load.js")).toBe(PRINTED);
  });

  test("with the oldest zod, a module, parse and a pipeline run from each bundler's output, and under jsdom", async () => {
    const programs = Object.entries(programsOn("./orders.schema.js"));
    const wanted = { ...tools, zod: peerDependencies.zod.slice(1), vite: "^8", webpack: "^5", jsdom: "^29" };
    const { esbuild, vitest } = devDependencies;
    const project = folderWith({
      "package.json": manifest({ devDependencies: { ...wanted, esbuild, vitest, intake: `file:${packed}` } }),
      "tsconfig.json": TSCONFIG,
      "orders.csv": SAMPLE,
      "build.js": BUILD,
    });
    const { dir, at, write } = project;
    await run(dir, "npm", "install", "--no-audit");
    expect(fs.realpathSync(at("node_modules/intake"))).toBe(at("node_modules/intake"));
    await installed(dir, "intake", "infer", "orders.csv", "-o", "orders.schema.ts");
    await installed(dir, "tsc");
    for (const [name, { text }] of programs) write(`${name}.js`, text);
    await run(dir, process.execPath, "build.js", ...programs.map(([name]) => name));

    for (const [name, { want }] of programs) {
      const script = `import("./node/${name}/out/main.js").then(() => outcome).then(console.log)`;
      expect(await printedBy(project, script), name).toEqual(want);
      for (const folder of ["whole", "split", "vite", "webpack"].map((bundler) => `${bundler}/${name}`)) {
        const page = await open({ at: (url) => at(folder + url), has: (url) => project.has(folder + url) });
        expect(JSON.parse(await page.evaluate(() => globalThis.outcome ?? "null")), folder).toEqual(want);
      }
    }

    const tests = programs.map(
      ([name, { want }]) => `test("${name}", async () => {
        await import("./${name}.js");
        expect(JSON.parse(await outcome)).toEqual(${JSON.stringify(want)});
      }, 60_000);`,
    );
    write("new.test.js", tests.join("\n"));
    write("old.test.js", [OLDER_JSDOM, ...tests].join("\n"));
    const printed = await installed(dir, "vitest", "run", "--globals", "--environment=jsdom", "--reporter=json");
    expect(JSON.parse(printed).numPassedTests).toBe(2 * programs.length);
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

  test("core and the connectors load a workbook into SQLite without the rest, and each other small package loads", async () => {
    const load = `import { fromFile, toFile } from "@intake/connectors";
      import { pipeline } from "@intake/core";
      import { z } from "zod";
      const Order = z.object({ orderId: z.int(), zip: z.string(), unitPrice: z.number() });
      await pipeline(fromFile("orders.csv")).validate(Order).to(toFile("orders.xlsx")).run();
      const { written } = await pipeline(fromFile("orders.xlsx")).validate(Order).to(toFile("shop.db", { table: "orders" })).run();
      console.log(written);`;
    const { dir, at, read } = folderWith({ "package.json": manifest({}), "orders.csv": ORDERS, "load.js": load });
    // This leaves out the step that builds.
    await run(root, "npm", "run", "--ignore-scripts", "tarballs", "--", "--pack-destination", at("tarballs"));
    const tarballs = fs.readdirSync(at("tarballs")).map((name) => `./tarballs/${name}`);
    await run(dir, "npm", "install", "--no-audit", ...tarballs.filter((it) => /-(?:core|connectors)-/.test(it)));
    expect(read("package-lock.json")).not.toMatch(/ts-morph|"pino"|prom-client/);
    // The checkout has built this driver already.
    fs.symlinkSync(fs.realpathSync(path.join(root, "node_modules/better-sqlite3")), at("node_modules/better-sqlite3"));
    expect(await run(dir, process.execPath, "load.js")).toBe("3\n");

    await run(dir, "npm", "install", "--no-audit", ...tarballs);
    const names = fs.readdirSync(path.join(root, "packages")).filter((name) => name !== "cli");
    await run(
      dir,
      process.execPath,
      "--input-type=module",
      "-e",
      names.map((it) => `import "@intake/${it}";`).join(""),
    );
  });
});
