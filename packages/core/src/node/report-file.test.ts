import { build } from "esbuild";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith, root, start } from "../../../../test/support/index.js";
import { fromFile, pipeline, toArray, toJsonl } from "../../../../umbrella/index.js";

const Item = z.object({ name: z.string(), count: z.int() });
const ITEMS = `name,count\nAda,1\n${[1, 2, 3, 4, 5].map((i) => `Bo,many${i}\n`).join("")}`;

function setUp(text = ITEMS) {
  const folder = folderWith({ "items.csv": text, "out.jsonl": "yesterday" });
  const job = pipeline(fromFile(folder.at("items.csv")))
    .validate(Item)
    .to(toJsonl(folder.at("out.jsonl")));
  const run = (report, options?) => job.run({ quarantine: toArray(), report: folder.at(report), ...options });
  return { ...folder, run };
}

test("a run writes the page that the command does, and still tells onRejected", async () => {
  const folder = setUp();
  const seen = [];
  await folder.run("own.html", { reportLanguage: "de", onRejected: (entries) => seen.push(...entries) });
  folder.write("s.ts", 'import { z } from "zod"; export default z.object({ name: z.string(), count: z.int() });');
  const flags = ["-s", "s.ts", "-o", "other.jsonl", "--report", "command.html", "--report-language", "de"];
  await folder.intake(["run", folder.at("items.csv"), ...flags]);
  expect(folder.read("own.html")).toContain("many5");
  expect(folder.read("own.html")).toBe(folder.read("command.html"));
  expect(seen).toHaveLength(5);
});

test("a failed run writes its report, also where it never began", async () => {
  const folder = setUp("name\nAda\n");
  await expect(folder.run("report.json")).rejects.toMatchObject({ code: "missing_column" });
  expect(JSON.parse(folder.read("report.json")).failed.code).toBe("missing_column");
  await expect(folder.run("report.json", { maxInvalid: -1 })).rejects.toMatchObject({ code: "invalid_option" });
  expect(JSON.parse(folder.read("report.json"))).toMatchObject({ read: 0, failed: { code: "invalid_option" } });
});

test.each(["items.csv", "out.jsonl"])("a report does not take the place of %s", async (name) => {
  const folder = setUp();
  await expect(folder.run(name)).rejects.toMatchObject({ code: "path_conflict" });
  expect([folder.read("items.csv"), folder.read("out.jsonl")]).toEqual([ITEMS, "yesterday"]);
});

test("a report that cannot be written is a warning, and the rows are published", async () => {
  const folder = setUp();
  expect((await folder.run("items.csv/report.html")).warnings).toMatchObject([{ code: "write_failed" }]);
  expect(folder.jsonl("out.jsonl")).toHaveLength(1);
});

test("core alone refuses a page before it reads", async () => {
  const program = `import { fromRecords, pipeline, toArray } from "./packages/core/dist/index.js";
    pipeline(fromRecords([])).to(toArray()).run({ report: process.argv[1] }).catch((error) => console.log(error.code));`;
  const args = ["--input-type=module", "-e", program, folderWith().at("report.html")];
  expect((await start(process.execPath, args, { cwd: root }).done).stdout).toBe("invalid_option\n");
});

test.each([
  ["node", true],
  ["browser", false],
])("a pipeline's bundle for %s has the pages: %s", async (platform, want) => {
  const stdin = { contents: 'export { pipeline } from "./dist/modules/umbrella/index.js";', resolveDir: root };
  const options = { bundle: true, write: false, format: "esm", logLevel: "silent", outdir: "out" };
  const { outputFiles } = await build({ ...options, stdin, platform, absWorkingDir: root });
  expect(outputFiles[0].text.includes("function reportPage(")).toBe(want);
});
