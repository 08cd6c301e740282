// A list at the end of a module of what updates have asked. It is why a REVIEW that was answered or deleted stays away.
import { stringLiteral } from "../draft/literal.js";
import type { Drift } from "./drift/types.js";
import { insertion, type ModuleSource, type Splice } from "./module/source.js";

const TITLE = "// `intake infer --update` asks about each of these only once. Delete a line to be asked again.";
const BULLET = "//   ";

/** What a drift asks, in words that stay the same from file to file. */
export function questionsOf({ column, kind, header, rule, values = [], choices }: Drift): string[] {
  const [first] = choices;
  const edit = [first?.zod, ...Object.values(first?.options ?? {})].find((it) => typeof it === "string");
  const details =
    kind === "type" || kind === "spelling" ? [edit] : values.length > 0 ? values : [kind === "renamed" ? header : rule];
  return details.map((detail) => `${stringLiteral(column)}: ${kind}${detail ? ` ${stringLiteral(detail)}` : ""}`);
}

/** The questions that a module lists, and where its list ends. */
export function raisedIn({ text }: ModuleSource): { questions: Set<string>; end?: number } {
  const questions = new Set<string>();
  const title = text.lastIndexOf(TITLE);
  if (title < 0) return { questions };
  const line = /\r?\n\/\/ +(["'].*)/y;
  let end = title + TITLE.length;
  line.lastIndex = end;
  for (let found = line.exec(text); found; found = line.exec(text)) {
    questions.add(found[1].trimEnd());
    end = line.lastIndex;
  }
  return { questions, end };
}

/** Adds questions to the list, and starts the list where there is none. */
export function raise(source: ModuleSource, questions: readonly string[]): Splice[] {
  if (questions.length === 0) return [];
  const { text, newline } = source;
  const lines = questions.map((question) => newline + BULLET + question).join("");
  const { end } = raisedIn(source);
  if (end !== undefined) return [insertion(end, lines)];
  return [insertion(text.length, `${text.endsWith("\n") ? "" : newline}${newline}${TITLE}${lines}${newline}`)];
}
