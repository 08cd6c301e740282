import { ts } from "ts-morph";
import { stringLiteral } from "../../draft/literal.js";
import { insertion, type ModuleSource, type Splice } from "./source.js";
import { styled } from "./style.js";

/** What a module calls one of Intake's functions, and the import that gives it where the module has none. */
export function importOf(source: ModuleSource, wanted: string, from = "intake"): [name: string, splices: Splice[]] {
  const known = [...source.imports].find(([, { name }]) => name === wanted);
  if (known) return [known[0], []];
  if (source.constants.has(wanted) || source.imports.has(wanted))
    throw source.refusal(undefined, `The edit needs Intake's ${wanted}, and the module has one of its own.`);
  const imports = source.file.statements.filter(ts.isImportDeclaration);
  const sibling = imports
    .flatMap(({ importClause }) => importClause?.namedBindings ?? [])
    .flatMap((names) => (ts.isNamedImports(names) ? [...names.elements] : []))
    .find(({ name }) => name.text === "defineTable");
  if (sibling) return [wanted, [insertion(sibling.getStart(), `${wanted}, `)]];
  const first = imports[0] ?? source.file.statements[0];
  const end = first.getText().endsWith(";") ? ";" : "";
  const line = `import { ${wanted} } from ${styled(source, stringLiteral(from))}${end}${source.newline}`;
  return [wanted, [insertion(first.getStart(), line)]];
}
