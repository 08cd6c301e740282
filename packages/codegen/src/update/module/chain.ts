import { ts } from "ts-morph";
import { bare, type ModuleSource } from "./source.js";

/** One method call on a zod type, such as `.max(5)`. */
export interface Link {
  name: string;
  call: ts.CallExpression;
  /** Where the type before it ends, and its own text begins. */
  start: number;
}

/** A zod type as it is written: what it starts from, such as `z.int()` or a constant's name, then its method calls. */
export interface Chain {
  root: ts.Expression;
  links: Link[];
}

/** Whether an expression is one like `z` or `z.iso`, whose functions make types and are not methods of one. */
function isNamespace(source: ModuleSource, node: ts.Expression): boolean {
  if (ts.isPropertyAccessExpression(node)) return isNamespace(source, node.expression);
  if (!ts.isIdentifier(node)) return false;
  return node.text === "z" || /^zod(?:\/|$)/.test(source.imports.get(node.text)?.from ?? "");
}

/** Takes a type apart, as far as its own text goes. */
export function chainOf(source: ModuleSource, node: ts.Expression): Chain {
  const call = bare(node);
  const callee = ts.isCallExpression(call) ? call.expression : undefined;
  if (!callee || !ts.isPropertyAccessExpression(callee) || isNamespace(source, callee.expression))
    return { root: call, links: [] };
  const { root, links } = chainOf(source, callee.expression);
  const link = { name: callee.name.text, call: call as ts.CallExpression, start: callee.expression.end };
  return { root, links: [...links, link] };
}

/** The same, going on through the constants that it starts from. */
export function wholeChainOf(source: ModuleSource, node: ts.Expression): Chain {
  const own = chainOf(source, node);
  const value = source.resolve(own.root);
  if (value === own.root) return own;
  const { root, links } = wholeChainOf(source, value);
  return { root, links: [...links, ...own.links] };
}

/** The function that a chain starts with, such as `object`, and its first argument. */
export function makerOf(source: ModuleSource, { root }: Chain): { name?: string; argument?: ts.Expression } {
  return ts.isCallExpression(root) ? { name: source.calleeOf(root), argument: root.arguments[0] } : {};
}

/** A link's text, with the line break and comments before it. */
export const textOf = ({ call, start }: Link): string => call.getSourceFile().text.slice(start, call.end);
