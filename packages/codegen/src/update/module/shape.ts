import { ts } from "ts-morph";
import { makerOf, wholeChainOf } from "./chain.js";
import { keyOf, valueOf } from "./lists.js";
import type { ModuleSource } from "./source.js";

/** A property of an object literal. */
export type Property = ts.ObjectLiteralElementLike;

/** Where an object type's fields are written. Those that come from another file, or from a function, are not listed. */
export interface WrittenFields {
  fields: Map<string, Property>;
  /** Where a new field goes. Absent where none would reach the type. */
  literal?: ts.ObjectLiteralExpression;
}

/** The step of a path that leads into an array's items. */
export const ITEMS = "[]";

const OBJECTS = ["object", "strictObject", "looseObject"];

/** The properties of an object literal, of one that it spreads, or of a type's `.shape`. The last of a name counts. */
export function propertiesOf(source: ModuleSource, node: ts.Expression): WrittenFields {
  const literal = source.resolve(node);
  if (ts.isPropertyAccessExpression(literal) && literal.name.text === "shape")
    return { fields: shapeOf(source, literal.expression)?.fields ?? new Map() };
  if (!ts.isObjectLiteralExpression(literal)) return { fields: new Map() };
  const entries = literal.properties.flatMap((property): [string, Property][] => {
    if (ts.isSpreadAssignment(property)) return [...propertiesOf(source, property.expression).fields];
    const key = keyOf(property);
    return key === undefined ? [] : [[key, property]];
  });
  return { fields: new Map(entries), literal };
}

/** Follows an object type through constants, spreads, `.extend` and the like. Undefined if it is not written as one. */
export function shapeOf(source: ModuleSource, node: ts.Expression): WrittenFields | undefined {
  const chain = wholeChainOf(source, node);
  const { name = "", argument } = makerOf(source, chain);
  if (argument && ["optional", "nullable", "nullish"].includes(name)) return shapeOf(source, argument);
  let shape = argument && OBJECTS.includes(name) ? propertiesOf(source, argument) : undefined;
  for (const { name, call } of chain.links) {
    const [given] = call.arguments;
    if (given && ["extend", "safeExtend", "merge"].includes(name)) {
      const more = name === "merge" ? shapeOf(source, given) : propertiesOf(source, given);
      shape = { fields: new Map([...(shape?.fields ?? []), ...(more?.fields ?? [])]), literal: more?.literal };
    } else if (shape && ["pick", "required", "pipe"].includes(name)) {
      // These would drop a field that is added before them, or make it required.
      shape = { fields: shape.fields };
    }
  }
  return shape;
}

function itemsOf(source: ModuleSource, node: ts.Expression): ts.Expression | undefined {
  const chain = wholeChainOf(source, node);
  const suffix = chain.links.findLast(({ name }) => name === "array");
  if (suffix) return (suffix.call.expression as ts.PropertyAccessExpression).expression;
  const { name, argument } = makerOf(source, chain);
  return name === "array" ? argument : undefined;
}

/** A field's type, and the property that a comment on it goes above. An array's items share the array's property. */
export interface FieldSite {
  property?: Property;
  type?: ts.Expression;
}

/** Finds fields by their paths of keys. Where the trail ends, a FieldSite has the last property on it and no type. */
export class FieldSites {
  private readonly shapes = new Map<ts.Expression, WrittenFields | undefined>();

  constructor(
    private readonly source: ModuleSource,
    private readonly row: ts.Expression,
  ) {}

  at(path: readonly string[]): FieldSite {
    if (path.length === 0) return { type: this.row };
    const [above, step] = [path.slice(0, -1), path.at(-1) as string];
    const parent = this.at(above);
    if (step === ITEMS && above.length > 0)
      return { ...parent, type: parent.type && itemsOf(this.source, parent.type) };
    const property = this.shapeAt(above)?.fields.get(step);
    return property ? { property, type: valueOf(property) } : { property: parent.property };
  }

  shapeAt(path: readonly string[]): WrittenFields | undefined {
    const { type } = this.at(path);
    if (type && !this.shapes.has(type)) this.shapes.set(type, shapeOf(this.source, type));
    return type && this.shapes.get(type);
  }
}
