import { printable } from "@intake/core/wording";

/** Markup that is safe to write into a page. All other content is escaped on its way in. */
export class Html {
  constructor(readonly markup: string) {}
}

/** What a template can hold. Nothing is written for `false` or `undefined`, so `a && html` is a condition. */
export type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(markupOf).join("");
  return String(content).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A template whose values stay text, between tags or in a quoted attribute. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, i) => part.replace(/\n\s*/g, "\n") + markupOf(contents[i])).join(""));
}

/** Text from a file. Its control characters are made visible, and its direction does not move the words around it. */
export function fileText(text: string): Html {
  return html`<bdi>${printable(text.replace(/\r\n?|\n/g, "↵").replaceAll("\t", "⇥"))}</bdi>`;
}

/** A sentence that quotes a file. Each value stands apart, or right-to-left ones would swap places with each other. */
export function sentence(text: string): Html {
  const pieces = text.split(/"((?:[^"\\]|\\.)*)"/);
  return html`${pieces.map((piece, i) => (i % 2 === 1 ? html`"${fileText(piece)}"` : printable(piece)))}`;
}
