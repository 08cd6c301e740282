import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/index.js";

const prose = (file: string): string => fs.readFileSync(file, "utf8").replace(/^(`{3,})[\s\S]*?^\1$/gm, "");

/** The anchors that GitHub makes of a page's headings. */
const anchorsOf = (file: string): string[] =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const pages = [".", "docs", "examples"].flatMap((folder) =>
  fs
    .readdirSync(path.join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => path.join(folder, name)),
);

test.each(pages)("the links of %s lead somewhere", (page) => {
  const file = path.join(root, page);
  const links = [...prose(file).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [relative, anchor] = link.split("#");
    const target = relative ? path.resolve(path.dirname(file), relative) : file;
    return !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
