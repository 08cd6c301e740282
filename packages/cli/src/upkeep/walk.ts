import path from "node:path";
import { intro, log, outro, select } from "@clack/prompts";
import { type Mark, marksOf, resolveMark } from "@intake/codegen/update";
import { IntakeError } from "@intake/core";
import { writeWhole } from "@intake/core/node";
import { counted, printable } from "@intake/core/wording";
import { importFrom } from "../infer/import-from.js";
import { describeEdit } from "./describe-edit.js";
import { readModule } from "./module-file.js";

type Answer = Mark["choices"][number] | "keep" | "skip";

/** The first answer is the one that edits no code, so that a stray Enter loosens nothing. */
function ask(file: string, { line, field, type, text, choices }: Mark, place: string): Promise<Answer | symbol> {
  const code = field ? `${field}: ${type?.replace(/\s*\n\s*/g, " ")}` : "";
  log.step(printable(`${place}  ${file}:${line}  ${code}`));
  return select<Answer>({
    message: printable(text),
    options: [
      { value: "keep", label: "Keep it as it is", hint: "removes the mark" },
      ...choices.map((choice) => ({ value: choice, label: printable(`${choice.label}: ${describeEdit(choice)}`) })),
      { value: "skip", label: "Decide later" },
    ],
  });
}

/** Saves an answer, and says whether the mark is gone. */
async function save(file: string, text: string, { line }: Mark, answer: Exclude<Answer, "skip">): Promise<boolean> {
  const options = { name: file, importFrom: importFrom(path.dirname(file)) };
  try {
    await writeWhole(file, resolveMark(text, line, answer === "keep" ? undefined : answer, options));
    return true;
  } catch (error) {
    if (!(error instanceof IntakeError) || error.code !== "module_not_followed") throw error;
    log.warn(printable(error.message));
    return false;
  }
}

/** Asks about each open mark in turn. Every answer is saved at once, so leaving early loses none. */
export async function walk(file: string): Promise<void> {
  intro(printable(`Review of ${file}`));
  let [settled, skipped] = [0, 0];
  for (;;) {
    const text = readModule(file);
    const marks = marksOf(text, file);
    const mark = marks[skipped];
    const answer = mark && (await ask(file, mark, `${settled + skipped + 1}/${settled + marks.length}`));
    if (!answer || typeof answer === "symbol") {
      outro(`Settled ${counted(settled, "mark")}. ${counted(marks.length, "is", "are")} still open.`);
      return;
    }
    if (readModule(file) !== text) log.warn("The module was edited meanwhile, so that answer was not saved.");
    else if (answer !== "skip" && (await save(file, text, mark, answer))) settled++;
    else skipped++;
  }
}
