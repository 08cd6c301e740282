/** A fenced block of a Markdown page. */
export interface Block {
  /** The line of its opening fence. */
  line: number;
  language: string;
  /** The file that it stands for, from `title="…"`. */
  title: string | undefined;
  /** The other words after the language. */
  marks: string[];
  text: string;
}

const FENCED = /^( *)(`{3,})(\S*)(.*)\n([\s\S]*?)^\1\2$/gm;
const TITLE = /title="([^"]+)"/;

export function blocksOf(markdown: string): Block[] {
  return [...markdown.matchAll(FENCED)].map(({ index, 1: indent, 3: language, 4: info, 5: body }) => ({
    line: markdown.slice(0, index).split("\n").length,
    language,
    title: TITLE.exec(info)?.[1],
    marks: info.replace(TITLE, "").split(" ").filter(Boolean),
    text: body.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
}
