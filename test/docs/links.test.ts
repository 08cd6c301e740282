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

/** A page's links within the project, each with the file that it names. */
function linksOf(page: string): { link: string; target: string; anchor?: string }[] {
  const file = path.join(root, page);
  return [...prose(file).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => {
    const [relative, anchor] = link.split("#");
    return { link, anchor, target: relative ? path.resolve(path.dirname(file), relative) : file };
  });
}

const pages = [".", "docs", "docs/reference", "examples", "examples/web"].flatMap((folder) =>
  fs
    .readdirSync(path.join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => path.join(folder, name)),
);

test.each(pages)("the links of %s lead somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

/** npm packs these three, whatever `files` says. */
const ALWAYS_PACKED = ["README.md", "LICENSE", "package.json"];
const packed = [...JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8")).files, ...ALWAYS_PACKED];
const isPacked = (file: string): boolean =>
  packed.some((entry) => `${path.resolve(root, file)}${path.sep}`.startsWith(`${path.join(root, entry)}${path.sep}`));

test.each(pages.filter(isPacked))("the links of %s stay inside the installed package", (page) => {
  const outside = linksOf(page).filter(({ target }) => !isPacked(target));
  expect(outside.map(({ link }) => link)).toEqual([]);
});
