import { execFileSync, spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import fs from "node:fs";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { pipeline, toArray, toJsonl } from "@intake/core";
import { steps } from "@intake/steps";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { sqliteWith } from "../testing/databases.js";
import { announced, findProgram } from "../testing/programs.js";
import { workbookOf } from "../testing/workbook.js";
import { fromRclone, toRclone } from "./index.js";

const SCHEMA = 'import { z } from "zod"; export const Row = z.object({ id: z.int() });';
const csv = (...ids) => `id\n${ids.join("\n")}\n`;
/** Far more than the pipes between rclone and the run can hold. */
const LARGE = `id,note\n${Array.from({ length: 30_000 }, (_, i) => `${i},${"a".repeat(200)}\n`).join("")}`;

async function idsOf(source, options) {
  const sink = toArray();
  await pipeline(source).to(sink).run(options);
  return sink.rows.map(({ id }) => String(id));
}

test("a missing rclone has its message, for a file and for a glob", async () => {
  const program = folderWith().at("rclone");
  await expect(idsOf(fromRclone("drive:a.csv", { program }))).rejects.toMatchObject({ code: "missing_driver" });
  expect(() => fromRclone("drive:*.csv", { program })).toThrow("needs the program rclone");
  expect(() => fromRclone("drive:in/")).toThrow("names a remote and a file");
});

describe.skipIf(!findProgram("rclone"))("with rclone's own SFTP server", () => {
  /** The remote `acme:` is the folder `served`, which the server may not cache. */
  async function setUp(files) {
    const folder = folderWith({ "rclone.conf": "", "s.ts": SCHEMA });
    for (const [name, content] of Object.entries(files)) folder.write(`served/${name}`, content);
    const flags = ["--config", folder.at("rclone.conf"), "--cache-dir", folder.at("cache")];
    const key = folder.at("host.key");
    const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    fs.writeFileSync(key, privateKey.export({ type: "sec1", format: "pem" }));
    const serving = ["--addr", "127.0.0.1:0", "--user", "ann", "--pass", "hunter2", "--dir-cache-time", "0s"];
    const keys = ["--key", key, "--authorized-keys", ""];
    const server = spawn("rclone", ["serve", "sftp", folder.at("served"), ...serving, ...keys, ...flags]);
    onTestFinished(() => void server.kill("SIGKILL"));
    const [, port] = await announced(server, /listening on 127\.0\.0\.1:(\d+)\n/);
    const pass = String(execFileSync("rclone", ["obscure", "hunter2", ...flags])).trim();
    folder.write("rclone.conf", `[acme]\ntype = sftp\nhost = 127.0.0.1\nport = ${port}\nuser = ann\npass = ${pass}\n`);
    const env = { RCLONE_CONFIG: folder.at("rclone.conf") };
    /** rclone, with some lines of shell before it. */
    const wrapped = (lines) => {
      fs.writeFileSync(folder.at("wrapped"), `#!/bin/sh\n${lines}\nexec rclone "$@"\n`, { mode: 0o755 });
      return { program: folder.at("wrapped") };
    };
    return {
      folder,
      flags,
      pass,
      wrapped,
      inline: (user = "ann") => `:sftp,host=127.0.0.1,port=${port},user=${user},pass=${pass}:`,
      source: (address, options) => fromRclone(address, { flags, ...options }),
      intake: (args, more) => folder.intake(args, { env: { ...env, ...more } }),
    };
  }

  test("a glob is read file by file, in order, in any format", async () => {
    const { source } = await setUp({
      "in/b.csv": csv(2),
      "in/a.csv": csv(1),
      "in/.hidden.csv": csv(0),
      "in/c.csv.gz": gzipSync(csv(3)),
      "in/old/d.csv": csv(4),
      "in/e.xlsx": await workbookOf({ Sheet1: [["id"], [5]] }),
      "in [x]/f[1].csv": csv(6),
      "in [x]/f1.csv": csv(7),
      "-g $(touch x); é.csv": csv(8),
    });
    for (const [glob, ids] of Object.entries({
      "in/*.csv": "12",
      "/in/?.*": "1235",
      "in/**/*.csv": "124",
      "*/*/d.csv": "4",
      "in [x]/f[1].csv": "6",
      "*.csv": "8",
    }))
      expect([glob, await idsOf(source(`acme:${glob}`))]).toEqual([glob, [...ids]]);
  });

  test("what is not there, or is a folder, is not found", async () => {
    const { source } = await setUp({ "in/a.csv": csv(1) });
    for (const path of ["in/b.csv", "in", "out/a.csv"])
      await expect(idsOf(source(`acme:${path}`))).rejects.toMatchObject({ code: "file_not_found" });
    for (const glob of ["in/*.json", "out/*.csv"])
      expect(() => source(`acme:${glob}`)).toThrow(`No file matches rclone:acme:${glob}.`);
  });

  const later = (file) => fs.utimesSync(file, new Date("2090-01-01"), new Date("2090-01-01"));
  test.each([
    ["grows", (file) => fs.appendFileSync(file, "1,b\n")],
    ["is cut", (file) => fs.truncateSync(file, 4_000_000)],
    ["is removed", (file) => fs.rmSync(file)],
    ["is rewritten at the same size", (file) => [fs.writeFileSync(file, LARGE.replaceAll("aa", "bb")), later(file)]],
  ])("a file that %s while it is read fails the run", async (_, change) => {
    const { folder, source } = await setUp({ "a.csv": LARGE });
    let changed = false;
    const job = pipeline(source("acme:a.csv"))
      .map((row) => {
        if (!changed) change(folder.at("served/a.csv"));
        changed = true;
        return row;
      })
      .to(toJsonl(folder.at("out.jsonl")));
    await expect(job.run()).rejects.toMatchObject({ code: "input_changed" });
    expect(folder.has("out.jsonl")).toBe(false);
  });

  test("a file may change between two runs of one Source", async () => {
    const { folder, source } = await setUp({ "a.csv": LARGE });
    const nightly = source("acme:a.csv");
    expect(await idsOf(nightly)).toHaveLength(30_000);
    folder.write("served/a.csv", csv(1));
    expect(await idsOf(nightly)).toEqual(["1"]);
  });

  test.each([
    ["ends early", "printf 'id\\n1\\n'; exit 0", "download_cut_short"],
    ["fails half way", "printf 'id\\n1\\n'; echo 'connection lost' >&2; exit 1", "read_failed"],
    ["gives the file twice", 'rclone "$@"', "read_failed"],
  ])("a download that %s fails the run", async (_, does, code) => {
    const { source, wrapped } = await setUp({ "a.csv": csv(1, 2) });
    const options = wrapped(`if [ "$1" = cat ]; then ${does}; fi`);
    await expect(idsOf(source("acme:a.csv", options))).rejects.toMatchObject({ code });
  });

  test("a run that is stopped ends its rclone", async () => {
    const { folder, source, wrapped } = await setUp({ "a.csv": LARGE });
    const options = wrapped(`[ "$1" = cat ] && echo $$ > "${folder.at("pid")}"`);
    const stop = new AbortController();
    const running = idsOf(source("acme:a.csv", options), { signal: stop.signal, onProgress: () => stop.abort() });
    await expect(running).rejects.toMatchObject({ code: "aborted" });
    await vi.waitFor(() => expect(() => process.kill(Number(folder.read("pid")), 0)).toThrow("ESRCH"), 60_000);
  });

  test("an input cannot be the output", async () => {
    const { source, flags } = await setUp({ "a.csv": csv(1) });
    const job = pipeline(source("acme:*.csv")).to(toRclone("acme:a.csv", { flags }));
    await expect(job.run()).rejects.toMatchObject({ code: "path_conflict" });
  });

  test("a finished job that read a remote file counts as changed", async () => {
    const { folder, source } = await setUp({ "a.csv": csv(1) });
    const job = steps("nightly").step("load", () => pipeline(source("acme:a.csv")).to(toArray()));
    await job.run({ state: folder.at("state") });
    await expect(job.run({ state: folder.at("state"), resume: true })).rejects.toMatchObject({ code: "input_differs" });
  });

  test("the command appends only the files that are new, and a progress display is no part of them", async () => {
    const { folder, intake } = await setUp({ "in/mon.csv": csv(1) });
    const { location, listed } = sqliteWith();
    const run = () =>
      intake(["run", "rclone:acme:in/*.csv", "-s", "s.ts", "-o", location, "--table", "t", "--origin"], {
        RCLONE_PROGRESS: "true",
      });
    await run();
    folder.write("served/in/tue.csv", csv(2));
    expect(await run()).toMatchObject({ code: 0, stderr: expect.stringContaining("mon.csv was passed over") });
    expect(await listed("SELECT id, source_file FROM t")).toEqual([
      "1:rclone:acme:in/mon.csv",
      "2:rclone:acme:in/tue.csv",
    ]);
  });

  test("the command shares a glob's files out among a module's Tables", async () => {
    const { folder, intake, inline } = await setUp({ "trips.csv": csv(1), "stops.csv": csv(2) });
    const table = (name) => `export const ${name} = defineTable(Row);`;
    folder.write("s.ts", `import { defineTable } from "intake"; ${SCHEMA} ${table("trips")} ${table("stops")}`);
    const { location, listed } = sqliteWith();
    expect(await intake(["run", `rclone:${inline()}*.csv`, "-s", "s.ts", "-o", location])).toMatchObject({ code: 0 });
    expect(await listed("SELECT trips.id AS trip, stops.id FROM trips, stops")).toEqual(["1:2"]);
  });

  test("a connection string's password is in no message, name or record", async () => {
    const { folder, flags, intake, inline, pass, source } = await setUp({ "a.csv": csv(1, "x") });
    const database = ["-o", "sqlite:shop.db", "--table", "t", "--report", "report.json"];
    const run = (path) => intake(["run", `rclone:${inline()}${path}`, "-s", "s.ts", ...database]);
    const outcomes = [await run("a.csv"), await run("b.csv"), await run("*.json"), await intake(["status", "shop.db"])];
    expect(outcomes.map(({ code }) => code)).toEqual([1, 2, 2, 0]);
    expect(outcomes[3].stdout).toMatch(/file_not_found: rclone::sftp:\*\.json\n.* 1 record in a\.rejected\.jsonl/);
    const once = { flags: [...flags, "--low-level-retries=1"] };
    const refused = ["a.csv", "*.csv"].map(async (path) => idsOf(source(inline("bob") + path, once)));
    const errors = await Promise.all(refused.map((it) => it.catch((thrown) => thrown)));
    expect(errors).toMatchObject(
      Array(2).fill({ code: "read_failed", message: expect.stringContaining("rclone says") }),
    );
    const written = ["shop.db", "report.json", "a.rejected.jsonl"].map(folder.read);
    expect([inspect([outcomes, errors, folder.list()], { depth: 9 }), ...written].join()).not.toContain(pass);
  });
});
