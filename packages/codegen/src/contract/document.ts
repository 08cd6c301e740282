import { IntakeError } from "@intake/core";
import { isPlainObject, parseJson, withPlainNumbers } from "@intake/core/cells";
import { quote, quoteList } from "@intake/core/wording";
import { fileName } from "@intake/profiler";
import { z } from "zod";
import type { Contract } from "./contract.js";
import { jsonSchemaContract } from "./json-schema.js";
import { TableSchema, tableSchemaContract } from "./table-schema.js";

/** A package may only name files below its own folder, so that one from a stranger cannot have any other read. */
const isBelow = (path: string): boolean => !/^[/\\~]|^\w+:|(?:^|[/\\])\.\.(?:[/\\]|$)/.test(path);

/**
 * The contract in a JSON Schema, a Table Schema or a Data Package, of whose tables `table` names one. `readBeside`
 * gives the text of a file that a package names, by its path from the package.
 */
export function documentContract(
  source: string,
  text: string,
  table?: string,
  readBeside?: (path: string) => string,
): Contract {
  const refuse = (fault: string): never => {
    throw new IntakeError("invalid_contract", `${source} ${fault}.`);
  };
  let document: unknown;
  try {
    document = withPlainNumbers(parseJson(text.replace(/^\ufeff/, "")));
  } catch {
    refuse("is not JSON. --from takes a database, a JSON Schema or a Table Schema; name a sample without --from");
  }
  const from = fileName(source);
  const file = { from, name: from.replace(/\..*/, "") };
  if (isPlainObject(document) && Array.isArray(document.resources)) {
    const tables = document.resources.filter((it) => isPlainObject(it?.schema) || typeof it?.schema === "string");
    const found = table === undefined && tables.length === 1 ? tables[0] : tables.find(({ name }) => name === table);
    if (tables.length === 0) refuse("holds no table's schema. Give --from the Table Schema's own file");
    if (!found) refuse(`has the tables ${quoteList(tables.map(({ name }) => name))}. Name one with --table`);
    if (typeof found.schema === "string") {
      if (!readBeside || !isBelow(found.schema))
        return refuse(
          `names the schema ${quote(found.schema)}, which is not a file in its folder. Give --from a copy of that`,
        );
      const own = documentContract(found.schema, readBeside(found.schema));
      return { ...own, name: String(found.name) };
    }
    [document, file.name] = [found.schema, String(found.name)];
  } else if (table !== undefined) refuse("describes one table. Leave out --table");

  if (isPlainObject(document) && Array.isArray(document.fields)) {
    const { data, error } = TableSchema.safeParse(document);
    if (data) return tableSchemaContract(data, file);
    refuse(`is not a valid Table Schema at ${z.core.toDotPath(error.issues[0].path)}: ${error.issues[0].message}`);
  }
  const contract = isPlainObject(document) ? jsonSchemaContract(document, file) : undefined;
  return contract ?? refuse('has neither the "properties" of a JSON Schema nor the "fields" of a Table Schema');
}
