import { printable } from "@intake/core/wording";
import { type Content, type Html, html } from "../page/html.js";

const COMMENT = /^\s*(?:\/\/|\/?\*)/;
const REVIEW = /^\s*\/\/(?: REVIEW| {3})/;

/** Each string stands apart, or a list of right-to-left ones would be shown in reverse with its quotes astray. */
function withStrings(line: string): Content {
  const pieces = printable(line).split(/("(?:[^"\\]|\\.)*")/);
  return pieces.map((piece, i) => (i % 2 === 1 ? html`<bdi dir="ltr">${piece}</bdi>` : piece));
}

/** Lines of a draft, with its comments dimmed and its REVIEW marks picked out. */
export function codeBlock(lines: readonly string[]): Html {
  const marked = lines.map((line, i) => {
    const kind = REVIEW.test(line) ? "review" : COMMENT.test(line) && "comment";
    return [i > 0 && "\n", html`<span class="${kind || "code"}">${withStrings(line)}</span>`];
  });
  return html`<pre><code>${marked}</code></pre>`;
}

/** A field's lines without their indent and comments, which say what the rest of its card does. */
export function bareField(lines: readonly string[]): string[] {
  return lines.filter((line) => !COMMENT.test(line)).map((line) => line.replace(/^ {2}/, ""));
}
