// Turns each flower into a row for each measurement. A bad cell costs that cell, and goes to a timestamped log.
//   npx jiti examples/iris/main.ts
// The command runs the same Table:
//   node dist/cli.js run examples/iris/iris.csv --schema examples/iris/iris.schema.ts -o out/iris.csv
import { writeFile } from "node:fs/promises";
import { fromFile, pipeline, type QuarantineEntry, toArray, toCsv } from "intake";
import { measurements } from "./iris.schema.js";

const quarantine = toArray<QuarantineEntry>();

const report = await pipeline(fromFile(new URL("iris.csv", import.meta.url)))
  .validate(measurements)
  .map(({ value, item, species }) => ({ value, item, species }))
  .to(toCsv("out/iris.csv"))
  .run({ quarantine });

// The header is line 1, so a record's data row is one less than its line.
const log = quarantine.rows.flatMap(({ _timestamp, _line, _errors }) =>
  _errors.map(({ column, message }) => `${_timestamp} row ${_line - 1}, ${column}: ${message}\n`),
);
await writeFile("out/iris.errors.log", log.join(""));

console.log(`${report.written} rows in out/iris.csv, ${log.length} errors in out/iris.errors.log`);
