import { printable } from "@intake/core/wording";
import { docLines } from "./comments.js";
import { dataCode, flat, INDENT, linesOf, type Property, propertyLines } from "./layout.js";
import { stringLiteral } from "./literal.js";
import { namesFor } from "./names.js";
import { reviewLines } from "./review.js";
import type { DraftOptions, FieldDraft, ImportedRow, ModuleDraft, TableDraft } from "./types.js";

/** A field with its evidence and its REVIEW marks above it. */
export function propertyOf({ key, type, evidence, reviews }: Omit<FieldDraft, "options">): Property {
  return { key, value: type, comments: [...(evidence ? docLines(evidence) : []), ...reviews.flatMap(reviewLines)] };
}

/** Whether some code calls Intake's `decimal`, and does not only quote the word. */
export const usesDecimal = (code: string): boolean =>
  /(?<![.\w])decimal\(/.test(code.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, ""));

/** Every column is listed, since only a listed column refuses a unit that the sample did not have. */
function optionsCode({ row, fields, options = {} }: TableDraft): string {
  const columns = fields.map(({ key, options, reviews }) => ({
    key,
    value: dataCode(options),
    comments: row && reviews.flatMap(reviewLines),
  }));
  const properties = [...dataCode(options).properties, { key: "columns", value: { properties: columns, open: true } }];
  return linesOf({ properties, open: true }, "", "", "").join("\n");
}

const objectLines = ({ fields }: TableDraft, row: string): string[] => [
  "",
  `export const ${row} = z.object({`,
  ...fields.flatMap((field) => propertyLines(propertyOf(field), INDENT)),
  "});",
  `export type ${row} = z.infer<typeof ${row}>;`,
];

const importLine = ({ name, from, isDefault }: ImportedRow): string =>
  `import ${isDefault ? name : `{ ${name} }`} from ${stringLiteral(from)};`;

function tableLines(draft: TableDraft, names: ReturnType<typeof namesFor>): string[] {
  const row = draft.row?.name ?? names.row;
  const table = names.table === row ? `${row}Table` : names.table;
  return [
    ...(draft.row ? [] : objectLines(draft, row)),
    "",
    ...(draft.evidence ? docLines(draft.evidence) : []),
    ...(draft.reviews ?? []).flatMap(reviewLines),
    `export const ${table} = defineTable(${row}, ${optionsCode(draft)});`,
  ];
}

/** The names that each Table of a module and its row type get, none of them twice. */
export function namesOfTables(names: readonly string[]): ReturnType<typeof namesFor>[] {
  const taken = new Set<string>();
  const free = (name: string): string => {
    let numbered = name;
    for (let n = 2; taken.has(numbered); n++) numbered = `${name}${n}`;
    taken.add(numbered);
    return numbered;
  };
  return names.map(namesFor).map(({ table, row }) => ({ table: free(table), row: free(row) }));
}

/** The text of a module with a zod object, its type and a Table for each draft. */
export function writeModule({ from, tables }: ModuleDraft, { importFrom = "intake" }: DraftOptions = {}): string {
  const exact = tables.some(({ fields }) => fields.some(({ type }) => usesDecimal(flat(type))));
  const names = namesOfTables(tables.map(({ name }) => name));
  const lines = [
    printable(`// Drafted by \`intake infer\` from ${from}. Review it, edit it and commit it.`),
    `import { ${exact ? "decimal, " : ""}defineTable } from ${stringLiteral(importFrom)};`,
    ...new Set(tables.map(({ row }) => (row ? importLine(row) : 'import { z } from "zod";'))),
    ...tables.flatMap((table, i) => tableLines(table, names[i])),
  ];
  return `${lines.join("\n")}\n`;
}
