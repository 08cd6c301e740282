import { draftModule } from "@intake/codegen";
import { marksOf, resolveMark } from "@intake/codegen/update";
import { fromFile } from "@intake/connectors";
import { pipeline, toArray } from "@intake/core";
import { profile } from "@intake/profiler";
import { tableIn } from "../../packages/codegen/src/update/testing/modules.js";

export { columnFile, times } from "../../packages/profiler/src/testing/samples.js";

export const fileOf = (text, name = "sample.csv") => fromFile(Buffer.from(text), { name });

export const draftOf = async (text, name?) => draftModule(await profile(fileOf(text, name))).text;

/** The rows that a module loads from a file, and the lines that it rejects. */
export async function load(module, text, name?) {
  const [rows, rejected] = [[], []];
  await pipeline(fileOf(text, name))
    .validate(tableIn(module))
    .to(toArray(rows))
    .run({ quarantine: toArray(rejected), maxInvalid: "100%" });
  return { rows, rejected: rejected.map(({ _line }) => _line) };
}

/** The module after each answer to its one REVIEW that matches. */
export function answersTo(module, pattern) {
  const marks = marksOf(module).filter(({ text }) => pattern.test(text));
  if (marks.length !== 1) throw new Error(`${marks.length} marks match ${pattern} in:\n${module}`);
  return marks[0].choices.map((choice) => resolveMark(module, marks[0].line, choice));
}
