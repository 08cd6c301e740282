import { Command } from "commander";
import { expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { addReadingFlags, readingWords, readOptionsOf } from "./reading.js";

function parse(words) {
  const command = addReadingFlags(new Command());
  command.parseOptions(words);
  return command.opts();
}

test("every reading flag comes back as the words that were typed", () => {
  const words = addReadingFlags(new Command()).options.flatMap(({ long, negate }) => (negate ? [long] : [long, "2"]));
  expect(words).toContain("--max-unzipped-bytes");
  expect(readingWords(parse(words))).toEqual(words);
  expect(readingWords(parse([]))).toEqual([]);
});

test("a second --sheet is added to the first", () => {
  expect(readOptionsOf(parse(["--sheet", "North"])).sheet).toBe("North");
  expect(readOptionsOf(parse(["--sheet", "North", "--sheet", "2"])).sheet).toEqual(["North", "2"]);
});

test("--plugin brings a user's Format to infer, and to the run that it suggests", async () => {
  const plugin = `import { register } from "intake";
    register({
      name: "rot",
      extensions: ["rot"],
      async *read(file) {
        let text = "";
        for await (const lines of file.lines()) for (const line of lines) text += [...line.raw].reverse().join("") + "\\n";
        async function* chunks() { yield new TextEncoder().encode(text); }
        yield* file.readInner({ name: "stock.csv", open: async () => ({ chunks: chunks() }) });
      },
    });`;
  const folder = folderWith({ "rot.ts": plugin, "stock.rot": "ytq,uks\n51,1-A\n4,2-A\n" });
  const { stderr } = await folder.intake(["infer", "stock.rot", "--plugin", "rot.ts", "-o", "stock.ts"]);
  await folder.intake(/intake (run .*)/.exec(stderr)[1].split(" "));
  expect(folder.jsonl("stock.jsonl")).toEqual([
    { sku: "A-1", qty: 15 },
    { sku: "A-2", qty: 4 },
  ]);
});
