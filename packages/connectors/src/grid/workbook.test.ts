// Workbooks that LibreOffice has saved in each format give what the .xlsx that they came from gives.
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { pipeline } from "@intake/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { hasShared, shared } from "../../../../test/support/index.js";
import { fromFile, fromQuarantine, toFile } from "../index.js";
import { findProgram } from "../testing/programs.js";
import { load, read, recordsOf, SAMPLES, Sample } from "../testing/samples.js";
import { workbookOf } from "../testing/workbook.js";

const office = findProgram("soffice");
const FORMATS = ["xls", "ods", "xlsx"];
const CELLS = [
  ...[0.1, -7, 123.45, 1e21, true, false, "  two  spaces", "line\nbreak", "日本語 🙂", "é".repeat(9000)],
  ...[14, "yyyy-mm-dd hh:mm", "h:mm", "[h]:mm", '[=0]"-";[h]:mm', "0.00%"].map((format) => ({
    value: 45688.75,
    format,
  })),
  ...["h:mm", "mm:ss.0", "[<0.5]mm:ss;h:mm", "yyyy-mm-dd hh:mm"].map((format) => ({ value: 0.75, format })),
  ...["00000", "000\\-00\\-0000", '"SKU-"00000', "[<=99999]00000;00000\\-0000", "00000.00", "[$€-407]00000"].map(
    (format) => ({ value: 2134, format }),
  ),
  { value: 21340001, format: "[<=99999]00000;00000\\-0000" },
  { xml: "<f>1-1</f><v>0</v>" },
  { type: "e", xml: "<f>1/0</f><v>#DIV/0!</v>" },
];
const Price = z.object({ sku: z.string(), price: z.number() });

describe.skipIf(!office)("saved by LibreOffice", () => {
  let dir: string;
  const saved = (name, format) => path.join(dir, format, `${name}.${format}`);
  const original = (name) => path.join(dir, `${name}.xlsx`);
  const corpus = hasShared ? JSON.parse(fs.readFileSync(path.join(shared, "corpus/workbooks/truth.json"), "utf8")) : [];

  beforeAll(async () => {
    dir = fs.mkdtempSync(path.join(os.tmpdir(), "intake-office-"));
    const cells = [["id", "value"], ...CELLS.map((cell, i) => [`r${i}`, cell])];
    const merged = [
      ["group", "n"],
      ["a", 1],
      [null, 2],
      ["b", 3],
    ];
    fs.writeFileSync(original("cells"), await workbookOf({ Cells: cells }));
    fs.writeFileSync(original("1904"), await workbookOf({ Cells: cells.slice(0, 14) }, { date1904: true }));
    fs.writeFileSync(
      original("merged"),
      await workbookOf({ New: merged, Old: cells }, { hidden: ["Old"], merged: ["A2:A3"] }),
    );
    for (const { file } of corpus) fs.copyFileSync(path.join(shared, "corpus/workbooks", file), path.join(dir, file));
    await load(SAMPLES, Sample, toFile(original("ours")));
    await pipeline(fromFile(Buffer.from(`sku,price\na,1\n007,free\n${"x".repeat(40_000)},none\n`)))
      .validate(Price)
      .to(toFile(path.join(dir, "rows.jsonl")))
      .run({ quarantine: toFile(original("rejected")) });
    const files = fs.readdirSync(dir).filter((name) => name.endsWith(".xlsx"));
    const profile = `-env:UserInstallation=${pathToFileURL(path.join(dir, "profile"))}`;
    for (const format of FORMATS)
      await promisify(execFile)(office, [profile, "--headless", "--convert-to", format, "--outdir", format, ...files], {
        cwd: dir,
      });
  }, 600_000);
  afterAll(() => fs.rmSync(dir, { recursive: true, force: true }));

  describe.each(FORMATS)("as .%s", (format) => {
    test.each(["cells", "1904", "merged"])("%s gives the same records", async (name) => {
      const [got, want] = await Promise.all(
        [saved(name, format), original(name)].map((it) => recordsOf(fromFile(it, { footers: false }))),
      );
      expect(want.length).toBeGreaterThan(2);
      expect(got).toEqual(want);
    });

    test("a workbook that Intake wrote gives its rows", async () => {
      const { rows, entries } = await read(fromFile(saved("ours", format)), Sample);
      expect(entries).toEqual([]);
      // Text is now read as anyone's is. LibreOffice has one kind of line end, and in XML only 15 digits.
      const shown = ({ text, amount, ...row }) => ({
        ...row,
        text:
          text
            ?.replace(/\r\n?/g, "\n")
            .replace(format === "ods" ? "\x01" : "", "")
            .trim() || null,
        amount: amount && format !== "xls" ? Number(amount.toPrecision(15)) : amount,
      });
      expect(rows).toEqual(SAMPLES.map(shown));
    });

    test("a quarantine replays, with its long text", async () => {
      const { rows } = await read(fromQuarantine(saved("rejected", format)), Price.extend({ price: z.string() }));
      expect(rows).toEqual([
        { sku: "007", price: "free" },
        { sku: "x".repeat(40_000), price: "none" },
      ]);
    });

    test.skipIf(!hasShared)("the corpus gives the same records, but for what LibreOffice loses", async () => {
      for (const { file, flags = [] } of corpus) {
        const name = path.basename(file, ".xlsx");
        const options = { sheet: flags.includes("--sheet") ? flags[flags.indexOf("--sheet") + 1] : undefined };
        const source = fromFile(saved(name, format), options);
        if (name === "datetime-rounding" && format === "xls") {
          // It stores 0 for the texts that these formulas gave.
          await expect(read(source, z.object({ dttm_string: z.string() }))).rejects.toThrow(
            /Every record.*without its result/,
          );
          continue;
        }
        const want = await recordsOf(fromFile(original(name), options));
        // It drops this cell as it opens the file.
        if (name === "inlineStr") want[0]["Outline Number"] = null;
        expect(await recordsOf(source), name).toEqual(want);
      }
    });
  });
});
