import { type ColumnOptions, IntakeError } from "@intake/core";
import { counted, printable } from "@intake/core/wording";
import type { Profile } from "@intake/profiler";
import { Project, type StatementStructures, StructureKind } from "ts-morph";
import { draftFields } from "./field.js";
import { type Code, linesOf, type Property } from "./layout.js";
import { optionLiteral, stringLiteral } from "./literal.js";
import { namesFor, wordsOfFile } from "./names.js";
import type { DraftField, DraftOptions } from "./types.js";

/** A drafted module. */
export interface Draft {
  text: string;
  fields: DraftField[];
}

const MOST_NAMED_FILES = 3;

/** A file's name without its folder, so that the same file gives the same text wherever it lies. */
const baseName = (source: string): string =>
  source.replace(/[?#].*$/s, (tail) => (source.includes("://") ? "" : tail)).replace(/^.*[\\/]/s, "");

function heading({ files, records }: Profile): string {
  const names = files.slice(0, MOST_NAMED_FILES).map(({ source }) => baseName(source));
  if (files.length > names.length) names.push(`and ${files.length - names.length} more`);
  const from = `${names.join(", ")} (${counted(records, "record")})`;
  return printable(`// Drafted by \`intake infer\` from ${from}. Review it, edit it and commit it.`);
}

function optionsCode(options: ColumnOptions): Code {
  const properties = Object.entries(options).map(([key, value]): Property => {
    return { key, value: Array.isArray(value) ? { items: value.map(stringLiteral) } : optionLiteral(value) };
  });
  return { properties };
}

/** Every column is listed, since only a listed column refuses a unit that the sample did not have. */
function tableOptions({ files }: Profile, fields: readonly DraftField[]): string {
  const columns = fields.map(({ key, options }) => ({ key, value: optionsCode(options) }));
  const properties: Property[] = [{ key: "columns", value: { properties: columns, open: true } }];
  const encoding = files.find((file) => file.encoding)?.encoding;
  if (encoding) properties.unshift({ key: "encoding", value: stringLiteral(encoding) });
  return linesOf({ properties, open: true }, "", "", "").join("\n");
}

/** Whether a Profile has a column and a readable record, without which `draftModule` refuses. */
export function canDraft({ columns, records, damaged }: Profile): boolean {
  return columns.length > 0 && records > damaged;
}

function refuseEmpty(profile: Profile): void {
  if (canDraft(profile)) return;
  const cause = profile.issues.find(({ column }) => column === undefined)?.message ?? "The records have no keys.";
  throw new IntakeError("nothing_to_infer", `There is nothing to infer from: ${cause}`);
}

/** It is given as text, since ts-morph would indent an initializer's lines once more than formatters do. */
const constant = (name: string, initializer: string): string => `\nexport const ${name} = ${initializer};`;

/** Drafts the module for a Profile: a zod object, its type and a Table. The same Profile gives the same text. */
export function draftModule(profile: Profile, options: DraftOptions = {}): Draft {
  refuseEmpty(profile);
  const fields = draftFields(profile);
  const { table, row } = namesFor(options.name ?? wordsOfFile(baseName(profile.files[0].source)));
  const statements: (string | StatementStructures)[] = [
    heading(profile),
    {
      kind: StructureKind.ImportDeclaration,
      namedImports: ["defineTable"],
      moduleSpecifier: options.importFrom ?? "intake",
    },
    { kind: StructureKind.ImportDeclaration, namedImports: ["z"], moduleSpecifier: "zod" },
    constant(row, ["z.object({", ...fields.flatMap(({ lines }) => lines), "})"].join("\n")),
    { kind: StructureKind.TypeAlias, isExported: true, name: row, type: `z.infer<typeof ${row}>` },
    constant(table, `defineTable(${row}, ${tableOptions(profile, fields)})`),
  ];
  // Nothing is type-checked here, so the compiler's libraries need not load.
  const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  return { text: project.createSourceFile("draft.ts", { statements }).getFullText(), fields };
}
