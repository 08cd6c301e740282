import { type Mark, marksOf } from "@intake/codegen/update";
import { counted, printable } from "@intake/core/wording";
import { EXIT } from "../terminal/exit.js";
import { say } from "../terminal/say.js";
import { describeEdit } from "./describe-edit.js";
import { readModule } from "./module-file.js";

function list(file: string, marks: readonly Mark[]): void {
  const lines = marks.flatMap(({ line, field, text, choices }) => [
    `${file}:${line}: ${field ? `${field}: ` : ""}${text}`,
    ...choices.map((choice) => `  - ${choice.label}: ${describeEdit(choice)}`),
  ]);
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
  if (marks.length === 0) say(`No REVIEW is open in ${file}.`, "green");
  else
    say(
      `${counted(marks.length, "mark is", "marks are")} open. Run intake review on a terminal, or edit ${file}.`,
      "yellow",
    );
}

/** `intake review`. */
export async function review(file: string, flags: { list?: boolean }): Promise<void> {
  const open = (): Mark[] => marksOf(readModule(file), file);
  const interactive = process.stdin.isTTY && process.stdout.isTTY && !flags.list;
  let marks = open();
  if (interactive && marks.length > 0) {
    await (await import("./walk.js")).walk(file);
    marks = open();
  } else list(file, marks);
  process.exitCode = marks.length > 0 ? EXIT.rejected : EXIT.ok;
}
