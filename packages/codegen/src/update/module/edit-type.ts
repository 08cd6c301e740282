import { ts } from "ts-morph";
import { type Chain, chainOf, type Link, makerOf, textOf, wholeChainOf } from "./chain.js";
import { append } from "./lists.js";
import { descendants, insertion, type ModuleSource, parseExpression, replacement, type Splice } from "./source.js";
import { styled } from "./style.js";

/** Methods that mean the same on any type. */
const UNIVERSAL = ["nullable", "optional", "nullish", "describe", "meta", "readonly", "brand"];
/** Methods that need only the same TypeScript type, and not the same kind of zod type. */
const ON_VALUES = ["refine", "superRefine", "check", "transform", "overwrite", "pipe", "default", "prefault", "catch"];
/** The rules that a new bound takes the place of. */
const BOUNDS = new Map([
  ["max", ["max", "lte", "lt", "negative", "nonpositive"]],
  ["min", ["min", "gte", "gt", "positive", "nonnegative", "nonempty"]],
]);
const FAMILIES = new Map(
  Object.entries({
    number: ["number", "int", "int32", "uint32", "float32", "float64"],
    string: ["string", "email", "url", "httpUrl", "uuid", "guid", "date", "datetime", "time"],
  }).flatMap(([family, makers]) => makers.map((maker) => [maker, family])),
);

export function familyOf(source: ModuleSource, chain: Chain): string | undefined {
  const { name = "" } = makerOf(source, chain);
  // z.date() is a Date, and z.iso.date() a string.
  return name === "date" && !chain.root.getText().includes("iso") ? "Date" : (FAMILIES.get(name) ?? name);
}

function survives({ name }: Link, from: string | undefined, to: string | undefined): boolean {
  if (UNIVERSAL.includes(name)) return true;
  // Such as `.int()`: it is the old type itself.
  if (FAMILIES.has(name)) return false;
  return from === to || (from === "enum" && to === "string" && ON_VALUES.includes(name));
}

/** The links of a type that a new one, which starts as `next` does, cannot keep. */
function lostLinks(source: ModuleSource, whole: Chain, next: Chain): Link[] {
  const [from, to] = [familyOf(source, whole), familyOf(source, next)];
  return whole.links.filter((link) => !survives(link, from, to));
}

/** The links of `next` that a type does not have yet. */
function newLinks(next: Chain, kept: readonly Link[]): string {
  const names = kept.flatMap(({ name }) => (name === "nullish" ? [name, "nullable", "optional"] : [name]));
  return next.links
    .filter(({ name }) => !names.includes(name))
    .map(textOf)
    .join("");
}

/** A shared constant is never changed for one field's sake: what is kept of it is written out in the field. */
function retyped(source: ModuleSource, type: ts.Expression, next: Chain): string {
  const whole = wholeChainOf(source, type);
  const lost = lostLinks(source, whole, next);
  const kept = whole.links.filter((link) => !lost.includes(link));
  return styled(source, next.root.getText()) + kept.map(textOf).join("") + newLinks(next, kept);
}

function withLinks(source: ModuleSource, type: ts.Expression, next: Chain): Splice[] {
  const whole = wholeChainOf(source, type);
  const [first] = next.links;
  const old = whole.links.findLast(({ name }) => BOUNDS.get(first.name)?.includes(name));
  if (!old) return BOUNDS.has(first.name) ? [] : [insertion(type.end, newLinks(next, whole.links))];
  // A rule's own message stays, and so does the layout before it.
  const hasBound = /^(?:m|[gl]t)/.test(old.name);
  const given = [...first.call.arguments, ...old.call.arguments.slice(hasBound ? 1 : 0)].map((it) => it.getText());
  const lead = source.text.slice(old.start, (old.call.expression as ts.PropertyAccessExpression).name.getStart());
  const links = whole.links.map((link) => (link === old ? `${lead}${first.name}(${given.join(", ")})` : textOf(link)));
  const own = chainOf(source, type);
  const isOwn = own.links.some(({ call }) => call === old.call);
  const text = isOwn
    ? own.root.getText() + links.slice(-own.links.length).join("")
    : whole.root.getText() + links.join("");
  return [replacement(type, text)];
}

/** New members go where the others are listed, be that a constant. */
function withMembers(source: ModuleSource, type: ts.Expression, members: ts.ArrayLiteralExpression): Splice[] {
  const chain = wholeChainOf(source, type);
  const { name, argument } = makerOf(source, chain);
  const narrowed = chain.links.some((link) => ["extract", "exclude"].includes(link.name));
  const list = name === "enum" && argument && !narrowed ? source.resolve(argument) : undefined;
  if (!list || !ts.isArrayLiteralExpression(list))
    return [insertion(type.end, `.or(${styled(source, `z.literal(${members.getText()})`)})`)];
  const textIn = (node: ts.Expression): string => (ts.isStringLiteralLike(node) ? node.text : node.getText());
  const listed = new Set(list.elements.map(textIn));
  const added = members.elements.filter((member) => !listed.has(textIn(member)));
  return append(
    source,
    list,
    added.map((member) => member.getText()),
  );
}

/**
 * Makes the edit that a choice states, on a field's type as it stands now. The edit is a new type (`z.number()`), which
 * keeps the rules that still apply; a method (`.nullable()`, `.max(250)`); or new members (`add "held", "lost"`).
 * It gives no splices where the edit cannot be made.
 */
export function editType(source: ModuleSource, type: ts.Expression, edit: string): Splice[] {
  const splices = typeSplices(source, type, edit);
  // `{ status }` must spell its key out before its value can change.
  const rewritten = splices.some(({ start, text }) => text !== "" && start >= type.getStart() && start <= type.end);
  const needsKey = rewritten && ts.isShorthandPropertyAssignment(type.parent);
  return needsKey ? [insertion(type.getStart(), `${type.getText()}: `), ...splices] : splices;
}

function typeSplices(source: ModuleSource, type: ts.Expression, edit: string): Splice[] {
  if (edit.startsWith("add ")) {
    const members = parseExpression(`[${edit.slice(4)}]`);
    const fits = members && ts.isArrayLiteralExpression(members);
    // The empty splice says that the edit applies, even where the members are all there.
    return fits ? [insertion(type.end, ""), ...withMembers(source, type, members)] : [];
  }
  const isMethod = edit.startsWith(".");
  const parsed = parseExpression(isMethod ? `type${edit}` : edit);
  const next = parsed && chainOf(source, parsed);
  if (!next) return [];
  if (isMethod) return next.links.length > 0 ? withLinks(source, type, next) : [];
  return [replacement(type, retyped(source, type, next))];
}

/** The methods, such as `.refine`, that a field would lose by an edit, since the new type has no use for them. */
export function droppedBy(source: ModuleSource, type: ts.Expression, edit: string): string[] {
  const parsed = parseExpression(edit);
  if (!parsed) return [];
  const whole = wholeChainOf(source, type);
  // Those in an array's items, say, go with the old type.
  const inner = descendants(whole.root)
    .filter(ts.isCallExpression)
    .flatMap((call) => chainOf(source, call).links.slice(-1))
    .filter((link) => !edit.includes(textOf(link).trim()));
  const lost = [...inner, ...lostLinks(source, whole, chainOf(source, parsed))];
  return lost.filter(({ name }) => !FAMILIES.has(name)).map(({ name }) => `.${name}()`);
}
