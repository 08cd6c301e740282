import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../test/support/index.js";
import { startExample } from "../testing/run-example.js";

test("the pivot gives 29 rows, and logs 4 errors for data rows 3, 5, 7 and 8", async () => {
  const folder = folderWith();
  expect(await startExample("iris/main.ts", [], { cwd: folder.dir }).done).toMatchObject({ code: 0, stderr: "" });
  const [header, ...rows] = folder.read("out/iris.csv").trim().split(/\r?\n/);
  expect([header, rows[0], rows.length]).toEqual(["value,item,species", "5.1,Sepal.Length,setosa", 29]);
  const log = folder.read("out/iris.errors.log").trim().split("\n");
  expect(log.map((line) => /^\d{4}-\S+Z (row .*?):/.exec(line)?.[1])).toEqual([
    "row 3, Sepal.Width",
    "row 5, Petal.Length",
    "row 7, Species",
    "row 8, Petal.Width",
  ]);
});

test("the command runs the same pivot", async () => {
  const folder = folderWith();
  const [input, schema] = ["iris.csv", "iris.schema.ts"].map((name) => path.join(import.meta.dirname, name));
  expect((await folder.intake(["run", input, "--schema", schema, "-o", "iris.jsonl"])).code).toBe(1);
  expect(folder.jsonl("iris.jsonl")).toHaveLength(29);
  expect(folder.jsonl("iris.rejected.jsonl").map(({ _line }) => _line)).toEqual([4, 6, 8, 9]);
});
