import { DuckDBInstance } from "@duckdb/node-api";

const [query, threads] = process.argv.slice(2);
const instance = await DuckDBInstance.create(":memory:", { threads });
await (await instance.connect()).run(query);
