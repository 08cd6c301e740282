import fs from "node:fs";
import { pipeline } from "@intake/core";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { fromFile, toFile } from "../index.js";
import { zipOf } from "../testing/workbook.js";

const part = (n) =>
  `id,note\n${Array.from({ length: 3000 }, (_, i) => `${n * 10_000 + i},${"n".repeat(120)}\n`).join("")}`;
const PARTS = { "part-1.csv": part(1), "part-10.csv": part(10), "part-2.csv": part(2) };

test.each(["glob", "zip"])(
  "a checkpoint with no `order` resumes a %s in the plain order that it was taken in",
  async (kind) => {
    const { at, read } = folderWith({ ...PARTS, "a.zip": await zipOf(PARTS) });
    const checkpoint = { path: at("checkpoint"), everyBytes: 1 };
    const stored = () => JSON.parse(read("checkpoint"));
    const run = (source, stopAt, resume) => {
      const controller = new AbortController();
      return pipeline(source)
        .validate(z.object({ id: z.int(), note: z.string() }))
        .filter(async ({ id }) => {
          if (id % 500 === 0 && id !== stopAt) await new Promise((resolve) => setTimeout(resolve, 5));
          if (id === stopAt) await vi.waitFor(stored, 60_000).then(() => controller.abort());
          return true;
        })
        .to(toFile(at("out.jsonl")))
        .run({ signal: controller.signal, checkpoint: { ...checkpoint, resume } });
    };
    const now = fromFile(at(kind === "zip" ? "a.zip" : "part-*.csv"));
    const plain =
      kind === "zip"
        ? { ...now, open: (want) => now.open({ ...want, plainOrder: true }) }
        : fromFile(Object.keys(PARTS).map(at));
    await expect(run(plain, 102_900)).rejects.toMatchObject({ code: "aborted" });
    fs.writeFileSync(checkpoint.path, JSON.stringify({ ...stored(), order: undefined }));
    // The checkpoints of the resumed run must keep to that order too.
    await expect(run(now, 22_900, true)).rejects.toMatchObject({ code: "aborted" });
    await run(now, undefined, true);
    const ids = read("out.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id);
    expect(ids).toEqual([1, 10, 2].flatMap((n) => Array.from({ length: 3000 }, (_, i) => n * 10_000 + i)));
  },
);
