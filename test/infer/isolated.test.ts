import fs from "node:fs";
import path from "node:path";
import { marksOf, resolveMark, withWrittenTypes } from "@intake/codegen/update";
import { expect, test } from "vitest";
import { updated } from "../../packages/codegen/src/update/testing/modules.js";
import { folderWith, root, start } from "../support/index.js";
import { draftOf, times } from "./drafts.js";

const STRICT = { strict: true, exactOptionalPropertyTypes: true, verbatimModuleSyntax: true };
const BASE = { ...STRICT, module: "nodenext", target: "es2023", types: [], skipLibCheck: true, noEmit: true };

/** A project whose tsconfig.json has `isolatedDeclarations` from a package that it extends. */
function project(files) {
  const folder = folderWith({
    ...files,
    "package.json": '{ "type": "module" }',
    "tsconfig.json": '{ /* shared */ "extends": "house-rules/base.json", }',
    "node_modules/house-rules/base.json": JSON.stringify({
      compilerOptions: { ...BASE, declaration: true, isolatedDeclarations: true },
    }),
  });
  fs.symlinkSync(root, folder.at("node_modules/intake"), "junction");
  fs.symlinkSync(path.join(root, "node_modules/zod"), folder.at("node_modules/zod"), "junction");
  const tsc = [path.join(root, "node_modules/typescript/bin/tsc"), "--pretty", "false"];
  return { ...folder, complaints: async () => (await start(process.execPath, tsc, { cwd: folder.dir }).done).stdout };
}

/** A module that also proves its written type to be the one that zod infers. */
function proved(text) {
  const [, name, fields] = /^export const (\w+): z\.ZodObject<[\s\S]*?= (z\.object\([\s\S]*?^\}\));/m.exec(text);
  const both = `const there = (row: ${name}): z.infer<typeof own> => row, back = (row: z.infer<typeof own>): ${name} => row;`;
  return `${text}const own = ${fields};\n${both}\nvoid [there, back];\n`;
}

const status = (i) => ["paid", "open"][i % 2];
const ORDERS = `id,Status,Sent,Net,2024 "plan"\n${times(60, (i) => `${i + 1},${status(i)},0${(i % 9) + 1}/02/2025,${i}.5,${i % 2 ? "x" : ""}\n`).join("")}`;
const LATER = `id,Status,Sent,Net,2024 "plan",Fee\n${times(9, (i) => `${i}.5,${i ? "held" : ""},01/02/2025,low,x,$0.12345678901234567${i}\n`).join("")}`;
const event = (more) =>
  `${JSON.stringify({ id: 1, at: { city: "Bonn", ...more }, tags: ["a", 1], items: [{ n: 1, ...more }] })}\n`;

test("the command drafts for the project's tsconfig, and the module runs and keeps its types", async () => {
  const contract = {
    properties: { a: { enum: [1, 2], default: 1 }, b: { type: "object" }, c: { type: ["string", "null"] }, d: {} },
  };
  const folder = project({
    "tables.csv": ORDERS,
    "keys.jsonl": event(),
    "contract.json": JSON.stringify({ type: "object", ...contract }),
    "loose/tsconfig.json": "{ broken",
    "solution/tsconfig.json": '{ "files": [], "references": [{ "path": "../tsconfig.json" }] }',
    "use.ts": `import { parse } from "intake";
      import { z } from "zod";
      import { Table, tables } from "./src/one.js";
      const { rows } = await parse("", tables, { headers: { net: "Total" } });
      rows[0].net.toFixed();
      (await parse("", Table.extend({ more: z.int() }))).rows[0].status satisfies "paid" | "open";
      // @ts-expect-error
      await parse("", tables, { headers: { nett: "Total" } });`,
  });
  fs.mkdirSync(folder.at("src"));
  await folder.intake(["infer", "tables.csv", "-o", "src/one.ts"]);
  const set = await folder.intake(["infer", "tables.csv", "keys.jsonl", "-o", "solution/set.ts"]);
  await folder.intake(["infer", "--from", "contract.json", "-o", "src/contract.ts"]);
  folder.write("src/contract.ts", proved(folder.read("src/contract.ts")));
  expect(set.stderr).toContain("Drafted 2 Tables");
  expect(await folder.complaints()).toBe("");
  expect(await folder.intake(["run", "tables.csv", "-s", "src/one.ts", "-o", "out.jsonl"])).toMatchObject({ code: 0 });

  await folder.intake(["infer", "tables.csv", "-o", "loose/plain.ts"]);
  expect(await folder.complaints()).toMatch(/^loose\/plain\.ts.*isolatedDeclarations/);
});

test("it compiles after an update, and after each answer to each REVIEW", async () => {
  const orders = withWrittenTypes(await draftOf(ORDERS));
  const events = withWrittenTypes(await draftOf(event(), "events.jsonl"));
  const updates = [await updated(orders, LATER), await updated(events, event({ floor: 2 }) + event({ city: null }))];
  const answers = updates.flatMap((text) =>
    marksOf(text).flatMap(({ line, choices }) => choices.map((choice) => resolveMark(text, line, choice))),
  );
  expect(updates[0]).toContain("fee?: string | undefined;");
  expect(updates[1]).toContain("floor?: number | undefined;");
  expect(answers.length).toBeGreaterThan(6);
  const all = [orders, events, ...updates, ...answers];
  expect(await project(Object.fromEntries(all.map((it, i) => [`${i}.ts`, proved(it)]))).complaints()).toBe("");
});

test("a type that only the compiler knows stays as it was written, and a new Table gets one", async () => {
  const module = `import { z } from "zod";

export interface Item {
  id: number;
  tags: string[]; // split
}
export const Item: z.ZodType<Item, { [key in keyof Item]: unknown }> = z.object({
  id: z.int(),
  tags: z.string().transform((text) => text.split("|")),
});
`;
  const text = await updated(module, "id,tags,Sent On\n1,a|b,25.03.2025\n2,,26.03.2025\n");
  const [{ line, choices }] = marksOf(text);
  const answered = resolveMark(text, line, choices[0]);
  expect(answered).toContain("  tags: string[] | null; // split\n  sentOn?: string | undefined;\n");
  expect(await project({ "a.ts": text, "b.ts": answered }).complaints()).toBe("");
});

test("a sender's draft compiles there too", async () => {
  const folder = project({ "orders.csv": ORDERS, "acme.csv": 'id,Statut,Sent,Net,2024 "plan"\n1,payé,a,2.5,x\n' });
  await folder.intake(["infer", "orders.csv", "-o", "order.ts"]);
  await folder.intake(["infer", "acme.csv", "--as", "order.ts", "-o", "acme.ts"]);
  expect(folder.read("acme.ts")).toContain('payé: "paid"');
  expect(await folder.complaints()).toBe("");
});
