import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { applyPatch, diffLines } from "diff";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cli, folderWith, root, start } from "../../../../test/support/index.js";

const csv = (header, make) => `${header}\n${Array.from({ length: 200 }, (_, i) => make(i)).join("\n")}\n`;
const day = (i) => `${String((i % 28) + 1).padStart(2, "0")}/03/2025`;
const FILES = {
  "old.csv": csv("Order ID,Status,Quantity,Price,Order Date", (i) => [
    i + 1,
    ["paid", "open"][i % 2],
    (i % 9) + 1,
    `${i}.50`,
    day(i),
  ]),
  "new.csv": csv("Order ID,Status,Qty,Price,Order Date,Weight", (i) => [
    i + 1,
    ["paid", "held"][i % 2],
    `${(i % 9) + 1}.5`,
    i === 7 ? "" : `${i}.50`,
    day(i),
    i,
  ]),
};
const SCHEMA = ["--schema", "orders.schema.ts"];
const UPDATE = ["infer", "new.csv", "-o", "orders.schema.ts", "--update"];

/** What a reviewer might do to a draft. Each edit must find its place. */
function reviewed(draft) {
  const edits = [
    [/^ *\/\/ (?:REVIEW| {2}- ).*\n/gm, ""],
    [/\borderId\b/g, "id"],
    [
      /price: z\.number\(\)/,
      '// Before tax.\n  price: z\n    .number()\n    .refine((n) => n >= 0, "No refunds here")',
    ],
    [/(export const Order = .*?)z\.enum\((\[.*?\])\)/s, "const STATUSES = $2 as const;\n\n$1z.enum(STATUSES)"],
    [/$/, "\nexport const total = (order: Order): number => order.price * order.quantity; // ours\n"],
    [/ {2}/g, "\t"],
    [/\n/g, "\r\n"],
  ];
  return edits.reduce((text, [pattern, next]) => {
    expect(text).toMatch(pattern);
    return text.replace(pattern, next);
  }, draft);
}

async function project() {
  const folder = folderWith({ ...FILES, "package.json": '{ "type": "module" }' });
  await folder.intake(["infer", "old.csv", "-o", "orders.schema.ts", "--name", "orders"]);
  folder.write("orders.schema.ts", reviewed(folder.read("orders.schema.ts")));
  return folder;
}

function compile(folder) {
  fs.mkdirSync(folder.at("node_modules"));
  fs.symlinkSync(root, folder.at("node_modules/intake"), "junction");
  for (const name of ["zod", "@types"])
    fs.symlinkSync(path.join(root, "node_modules", name), folder.at(`node_modules/${name}`), "junction");
  const flags = [
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--types",
    "node",
    "orders.schema.ts",
  ];
  return start(process.execPath, [path.join(root, "node_modules/typescript/bin/tsc"), ...flags], { cwd: folder.dir })
    .done;
}

describe("intake infer --update", () => {
  test("keeps every edit of a reviewer, compiles, and gives the old file the same values", async () => {
    const folder = await project();
    const before = folder.read("orders.schema.ts");
    const values = await folder.intake(["run", "old.csv", ...SCHEMA]);
    expect(values.code).toBe(0);

    const dry = await folder.intake([...UPDATE, "--dry-run"]);
    expect(folder.read("orders.schema.ts")).toBe(before);
    expect((await folder.intake(UPDATE)).code).toBe(0);
    const after = folder.read("orders.schema.ts");
    expect(applyPatch(before, dry.stdout)).toBe(after);

    const changed = diffLines(before, after).filter(({ removed }) => removed);
    expect(changed).toEqual([]);
    expect(after).toMatch(/\r\n\tweight: z\.int\(\)\.optional\(\),\r\n/);
    expect(after.match(/REVIEW/g)).toHaveLength(4);
    expect(await compile(folder)).toMatchObject({ code: 0, stdout: "" });
    expect(await folder.intake(["run", "old.csv", ...SCHEMA])).toMatchObject({ code: 0, stdout: values.stdout });

    expect((await folder.intake(UPDATE)).stderr).toMatch(/Nothing to change/);
    expect(folder.read("orders.schema.ts")).toBe(after);
  });

  test.each([
    [
      "cannot be followed",
      'import { z } from "zod";\nconst make = () => z.object({ status: z.string() });\nexport const Row = make();\n',
      /not written out/,
    ],
    [
      "is not UTF-8",
      Buffer.from(
        '// caf\xe9\nimport { z } from "zod";\nexport const Row = z.object({ status: z.string() });\n',
        "latin1",
      ),
      /not UTF-8/,
    ],
  ])("leaves a module that %s alone, with the reason", async (_, module, reason) => {
    const folder = folderWith({ ...FILES, "orders.schema.ts": module });
    expect(await folder.intake(UPDATE)).toMatchObject({ code: 2, stderr: expect.stringMatching(reason) });
    expect(fs.readFileSync(folder.at("orders.schema.ts"))).toEqual(Buffer.from(module));
  });
});

test("intake check explains drift from a file or stdin, serves CI, and writes nothing", async () => {
  const folder = await project();
  const files = folder.list();
  expect(await folder.intake(["check", "old.csv", ...SCHEMA])).toMatchObject({ code: 0, stdout: "" });

  const told = await folder.intake(["check", "old.csv", "new.csv", ...SCHEMA]);
  expect(told.code).toBe(1);
  expect(told.stderr).toMatch(/Status has 1 new value, "held"\. 100 cells are refused: "held" \(new\.csv:3\)/);

  const json = await folder.intake(["check", "-", ...SCHEMA, "--json"], { input: FILES["new.csv"] });
  const { ok, drift, failure } = JSON.parse(json.stdout);
  expect([json.code, ok, failure.code]).toEqual([1, false, "missing_column"]);
  expect(drift.map(({ column, kind }) => `${column} ${kind}`)).toEqual([
    "Status new_values",
    "Quantity renamed",
    "Quantity type",
    "Price empty",
    "Weight added",
  ]);

  expect((await folder.intake(["check", "absent.csv", ...SCHEMA])).code).toBe(2);
  expect(folder.list()).toEqual(files);
});

test("intake check does not load ts-morph, and an update does", async () => {
  const hook =
    'export const resolve = (name, context, next) => (name === "ts-morph" && process._rawDebug("[ts-morph]"), next(name, context));';
  const folder = await project();
  folder.write("hook.mjs", hook);
  folder.write("spy.mjs", 'import { register } from "node:module";\nregister("./hook.mjs", import.meta.url);\n');
  const env = { NODE_OPTIONS: "--import ./spy.mjs" };
  expect((await folder.intake(["check", "new.csv", ...SCHEMA], { env })).stderr).not.toContain("[ts-morph]");
  expect((await folder.intake(UPDATE, { env })).stderr).toContain("[ts-morph]");
});

const hasPython = spawnSync("python3", ["-c", "import pty"]).status === 0;
const IN_PTY = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
const [DOWN, UP, ENTER, CTRL_C] = ["\x1b[B", "\x1b[A", "\r", "\x03"];

/** Starts `intake review` on a real pseudo-terminal. `answer` waits for a question, and then presses keys. */
function onTerminal({ dir }) {
  const command = [
    "sh",
    "-c",
    'stty cols 200 rows 40; exec "$@"',
    "sh",
    process.execPath,
    cli,
    "review",
    "orders.schema.ts",
  ];
  const { child, output, done } = start("python3", ["-c", IN_PTY, ...command], { cwd: dir, input: null });
  onTestFinished(() => child.kill());
  const answer = async (question, ...keys) => {
    await vi.waitFor(() => expect(stripVTControlCharacters(output.stdout)).toMatch(question), 60_000);
    child.stdin.write(keys.join(""));
  };
  return { answer, done };
}

describe("intake review", () => {
  test("lists the marks where there is no terminal, and exits 1 while any is open", async () => {
    const folder = await project();
    expect(await folder.intake(["review", "orders.schema.ts"])).toMatchObject({ code: 0, stdout: "" });
    await folder.intake(UPDATE);
    const { code, stdout } = await folder.intake(["review", "orders.schema.ts"]);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^orders\.schema\.ts:\d+: status: in new\.csv, "Status" has 1 new value.*\n {2}- If they belong: add "held"\n/,
    );
  });

  test.skipIf(!hasPython && !process.env.CI)("makes the chosen edits on a terminal (needs python3)", async () => {
    const folder = await project();
    await folder.intake(UPDATE);

    const first = onTerminal(folder);
    await first.answer(/1\/4.*"held" \(line 3\).*Decide later/s, DOWN, ENTER);
    await first.answer(/2\/4.*renamed to "Qty".*Decide later/s, UP, ENTER);
    await first.answer(/3\/4.*integer to number.*Decide later/s, CTRL_C);
    expect((await first.done).code).toBe(1);
    expect(folder.read("orders.schema.ts")).toContain('const STATUSES = ["open", "paid", "held"] as const;');

    const second = onTerminal(folder);
    await second.answer(/1\/3.*renamed to "Qty".*Decide later/s, DOWN, ENTER);
    await second.answer(/2\/3.*integer to number.*Decide later/s, DOWN, ENTER);
    await second.answer(/3\/3.*newly empty.*Decide later/s, ENTER);
    expect((await second.done).code).toBe(0);

    const { stdout } = await folder.intake(["run", "new.csv", ...SCHEMA]);
    const rows = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(rows).toHaveLength(199);
    expect(rows[1]).toEqual({ id: 2, status: "held", quantity: 2.5, price: 1.5, orderDate: "2025-03-02", weight: 1 });
    expect(await compile(folder)).toMatchObject({ code: 0, stdout: "" });
    expect((await folder.intake(UPDATE)).stderr).toMatch(/Nothing to change/);
  });
});
