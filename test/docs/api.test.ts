import fs from "node:fs";
import path from "node:path";
import { Node, Project } from "ts-morph";
import { expect, test } from "vitest";
import { root } from "../support/index.js";

const { exports } = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));
const project = new Project({ tsConfigFilePath: path.join(root, "tsconfig.json"), skipAddingFilesFromTsConfig: true });

/** The names that an entry point of the umbrella exports, each with its declarations. */
function exportsOf(subpath: string) {
  const source = exports[subpath].types.replace("dist/modules/", "").replace(".d.ts", ".ts");
  return [...project.addSourceFileAtPath(path.join(root, source)).getExportedDeclarations()];
}

function hasDocComment(declaration: Node): boolean {
  const statement = Node.isVariableDeclaration(declaration) ? declaration.getVariableStatement() : declaration;
  return Node.isJSDocable(statement) && statement.getJsDocs().length > 0;
}

test("api.md has every name that intake exports", () => {
  const page = fs.readFileSync(path.join(root, "docs/reference/api.md"), "utf8");
  const names = exportsOf(".").map(([name]) => name);
  expect(names).toContain("pipeline");
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(<]`).test(page))).toEqual([]);
});

test("every public name has a doc comment", () => {
  const bare = Object.keys(exports)
    .filter((subpath) => exports[subpath].types)
    .flatMap((subpath) => exportsOf(subpath).map(([name, declarations]) => ({ subpath, name, declarations })))
    .filter(({ declarations }) => !declarations.some(hasDocComment));
  expect(bare.map(({ subpath, name }) => `${subpath} ${name}`)).toEqual([]);
});
