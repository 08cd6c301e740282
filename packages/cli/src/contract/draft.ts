import { readFileSync } from "node:fs";
import path from "node:path";
import {
  type Contract,
  type ContractOptions,
  documentContract,
  draftFromContract as draft,
  postgresContract,
  sqliteContract,
} from "@intake/codegen/contract";
import { type Database, lookAt, type SqlDialect } from "@intake/connectors/sql";
import { IntakeError } from "@intake/core";
import { readFault } from "@intake/core/reading";
import { quote } from "@intake/core/wording";

async function tableContract(database: Database, name: string, table: string | undefined): Promise<Contract> {
  if (!table) throw new IntakeError("invalid_option", `${name} is a database. Name its table with --table.`);
  const found = await database.find(table);
  if (!found) throw new IntakeError("invalid_contract", `${name} has no table ${quote(table)}. Check --table.`);
  const query = database.query.bind(database);
  const read = { postgres: () => postgresContract(query, found.quoted), sqlite: () => sqliteContract(query, table) };
  return {
    ...(await read[database.dialect.name as SqlDialect]()),
    name: table.replace(/^.*\./, ""),
    from: `the table ${table}`,
  };
}

function readWhole(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (cause) {
    throw readFault(file, cause);
  }
}

async function contractAt(location: string, table: string | undefined): Promise<Contract> {
  const place = await lookAt(location, new AbortController().signal);
  if (!place) {
    if (/^\w+:\/\//.test(location))
      throw new IntakeError("invalid_option", "--from takes a local file or a database. Download the contract first.");
    return documentContract(location, readWhole(location), table, (name) =>
      readWhole(path.join(path.dirname(location), name)),
    );
  }
  const { name, database } = place;
  if (!database) throw new IntakeError("file_not_found", `${name} does not exist. Check the path.`);
  try {
    return await tableContract(database, name, table);
  } catch (cause) {
    throw readFault(name, cause);
  } finally {
    await database.abandon();
  }
}

/** The module that `intake infer --from` drafts. */
export async function draftFromContract(
  location: string,
  { table, ...options }: ContractOptions & { table?: string },
): Promise<string> {
  return draft(await contractAt(location, table), options);
}
