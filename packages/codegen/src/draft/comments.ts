import { printable } from "@intake/core/wording";

const COMMENT_WIDTH = 100;

/**
 * Breaks a comment into lines. A quoted cell is never broken, and no line begins with a dash, so that nothing from a
 * file can pass for a REVIEW's choice.
 */
export function wrap(text: string): string[] {
  const lines: string[] = [];
  for (const [word] of text.matchAll(/(?:"(?:[^"\\]|\\.)*"|\S)+/g)) {
    const last = lines.at(-1);
    if (last === undefined || (last.length + word.length >= COMMENT_WIDTH && !word.startsWith("-"))) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

/** A doc comment that no text can close early. */
export function docLines(text: string): string[] {
  const lines = wrap(printable(text).replaceAll("*/", "*\\/"));
  return lines.length === 1 ? [`/** ${lines[0]} */`] : ["/**", ...lines.map((line) => ` * ${line}`), " */"];
}
