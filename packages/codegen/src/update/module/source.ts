import { IntakeError } from "@intake/core";
import { ts } from "ts-morph";

/** A name that a module takes from another. `name` is `*` for the whole module. */
interface Import {
  from: string;
  name: string;
}

/** A replacement of some of a module's text. Every edit is a list of these, so all other bytes stay as they are. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
export const replacement = (node: ts.Node, text: string): Splice => ({ start: node.getStart(), end: node.end, text });

/** Applies splices that do not overlap. Those at one place keep their order. */
export function spliced(text: string, splices: readonly Splice[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    parts.push(text.slice(done, splice.start), splice.text);
    done = splice.end;
  }
  return parts.join("") + text.slice(done);
}

const parse = (text: string): ts.SourceFile => ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);

/** The parser keeps its errors on the file. The public way to them builds a whole program. */
const firstError = (file: ts.SourceFile): ts.DiagnosticWithLocation | undefined =>
  (file as ts.SourceFile & { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics[0];

/** Some code as one expression, if that is what it is. */
export function parseExpression(code: string): ts.Expression | undefined {
  const file = parse(code);
  const [only, ...others] = file.statements;
  return only && ts.isExpressionStatement(only) && others.length === 0 && !firstError(file)
    ? only.expression
    : undefined;
}

/** An expression without the brackets and type assertions around it. */
export function bare(node: ts.Expression): ts.Expression {
  const wraps =
    ts.isParenthesizedExpression(node) ||
    ts.isAsExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node);
  return wraps ? bare(node.expression) : node;
}

/** A node and all that is inside it, in the order of the text. */
export function descendants(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

/** A module's text and syntax, with its top-level names and its habits of layout. None of it is run. */
export class ModuleSource {
  readonly file: ts.SourceFile;
  readonly constants = new Map<string, ts.Expression>();
  readonly imports = new Map<string, Import>();
  readonly newline: string;
  /** One level of indentation. */
  readonly tab: string;

  constructor(
    readonly text: string,
    /** The name in messages. */
    readonly name: string,
  ) {
    this.file = parse(text);
    const error = firstError(this.file);
    if (error) throw this.refusal(error.start, ts.flattenDiagnosticMessageText(error.messageText, " "));
    this.newline = /\r?\n/.exec(text)?.[0] ?? "\n";
    this.tab = /^(\t| {2,})[^\s*]/m.exec(text)?.[1] ?? "  ";
    for (const statement of this.file.statements) {
      if (ts.isImportDeclaration(statement)) this.noteImport(statement);
      if (!ts.isVariableStatement(statement)) continue;
      for (const { name, initializer } of statement.declarationList.declarations) {
        if (ts.isIdentifier(name) && initializer) this.constants.set(name.text, initializer);
      }
    }
  }

  private noteImport({ importClause, moduleSpecifier }: ts.ImportDeclaration): void {
    if (!importClause || ts.isTypeOnlyImportDeclaration(importClause)) return;
    const from = (moduleSpecifier as ts.StringLiteral).text;
    const { name, namedBindings } = importClause;
    if (name) this.imports.set(name.text, { from, name: "default" });
    if (!namedBindings) return;
    if (ts.isNamespaceImport(namedBindings)) this.imports.set(namedBindings.name.text, { from, name: "*" });
    else
      for (const it of namedBindings.elements)
        this.imports.set(it.name.text, { from, name: (it.propertyName ?? it.name).text });
  }

  /** What an expression stands for, through any number of the module's constants. */
  resolve(node: ts.Expression): ts.Expression {
    const inner = bare(node);
    const value = ts.isIdentifier(inner) ? this.constants.get(inner.text) : undefined;
    // A constant is defined before its use, which also rules out a circle.
    return value && value.end <= inner.pos ? this.resolve(value) : inner;
  }

  /** The name that a function has where it comes from: `object` for `z.object`, and for `object as shape`. */
  calleeOf({ expression }: ts.CallExpression): string | undefined {
    if (ts.isIdentifier(expression)) return this.imports.get(expression.text)?.name;
    return ts.isPropertyAccessExpression(expression) ? expression.name.text : undefined;
  }

  /** The line of a place, from 1. */
  lineOf(at: number): number {
    return this.file.getLineAndCharacterOfPosition(at).line + 1;
  }

  lineStart(at: number): number {
    return at === 0 ? 0 : this.text.lastIndexOf("\n", at - 1) + 1;
  }

  startsLine(at: number): boolean {
    return this.text.slice(this.lineStart(at), at).trim() === "";
  }

  /** The indentation of the line that a place is on. */
  indentAt(at: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(at), at))?.[0] ?? "";
  }

  statementOf(node: ts.Node): ts.Node {
    return node.parent === this.file ? node : this.statementOf(node.parent);
  }

  /** The text after some edits. It is parsed once more, so that an edit can never leave a module broken. */
  edited(splices: readonly Splice[]): string {
    const text = spliced(this.text, splices);
    if (firstError(parse(text))) throw this.refusal(undefined, "The edit does not fit the way that it is written.");
    return text;
  }

  /** The error for a module that must be left alone. */
  refusal(at: number | undefined, reason: string): IntakeError {
    const place = at === undefined ? this.name : `${this.name}:${this.lineOf(at)}`;
    return new IntakeError("module_not_followed", `${place}: ${reason} The module was left as it is.`);
  }
}
