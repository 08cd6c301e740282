import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { fromFile, fromQuarantine, toFile } from "@intake/connectors";
import { defineTable, pipeline, toArray } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { eachDatabase, sqliteWith } from "../../packages/connectors/src/testing/databases.js";
import { folderWith, root, start } from "../support/index.js";

const fixture = (name) => fs.readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const prices = defineTable(z.object({ sku: z.string(), cents: z.int() }), { expect: { change: "25%" } });
const load = (text, sink, options = {}) =>
  pipeline(fromFile(Buffer.from(text)))
    .validate(prices)
    .to(sink)
    .run(options);
const [FIRST, DEARER] = ["sku,cents\na,100\nb,400\n", "sku,cents\na,10000\nb,40000\n"];

test("version 1 of intake_loads still guards a table", async () => {
  const { sink } = sqliteWith(fixture("loads-v1.sql"));
  expect((await load(FIRST, sink())).inputs[0].alreadyLoaded).toBe("2025-03-24T02:00:00.000Z");
  await expect(load(DEARER, sink())).rejects.toMatchObject({ code: "unexpected_delivery" });
});

describe.each(eachDatabase())("what 0.2.0 stored in $name", ({ name, setUp }) => {
  const [acme, berg] = ["acme", "berg"].map((supplier) => ({ scope: { supplier } }));
  const input = (file) => fileURLToPath(new URL(`fixtures/0.2.0/${file}`, import.meta.url));
  const send = (file, sink, options) =>
    pipeline(fromFile(input(file)))
      .validate(prices)
      .to(sink)
      .run({ quarantine: toArray(), ...options });
  const stored = () => setUp(fixture(`0.2.0/${name.toLowerCase()}.sql`));

  test("guards the same feeds under their scopes, by what the table holds", async () => {
    const { sink, query, listed } = await stored();
    for (const [file, feed] of [
      ["acme.csv", acme],
      ["acme.zip", acme],
      ["berg.csv", { set: berg.scope }],
    ])
      expect(await send(file, sink(), feed)).toMatchObject({ warnings: [{ code: "already_loaded" }] });
    await expect(send("berg.csv", sink(), acme)).rejects.toMatchObject({ code: "unexpected_delivery" });
    await query("ALTER TABLE t RENAME TO u");
    expect(await send("acme.csv", sink({ table: "u" }), acme)).toMatchObject({ written: 0 });
    await query("ALTER TABLE u RENAME TO t");
    await query("DELETE FROM t WHERE cents < 104");
    await expect(send("acme.csv", sink(), acme)).rejects.toMatchObject({ code: "rows_missing" });
    expect(await listed("SELECT count(*) FROM intake_loads")).toEqual(["4"]);
  });

  test("replays each quarantine once, and into its own feed", async () => {
    const { sink, folder, listed } = await stored();
    const replay = (sender, feed) => {
      folder.write(`${sender}.jsonl`, fixture(`0.2.0/${name.toLowerCase()}.${sender}.jsonl`).replace(/(?<=\d)x/g, ""));
      return pipeline(fromQuarantine(folder.at(`${sender}.jsonl`)))
        .validate(prices)
        .to(sink())
        .run(feed);
    };
    await expect(replay("berg", berg)).rejects.toMatchObject({ code: "already_replayed" });
    await expect(replay("acme", berg)).rejects.toMatchObject({ code: "other_scope" });
    await replay("acme", acme);
    expect(await listed("SELECT supplier, cents FROM t WHERE sku = 'c' ORDER BY 1")).toEqual(["acme:103", "berg:9003"]);
  });
});

test("version 1 of a history file is read, past a line that a crash cut short, and a newer one is refused", async () => {
  const { at, read, write } = folderWith({ "loads.jsonl": `${fixture("loads-v1.jsonl")}{"version":1,"tar` });
  const run = (text) => load(text, toFile(at("out.jsonl")), { history: at("loads.jsonl") });
  await expect(run(DEARER)).rejects.toMatchObject({ code: "unexpected_delivery" });
  await run(FIRST);
  const [old, , added] = read("loads.jsonl").split("\n");
  expect(JSON.parse(added)).toEqual({ ...JSON.parse(old), target: at("out.jsonl"), time: expect.any(String) });
  write("loads.jsonl", '{"version":2}\n');
  await expect(run(FIRST)).rejects.toThrow("A newer Intake");
});

/** Loads a file, and kills itself at one of the Writer's steps. */
const KILLED = `
  import { fromFile, pipeline, toFile } from ${JSON.stringify(`${root}dist/index.js`)};
  const { z } = await import(${JSON.stringify(`${root}node_modules/zod/index.js`)});
  const [moment, output, history] = process.argv.slice(2);
  const sink = toFile(output, history ? {} : { table: "t" });
  const step = (name, work) => async (...args) => {
    if (moment === "before " + name) process.kill(process.pid, "SIGKILL");
    const result = await work(...args);
    if (moment === "after " + name) process.kill(process.pid, "SIGKILL");
    return result;
  };
  async function open(context) {
    const writer = await sink.open(context);
    return { ...writer, ...Object.fromEntries(["write", "prepare", "commit"].map((it) => [it, step(it, writer[it])])) };
  }
  await pipeline(fromFile("in.csv")).validate(z.object({ sku: z.string(), cents: z.int() })).to({ ...sink, open }).run({ history });`;

/** The entry is made between `prepare` and `commit`. */
const MOMENTS = ["after write", "before prepare", "before commit", "after commit"];

async function killAt(folder, ...args) {
  folder.write("killed.mjs", KILLED);
  folder.write("in.csv", FIRST);
  const { signal, stderr } = await start(process.execPath, ["killed.mjs", ...args], { cwd: folder.dir }).done;
  expect(signal, stderr).toBe("SIGKILL");
}

describe.each(eachDatabase())("in $name", ({ setUp }) => {
  test.each(MOMENTS)(
    "a kill %s leaves rows and record in agreement, so a second run loads the file once",
    async (moment) => {
      const { folder, location, sink, listed } = await setUp();
      await killAt(folder, moment, location);
      expect((await load(FIRST, sink())).written).toBe(moment === "after commit" ? 0 : 2);
      expect(await listed("SELECT count(*) FROM t UNION ALL SELECT sum(written) FROM intake_loads")).toEqual([
        "2",
        "2",
      ]);
    },
  );
});

test.each(MOMENTS)("after a kill %s, a history file has the load only if the output has its rows", async (moment) => {
  const folder = folderWith({ "out.jsonl": "" });
  await killAt(folder, moment, "out.jsonl", "loads.jsonl");
  const published = folder.jsonl("out.jsonl").length > 0;
  await load(FIRST, toFile(folder.at("out.jsonl")), { history: folder.at("loads.jsonl") });
  expect([published, folder.jsonl("loads.jsonl").length]).toEqual(moment === "after commit" ? [true, 2] : [false, 1]);
  expect(folder.has("loads.jsonl.pending")).toBe(false);
});
