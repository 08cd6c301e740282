import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";

const STOCK = "sku,qty,sent\nA-1,4,01/02/2025\nA-2,15,03/04/2025\n";

describe("intake infer", () => {
  test("writes the module, and names what to review and a command that works", async () => {
    const folder = folderWith({ "my stock.txt": Buffer.from("note\nsku|qty\nCaf\xe9|4\n", "latin1") });
    const flags = ["--encoding", "windows-1252", "--delimiter", "|", "--header-line", "2"];
    const { code, stdout, stderr } = await folder.intake(["infer", "my stock.txt", "-o", "stock.schema.ts", ...flags]);
    expect({ code, stdout }).toEqual({ code: 0, stdout: "" });
    expect(stderr).toContain(
      "intake run 'my stock.txt' --schema stock.schema.ts -o stock.jsonl --delimiter '|' --header-line 2\n",
    );
    await folder.intake(["run", "my stock.txt", "--schema", "stock.schema.ts", "-o", "stock.jsonl", ...flags.slice(2)]);
    expect(folder.jsonl("stock.jsonl")).toEqual([{ sku: "Café", qty: 4 }]);
  });

  test("reads standard input, prints the module, and imports what the project depends on", async () => {
    const folder = folderWith({ "package.json": '{ "dependencies": { "@intake/core": "*" } }' });
    const { stdout, stderr } = await folder.intake(["infer", "-", "--name", "Parts"], { input: STOCK });
    expect(stdout).toContain('import { defineTable } from "@intake/core";');
    expect(stdout).toContain("export const parts = defineTable(Part, {");
    const line = stdout.split("\n").findIndex((it) => it.includes("REVIEW")) + 1;
    expect(stderr).toContain(`line ${line}, sent: this stays text`);
  });

  test("replaces a module only with --force, and never its own input", async () => {
    const folder = folderWith({ "stock.csv": STOCK, "x.ts": "// reviewed\n" });
    const refused = await folder.intake(["infer", "stock.csv", "-o", "x.ts"]);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/--update.*--force/) });
    expect(folder.read("x.ts")).toBe("// reviewed\n");
    expect((await folder.intake(["infer", "stock.csv", "-o", "stock.csv", "--force"])).code).toBe(2);
    expect(folder.read("stock.csv")).toBe(STOCK);
    await folder.intake(["infer", "stock.csv", "-o", "x.ts", "--force", "--date-order", "dmy"]);
    expect(folder.read("x.ts")).toContain('sent: { header: "sent", format: "DD/MM/YYYY" }');
  });
});

describe("intake profile", () => {
  const rows = Array.from({ length: 30 }, (_, i) => `${i === 7 ? "\x1b[2J\x9b" : i},${["茶", "米と麦"][i % 2]}\n`);
  const ODD = `"a header that goes on and on \x1b]0;title\x07",商品\n${rows.join("")}`;

  test.each([40, 100])("fits %i columns, and passes on no control character", async (width) => {
    const { stdout } = await folderWith({ "odd.csv": ODD }).intake(["profile", "odd.csv"], {
      env: { COLUMNS: `${width}` },
    });
    expect(Math.max(...stdout.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    expect(stdout).toContain("integer 97%");
    expect(stdout.includes("█")).toBe(width === 100);
  });

  test("--json keeps those characters, spelt out", async () => {
    const { stdout } = await folderWith({ "odd.csv": ODD }).intake(["profile", "odd.csv", "--json"]);
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(stdout)).toMatchObject({
      format: "csv",
      dialect: { delimiter: ",", quote: '"', headerLine: 1 },
      records: 30,
      columns: [{ type: "integer", outliers: [{ line: 9, cell: "\x1b[2J\x9b" }] }, { type: "enum" }],
    });
  });

  test("--html writes a page with the draft, and one without where there are no records", async () => {
    const folder = folderWith({ "stock.csv": STOCK, "none.csv": "sku,qty\n" });
    for (const name of ["stock", "none"]) await folder.intake(["profile", `${name}.csv`, "--html", `${name}.html`]);
    expect(folder.read("stock.html")).toContain("defineTable");
    expect(folder.read("none.html")).toContain("has no records");
  });

  test("gives the same profile on worker threads", async () => {
    const lines = Array.from({ length: 200_000 }, (_, i) => `${i},${i % 9973 ? i / 4 : `x${i}`},"a\nb${i % 5}"\n`);
    const folder = folderWith({ "big.csv": `id,price,note\n${lines.join("")}` });
    const on = (threads) =>
      folder.intake(["profile", "big.csv", "--json", "--threads", threads], { env: { INTAKE_SHARD_BYTES: "50000" } });
    const one = await on("1");
    expect(JSON.parse(one.stdout).columns[1].outliers[4]).toEqual({ line: 79_786, record: 39_893, cell: "x39892" });
    expect(await on("3")).toEqual(one);
  });
});
