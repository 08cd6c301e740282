import { ts } from "ts-morph";
import { descendants, type ModuleSource, replacement, type Splice, spliced } from "./source.js";

/** What the module calls zod. */
export function zodName(source: ModuleSource): string | undefined {
  const isZod = ([, { from, name }]: [string, { from: string; name: string }]): boolean =>
    /^zod(?:\/v4)?$/.test(from) && ["z", "*", "default"].includes(name);
  return [...source.imports].find(isZod)?.[0];
}

function usesSingleQuotes({ file }: ModuleSource): boolean {
  return !!file.statements.find(ts.isImportDeclaration)?.moduleSpecifier.getText().startsWith("'");
}

/** New code with the module's name for zod and its quotes. `around` makes an expression of code that is only a part of one. */
export function styled(source: ModuleSource, code: string, [before, after] = ["(", ")"]): string {
  const [zod, single] = [zodName(source) ?? "z", usesSingleQuotes(source)];
  if (zod === "z" && !single) return code;
  const whole = before + code + after;
  const file = ts.createSourceFile("code.ts", whole, ts.ScriptTarget.Latest, true);
  const splices = descendants(file).flatMap((node): Splice[] => {
    if (ts.isPropertyAccessExpression(node) && node.expression.getText() === "z")
      return [replacement(node.expression, zod)];
    const plain = single && ts.isStringLiteral(node) && /^"[^'"]*"$/.test(node.getText());
    return plain ? [replacement(node, `'${node.getText().slice(1, -1)}'`)] : [];
  });
  return spliced(whole, splices).slice(before.length, -after.length || undefined);
}
