import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import { inspect } from "node:util";
import { fromQuarantine, pipeline, toJsonl } from "@intake/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { Order, order, orders } from "../testing/database-contract.js";
import { announced, findProgram } from "../testing/programs.js";
import { load } from "../testing/samples.js";
import { toRclone } from "./index.js";

test("a missing rclone, and an address with no remote, each have their message", async () => {
  const sink = toRclone("drive:a.csv", { program: folderWith().at("rclone") });
  await expect(load(orders(1), Order, sink)).rejects.toMatchObject({ code: "missing_driver" });
  expect(() => toRclone("a.csv")).toThrow("names a remote and a file");
});

describe.skipIf(!findProgram("rclone"))("with rclone's own WebDAV server", () => {
  /** The remote `dav:` is the folder `served`, which the server may not cache. */
  async function setUp() {
    const folder = folderWith({ "served/old.csv": "old", "rclone.conf": "" });
    const flags = ["--config", folder.at("rclone.conf"), "--cache-dir", folder.at("cache")];
    const serving = ["--addr", "127.0.0.1:0", "--user", "ann", "--pass", "hunter2", "--dir-cache-time", "0s"];
    const server = spawn("rclone", ["serve", "webdav", folder.at("served"), ...serving, ...flags]);
    onTestFinished(() => void server.kill("SIGKILL"));
    const [url] = await announced(server, /http:\/\/127\.0\.0\.1:\d+\//);
    const pass = String(execFileSync("rclone", ["obscure", "hunter2", ...flags])).trim();
    folder.write("rclone.conf", `[dav]\ntype = webdav\nurl = ${url}\nuser = ann\npass = ${pass}\n`);
    const served = () => fs.readdirSync(folder.at("served")).sort();
    return { folder, url, pass, served, sink: (address) => toRclone(address, { flags }) };
  }

  test("the command replaces a file, and no shell sees its name", async () => {
    const { folder, served } = await setUp();
    const name = "-a $(touch x); b.csv";
    folder.write(`served/${name}`, "id\n0\n");
    folder.write("in.csv", "id\n1\n");
    folder.write("s.ts", 'import { z } from "zod"; export const Row = z.object({ id: z.int() });');
    const env = { RCLONE_CONFIG: folder.at("rclone.conf") };
    const { code } = await folder.intake(["run", "in.csv", "--schema", "s.ts", "-o", `rclone:dav:${name}`], { env });
    expect([code, served(), folder.read(`served/${name}`)]).toEqual([0, [name, "old.csv"], "id\n1\n"]);
  });

  test.each([
    ["RCLONE_IGNORE_EXISTING", "true", 0],
    ["RCLONE_UPDATE", "true", 0],
    ["RCLONE_SIZE_ONLY", "true", 0],
    ["RCLONE_INTERACTIVE", "true", 0],
    ["RCLONE_DRY_RUN", "true", 2],
  ])("with %s, the run succeeds only if the file was replaced", async (name, value, exit) => {
    const { folder, served } = await setUp();
    folder.write("served/old.csv", "id\n0\n");
    fs.utimesSync(folder.at("served/old.csv"), new Date("2090-01-01"), new Date("2090-01-01"));
    folder.write("in.csv", "id\n1\n");
    folder.write("s.ts", 'import { z } from "zod"; export const Row = z.object({ id: z.int() });');
    const env = { RCLONE_CONFIG: folder.at("rclone.conf"), [name]: value };
    const { code } = await folder.intake(["run", "in.csv", "--schema", "s.ts", "-o", "rclone:dav:old.csv"], { env });
    expect([code, served(), folder.read("served/old.csv")]).toEqual([exit, ["old.csv"], exit ? "id\n0\n" : "id\n1\n"]);
  });

  test("a move that rclone passes over fails the run", async () => {
    const { folder } = await setUp();
    const flags = ["--config", folder.at("rclone.conf")];
    folder.write("lazy", '#!/bin/sh\n[ "$1" = moveto ] || exec rclone "$@"\n');
    fs.chmodSync(folder.at("lazy"), 0o755);
    const sink = toRclone("dav:old.csv", { program: folder.at("lazy"), flags });
    await expect(load(orders(1), Order, sink)).rejects.toThrow("passed the file over");
  });

  test("a failed run leaves the remote as it was", async () => {
    const { folder, served, sink } = await setUp();
    const failing = {
      open: () => ({ write() {}, commit() {}, abort() {}, prepare: () => Promise.reject(new Error("no")) }),
    };
    // The upload is whole by the time that the quarantine fails to prepare.
    await expect(load(orders(30_000), Order, sink("dav:old.csv"), { quarantine: failing })).rejects.toThrow("no");
    await expect(
      load([...orders(30_000), order("x")], Order, sink("dav:old.csv"), { maxInvalid: 0 }),
    ).rejects.toThrow();
    expect([served(), folder.read("served/old.csv")]).toEqual([["old.csv"], "old"]);
  });

  test("an earlier quarantine is kept, and an empty one is not written", async () => {
    const { folder, served, sink } = await setUp();
    await load(orders(1), Order, sink("dav:new/a.jsonl"), { quarantine: sink("dav:old.csv") });
    expect(served()).toEqual(["new", expect.stringMatching(/^old\.\d{4}-.*Z\.csv$/)]);
    expect(folder.jsonl("served/new/a.jsonl")).toEqual(orders(1));
  });

  test("a replay writes a new file, and replaces none", async () => {
    const { folder, sink } = await setUp();
    await load([order(1), order("x")], Order, sink("dav:a.csv"), { quarantine: toJsonl(folder.at("q.jsonl")) });
    const replay = (address) =>
      pipeline(fromQuarantine(folder.at("q.jsonl")))
        .to(sink(address))
        .run();
    await expect(replay("dav:a.csv")).rejects.toMatchObject({ code: "output_exists" });
    expect(await replay("dav:b.csv")).toMatchObject({ written: 1 });
  });

  test("a wrong remote or login stops the run early, and shows no password", async () => {
    const { url, pass, sink } = await setUp();
    for (const remote of [`:webdav,url='${url}',user=bob,pass=${pass}`, `absent,pass=${pass}`]) {
      const error = await load(orders(1), Order, sink(`${remote}:a.csv`)).catch((thrown) => thrown);
      expect(error).toMatchObject({ message: expect.stringContaining("rclone says"), report: { read: 0 } });
      expect(inspect(error, { depth: 9 })).not.toContain(pass);
    }
  });
});
