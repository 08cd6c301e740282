// Reads doc comments and types from the source, for the pages of the reference that are made from them.
import path from "node:path";
import { Node, Project } from "ts-morph";

const root = path.join(import.meta.dirname, "../../..");
const project = new Project({ tsConfigFilePath: path.join(root, "tsconfig.json"), skipAddingFilesFromTsConfig: true });

/** A source file, by its path from the root. */
export const sourceFile = (file) => project.addSourceFileAtPath(path.join(root, file));

const commentsOf = (node) =>
  (Node.isVariableDeclaration(node) ? node.getVariableStatement() : node).compilerNode.jsDoc ?? [];

export const isInternal = (node) => commentsOf(node).some((it) => it.getText().includes("@internal"));

/** A declaration's doc comment, on one line. A sentence that points into the manual is left out, since this is the manual. */
export const docOf = (node) =>
  commentsOf(node)
    .map(({ comment }) => comment ?? "")
    .join(" ")
    .replace(/\s+/g, " ")
    .replace(/ docs\/[\w/-]+\.md [^.]*\./g, "");

/** The public members of an interface, those that it inherits included. */
export function membersOf(declaration) {
  return declaration
    .getType()
    .getProperties()
    .map((symbol) => ({
      name: symbol.getName(),
      node: symbol.getDeclarations()[0],
      type: symbol.getTypeAtLocation(declaration),
      optional: symbol.isOptional(),
    }))
    .filter(({ node }) => !isInternal(node));
}

function formsOf(type) {
  if (type.isUndefined()) return [];
  if (type.isBoolean()) return ["boolean"];
  if (type.isUnion()) {
    const forms = new Set(type.getUnionTypes().flatMap(formsOf));
    return [...forms].filter((form) => !(forms.has("string") && form.startsWith('"')));
  }
  if (type.isLiteral() || type.isBooleanLiteral() || type.isNull() || type.isUnknown()) return [type.getText()];
  if (type.isTemplateLiteral()) return ["string"];
  if (type.isString() || type.isNumber() || type.isBigInt()) return [type.getText()];
  if (type.isTuple()) return [`[${type.getTupleElements().map(typeText).join(", ")}]`];
  if (type.isArray() || type.isReadonlyArray()) {
    const forms = formsOf(type.getTypeArguments()[0]);
    return [forms.length > 1 ? `(${forms.join(" | ")})[]` : `${forms[0]}[]`];
  }
  if (type.getCallSignatures().length > 0) return ["function"];
  if (type.isIntersection()) return [type.getIntersectionTypes().some((it) => it.isString()) ? "string" : "object"];
  if (type.isTypeParameter()) return type.getConstraint() ? formsOf(type.getConstraint()) : ["unknown"];
  // What else waits on a type parameter is the key of some field.
  if (!type.isObject()) return ["string"];
  const name = type.getSymbol()?.getName() ?? "__type";
  return [name === "__type" ? "object" : name.replace(/^\$/, "")];
}

/** A type as a reader needs it: choices are spelt out, and callbacks and shapes are only named. */
export const typeText = (type) => formsOf(type).join(" | ").replace("false | true", "boolean");

const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

/** The anchor that GitHub gives a heading of plain words. */
export const anchorOf = (heading) => `#${heading.toLowerCase().replaceAll(" ", "-")}`;

export const table = (headings, rows) => [headings, headings.map(() => "---"), ...rows].map(row).join("\n");

export const markdown = (script, parts) =>
  `${[`<!-- Made from the doc comments by scripts/reference/${script}. Edit those, and run node scripts/reference.mjs. -->`, ...parts].filter(Boolean).join("\n\n")}\n`;
