// A minifier cannot tell a private member from a public one, so it leaves their names, and a page pays for them.
import { ts } from "ts-morph";

const parsed = (text) => ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);

function* nodesIn(node) {
  yield node;
  for (const child of node.getChildren()) yield* nodesIn(child);
}

/** By class. One that extends another is left out, since its short names would meet those of its base. */
function privateNames(source) {
  const classes = parsed(source).statements.filter(
    (it) => ts.isClassDeclaration(it) && !it.heritageClauses?.some(extendsOne),
  );
  const isPrivate = (it) => ts.getCombinedModifierFlags(it) & ts.ModifierFlags.Private && it.name;
  const namesIn = ({ members }) =>
    members.flatMap((it) => (ts.isConstructorDeclaration(it) ? [...it.parameters] : it)).filter(isPrivate);
  return new Map(classes.map((it) => [it.name.text, namesIn(it).map(({ name }) => name.text)]));
}

const extendsOne = ({ token }) => token === ts.SyntaxKind.ExtendsKeyword;

/** Whether a node is the `this` of a class's own member. */
const isThisOf = (owner, node) =>
  node?.kind === ts.SyntaxKind.ThisKeyword && ts.getThisContainer(node, false, false).parent === owner;

/** Each place where a class names a member: the name, and whether it is surely that class's own. */
function* mentionsIn(owner) {
  for (const node of nodesIn(owner)) {
    if (node.parent === owner && ts.isClassElement(node) && node.name) yield { name: node.name, own: true };
    else if (ts.isPropertyAccessExpression(node)) yield { name: node.name, own: isThisOf(owner, node.expression) };
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const own = isThisOf(owner, node.parent.parent.initializer);
      yield { name: node.propertyName ?? node.name, own, shorthand: !node.propertyName };
    }
  }
}

/** The commonest first, which gzip packs best. */
const LETTERS = [..."etnrsoiaclhdufpmgywbxvkjqzETNRSOIACLHDUFPMGYWBXVKJQZ"];

/** A built module with short names for the members that its source has as private. */
export function withShortNames(built, source) {
  if (!source.includes("private ")) return built;
  const privates = privateNames(source);
  const edits = [];
  for (const owner of parsed(built).statements.filter(ts.isClassDeclaration)) {
    const mentions = [...mentionsIn(owner)];
    const free = LETTERS.filter((letter) => !mentions.some(({ name }) => name.text === letter));
    for (const [i, long] of (privates.get(owner.name.text) ?? []).entries()) {
      const found = mentions.filter(({ name }) => name.text === long);
      // Another object with that name may be of this class too.
      if (found.every(({ own }) => own)) edits.push(...found.map((it) => ({ ...it, short: free[i] ?? long })));
    }
  }
  let text = built;
  for (const { name, short, shorthand } of edits.sort((a, b) => b.name.pos - a.name.pos))
    text = text.slice(0, name.getStart()) + (shorthand ? `${short}: ${name.text}` : short) + text.slice(name.end);
  return text;
}
