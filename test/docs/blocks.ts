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

/** The calls with arguments that stand in a page's sentences and tables, but for signatures and those that are cut short. */
export function callsOf(markdown: string): { line: number; name: string; text: string }[] {
  const prose = markdown.replace(FENCED, (block) => block.replace(/[^\n]/g, ""));
  return [...prose.matchAll(/`((\w+)\((?![^`]*\.\.\.)[^`?…]+\))`/g)].map(({ index, 1: text, 2: name }) => ({
    line: prose.slice(0, index).split("\n").length,
    name,
    text,
  }));
}
