// The zod object that `--as` names.
import path from "node:path";
import type { ImportedRow } from "@intake/codegen";
import { type Field, IntakeError, type Table } from "@intake/core";
import { isTable, specOf } from "@intake/core/binding";
import { describeField, fieldsOf } from "@intake/core/cells";
import type { z } from "zod";
import { loadModule } from "../schema/load.js";

const fieldsIn = (value: unknown): Field[] | undefined =>
  (value as z.ZodType | undefined)?._zod ? fieldsOf(describeField("", value as z.ZodType, "input")) : undefined;

/** Whether an object's fields are those of something nested in other fields. */
const isPartOf = (own: readonly Field[], others: readonly Field[] = []): boolean =>
  others.some(
    ({ fields }) =>
      (fields?.length === own.length &&
        own.every(({ key, schema }, i) => fields[i].key === key && fields[i].schema === schema)) ||
      isPartOf(own, fields),
  );

/** How a module in a folder imports another. TypeScript wants the name that the file has once it is compiled. */
function specifierOf(file: string, folder: string): string {
  const relative = path.relative(folder, file).replaceAll(path.sep, "/");
  return (relative.startsWith("../") ? relative : `./${relative}`).replace(/\.([cm]?)tsx?$/, ".$1js");
}

/**
 * The export that was named, or else the module's default, or its one object that is not just a part of another. Where
 * the module has one Table on it, that is given in its place.
 */
export async function sharedObject(file: string, name: string | undefined, folder: string) {
  const exported = Object.entries(await loadModule(file));
  const objects = exported.flatMap(([key, value]) => {
    const fields = fieldsIn(value);
    return fields ? [{ key, fields, schema: value as z.ZodType }] : [];
  });
  const whole = objects.filter((it) => !objects.some((other) => isPartOf(it.fields, other.fields)));
  const chosen = objects.filter(({ key }) => key === (name ?? "default"));
  const candidates = chosen.length > 0 || name !== undefined ? chosen : whole;
  if (new Set(candidates.map(({ schema }) => schema)).size !== 1) {
    const fault = name === undefined ? "has several that could be the row" : `has none called "${name}"`;
    const message =
      objects.length === 0
        ? `${file} exports no z.object for --as. Export one, as in: export const Offer = z.object({ … });`
        : `--as takes a z.object, and ${file} ${fault}. Choose with --export NAME, from: ${objects.map(({ key }) => key).join(", ")}.`;
    throw new IntakeError("schema_not_found", message);
  }
  const { schema } = candidates[0];
  const named = objects.find((it) => it.schema === schema && it.key !== "default");
  const row: ImportedRow = { name: named?.key ?? "Row", from: specifierOf(file, folder), isDefault: !named };
  const tables = new Set(exported.flatMap(([, it]) => (isTable(it) && specOf(it).schema === schema ? [it] : [])));
  return { row, shared: tables.size === 1 ? ([...tables][0] as Table<unknown>) : schema };
}
