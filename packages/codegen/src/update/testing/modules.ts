import * as core from "@intake/core";
import { isTable } from "@intake/core/binding";
import { ts } from "ts-morph";
import * as zod from "zod";
import { checkDrift } from "../drift/index.js";
import { updateModule } from "../index.js";

export const IMPORTS = 'import { defineTable } from "intake";\nimport { z } from "zod";\n\n';

/** Runs a module's text, and gives its Table or else its last export. */
export function tableIn(text, modules = {}) {
  const { outputText } = ts.transpileModule(text, { compilerOptions: { module: "commonjs", target: "es2022" } });
  const exports = {};
  new Function("exports", "require", outputText)(exports, (name) => ({ intake: core, zod, ...modules })[name]);
  return Object.values(exports).find(isTable) ?? Object.values(exports).at(-1);
}

export const fileOf = (text, name = text.startsWith("{") ? "new.jsonl" : "new.csv") =>
  core.fromFile(Buffer.from(text), { name });

export async function updated(text, data, modules?, name?) {
  const table = tableIn(text, modules);
  return updateModule(text, table, await checkDrift(fileOf(data, name), table)).text;
}

export async function rowsOf(text, data) {
  const rows = core.toArray();
  await core.pipeline(fileOf(data)).validate(tableIn(text)).to(rows).run();
  return rows.rows;
}

/** Whether every character of one text is still in another, in order. */
export function onlyGrew(before, after) {
  let kept = 0;
  for (let i = 0; i < after.length; i++) if (after[i] === before[kept]) kept++;
  return kept === before.length;
}
