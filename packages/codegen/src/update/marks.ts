import { IntakeError } from "@intake/core";
import { ts } from "ts-morph";
import { type Choice, parseReviews, type Review } from "../draft/review.js";
import { usesDecimal } from "../draft/write-module.js";
import { editColumns, editTable } from "./module/edit-columns.js";
import { droppedBy, editType } from "./module/edit-type.js";
import { importOf } from "./module/imports.js";
import { append, keyOf, removal, valueOf } from "./module/lists.js";
import { type Property, shapeOf } from "./module/shape.js";
import { columnSites } from "./module/sharing.js";
import { descendants, ModuleSource, type Splice, spliced } from "./module/source.js";
import { type Declared, schemasOf } from "./module/tables.js";
import { editedWithTypes } from "./written-types.js";

/** An open REVIEW in a module. */
export interface Mark extends Review {
  /** From 1. */
  line: number;
  /** The keys that lead to the field that it is on, such as `address.zip`. Absent where it is on no field. */
  field?: string;
  /** The field's type as it is written. */
  type?: string;
  /** Each with the methods, such as `.refine()`, that the field would lose by it. */
  choices: (Choice & { drops: string[] })[];
}

/** Where a mark's comments are, and the field that they are on. */
interface Located extends Review {
  start: number;
  end: number;
  property?: Property;
}

const isField = (node: ts.Node): node is Property =>
  ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);

/** Comments are found through the syntax, so that the word in a string is no mark. */
function locate(source: ModuleSource): Located[] {
  const { text, file } = source;
  const owners = new Map<number, { comment: ts.CommentRange; property?: Property }>();
  let previous: Property | undefined;
  const visit = (node: ts.Node): void => {
    if (ts.isJSDoc(node)) return;
    const children = node.getChildren();
    if (children.length > 0 || node.kind === ts.SyntaxKind.SyntaxList) {
      for (const child of children) visit(child);
      if (isField(node)) previous = node;
      return;
    }
    const enclosing = ts.findAncestor(node, isField);
    // A comment at the end of a line is about the field on that line.
    const before = previous && source.lineOf(previous.end) === source.lineOf(node.pos) ? previous : undefined;
    for (const comment of ts.getLeadingCommentRanges(text, node.pos) ?? [])
      owners.set(comment.pos, { comment, property: enclosing });
    for (const comment of ts.getTrailingCommentRanges(text, node.pos) ?? [])
      owners.set(comment.pos, { comment, property: before ?? enclosing });
  };
  visit(file);
  const comments = [...owners.values()].sort((a, b) => a.comment.pos - b.comment.pos);
  const lines = comments.map(({ comment }) => text.slice(comment.pos, comment.end));
  return parseReviews(lines).map(({ index, length, ...review }) => ({
    ...review,
    start: comments[index].comment.pos,
    end: comments[index + length - 1].comment.end,
    property: comments[index].property,
  }));
}

/** Whether a property is an entry in some Table's `columns`, where the marks of an imported object's fields stand. */
function isColumn({ parent: { parent: holder } }: Property): boolean {
  const call = holder.parent?.parent;
  return (
    isField(holder) &&
    keyOf(holder) === "columns" &&
    !!call &&
    ts.isCallExpression(call) &&
    call.arguments[1] === holder.parent
  );
}

function pathOf(property: Property): string {
  const parent = isColumn(property) ? undefined : ts.findAncestor(property.parent, isField);
  return `${parent ? `${pathOf(parent)}.` : ""}${keyOf(property)}`;
}

/** The open REVIEW marks of a module, in order. `name` is the module's name in errors. */
export function marksOf(text: string, name = "module"): Mark[] {
  const source = new ModuleSource(text, name);
  return locate(source).map(({ start, property, text, choices }) => {
    const type = property && !isColumn(property) ? valueOf(property) : undefined;
    const drops = ({ zod }: Choice): string[] => (type && zod ? droppedBy(source, type, zod) : []);
    return {
      line: source.lineOf(start),
      ...(property && { field: pathOf(property), type: type?.getText() }),
      text,
      choices: choices.map((choice) => ({ ...choice, drops: drops(choice) })),
    };
  });
}

/** The Table that a mark is about: the one that reads its field, or that it stands above. */
function schemaOf(source: ModuleSource, { property, start }: Located): Declared {
  const schemas = schemasOf(source);
  const key = property && keyOf(property);
  const users = property
    ? schemas.filter((it) =>
        [shapeOf(source, it.row)?.fields, columnSites(source, it).entries].some(
          (all) => all?.get(key ?? "") === property,
        ),
      )
    : schemas.filter(({ table, row }) => {
        const statement = source.statementOf(table ?? row);
        return statement.pos <= start && start <= statement.getStart();
      });
  const tables = new Set(users.flatMap(({ table }) => table ?? []));
  if (users.length > 0 && tables.size <= 1) return users[0];
  const fault = users.length === 0 ? "No exported Table reads this field" : "Several Tables read this field";
  throw source.refusal(start, `${fault}, so set its options by hand.`);
}

function newFieldEdits(source: ModuleSource, mark: Located, key: string, { zod, options = {} }: Choice): Splice[] {
  const schema = schemaOf(source, mark);
  const literal = shapeOf(source, schema.row)?.literal;
  if (!literal)
    throw source.refusal(mark.start, "The Table's z.object is not written out here. Add the field by hand.");
  return [...append(source, literal, [`${key}: ${zod}`]), ...editColumns(source, schema, new Map([[key, options]]))];
}

function fieldEdits(source: ModuleSource, mark: Located, choice: Choice, importFrom?: string): Splice[] {
  const { adds, zod, options } = choice;
  if (adds) return newFieldEdits(source, mark, adds, choice);
  if (!zod && !options) return [];
  const { property, start } = mark;
  const type = property && valueOf(property);
  const key = property && keyOf(property);
  if (!type || key === undefined) throw source.refusal(start, "This REVIEW is on no field. Make its edit by hand.");
  const retyping = zod && !isColumn(property) ? editType(source, type, zod) : [];
  if (zod && retyping.length === 0)
    throw source.refusal(start, `The edit ${zod} does not apply to this field. Make it by hand.`);
  return [
    ...(zod && usesDecimal(zod) ? importOf(source, "decimal", importFrom)[1] : []),
    ...retyping,
    ...(options ? editColumns(source, schemaOf(source, mark), new Map([[key, options]]), importFrom) : []),
  ];
}

/** Options for `resolveMark`. */
export interface ResolveOptions {
  /** The module's name in errors. */
  name?: string;
  /** Where `defineTable` is imported from, if the module has no Table yet and the edit needs one. */
  importFrom?: string;
}

/** The module after the mark on a line is answered: with a choice's edit made, or with the field kept as it is. */
export function resolveMark(text: string, line: number, choice?: Choice, options: ResolveOptions = {}): string {
  const source = new ModuleSource(text, options.name ?? "module");
  const mark = locate(source).find(({ start }) => source.lineOf(start) === line);
  if (!mark) throw new IntakeError("mark_not_found", `${source.name}:${line} has no REVIEW.`);
  const removed = removal(source, mark.start, mark.end);
  const unmarked = spliced(text, [removed]);
  if (!choice) return unmarked;
  // The mark may lie inside the type that the edit rewrites, so the field is found again once it is gone.
  const after = new ModuleSource(unmarked, source.name);
  const property = descendants(after.file).filter(isField)[
    descendants(source.file)
      .filter(isField)
      .indexOf(mark.property as Property)
  ];
  const moved = { ...mark, property, start: removed.start };
  return editedWithTypes(after, [
    ...fieldEdits(after, moved, choice, options.importFrom),
    ...(choice.table ? editTable(after, schemaOf(after, moved), choice.table) : []),
  ]);
}
