import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/index.js";

const URL = "s3://ann:hunter2@shop/out";

test.each([
  [`run in.csv --schema row.ts --report ${URL}.html`, "--report takes a path"],
  [`profile in.csv --html ${URL}.html`, "--html takes a path"],
  [`export row.ts --as sql -o ${URL}.sql`, "--output takes a path"],
  [`run in.csv --schema row.ts --ouptut=${URL}.csv`, "unknown option '--ouptut'"],
])("%s is refused, and shows no password", async (line, says) => {
  const folder = folderWith({
    "in.csv": "n\n1\n",
    "row.ts": 'import { z } from "zod";\nexport const Row = z.object({ n: z.int() });',
  });
  const { code, stderr } = await folder.intake(line.split(" "));
  expect(code).toBe(2);
  expect(stderr).toContain(says);
  expect(stderr).not.toContain("hunter2");
  expect(readdirSync(folder.at("."))).toEqual(["in.csv", "row.ts"]);
});
