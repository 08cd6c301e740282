import { fromRecords, pipeline, toArray } from "@intake/core";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { folderWith, start } from "../../../../test/support/index.js";
import { findProgram } from "../../../connectors/src/testing/programs.js";
import { jsonLogs, Metrics, observeAll, readableLogs, runObserved, serveMetrics, steps } from "../index.js";

const load = pipeline(fromRecords([{ n: "1" }, { n: "hunter2" }, { n: "3" }]))
  .validate(z.object({ n: z.int() }))
  .to(toArray([]));

/** A job with a retry, a pipeline that rejects a record, and one that fails on it. */
async function watchedJob() {
  const folder = folderWith();
  const metrics = new Metrics();
  const lines = [];
  const flaky = (_, { attempt }) => (attempt === 1 ? Promise.reject(new Error("busy \x1b[2J")) : 1);
  const running = steps("nightly")
    .step("fetch", flaky, { retries: 1, delay: 0 })
    .step("load", load, { quarantine: toArray([]) })
    .step("strict", load, { retries: 1, delay: 0 })
    .run({
      state: folder.dir,
      onEvent: observeAll(
        metrics.observe,
        jsonLogs(folder.at("log")),
        readableLogs((line) => lines.push(line)),
      ),
    });
  await expect(running).rejects.toThrow("hunter2");
  return { folder, text: await metrics.text(), lines };
}

test("logs have the run, step, attempt and duration, and no cell", async () => {
  const { folder, lines, text } = await watchedJob();
  const log = folder.jsonl("log");
  expect(new Set(log.map(({ run }) => run)).size).toBe(1);
  expect(log.filter(({ step, duration }) => step === "fetch" && duration >= 0)).toMatchObject([
    { level: "warn", event: "step_failed", attempt: 1, retrying: true, run: expect.any(String) },
    { level: "info", event: "step_finished", attempt: 2 },
  ]);
  expect(log.at(-1)).toMatchObject({ level: "error", event: "run_failed", error: { code: "invalid_number" } });
  expect(lines.join("\n")).toContain("fetch: attempt 1 failed, and will be tried again: busy \\u001b[2J");
  expect(folder.read("log") + lines.join() + text).not.toContain("hunter2");
});

test("metrics count attempts, failures and records", async () => {
  expect((await watchedJob()).text.split("\n")).toEqual(
    expect.arrayContaining([
      'intake_step_attempts_total{job_name="nightly",step="fetch"} 2',
      'intake_step_failures_total{job_name="nightly",step="fetch"} 1',
      'intake_step_failures_total{job_name="nightly",step="load"} 0',
      'intake_step_duration_seconds_count{job_name="nightly",step="fetch"} 2',
      'intake_records_read_total{job_name="nightly",step="load"} 3',
      'intake_records_accepted_total{job_name="nightly",step="load"} 2',
      'intake_records_rejected_total{job_name="nightly",step="load"} 1',
      'intake_record_errors_total{job_name="nightly",step="load",code="invalid_number"} 1',
      'intake_last_run_success{job_name="nightly"} 0',
    ]),
  );
});

test.skipIf(!findProgram("promtool"))("promtool accepts the metrics", async () => {
  const input = (await watchedJob()).text;
  expect(await start("promtool", ["check", "metrics"], { input }).done).toMatchObject({ code: 0, stderr: "" });
});

test("the runs of a pipeline add up, and its codes are bounded", async () => {
  const metrics = new Metrics();
  let rows = pipeline(fromRecords(Array.from({ length: 81 }, (_, n) => ({ n }))));
  for (let i = 0; i < 80; i++) rows = rows.check(`not_${i}`, ({ n }) => n !== i);
  const options = { name: "many", onEvent: metrics.observe, quarantine: toArray([]) };
  for (const _ of [1, 2]) await runObserved(rows.to(toArray([])), options);
  const text = await metrics.text();
  expect(text).toContain('intake_records_read_total{job_name="many",step=""} 162');
  expect(text).toContain('code="other"} 60');
  expect(text.match(/^intake_record_errors_total/gm)).toHaveLength(51);
});

test("the server is on loopback, and says when its port is taken", async () => {
  let well = true;
  const server = await serveMetrics(new Metrics(), { port: 0, healthy: () => well });
  onTestFinished(server.close);
  const { hostname, port } = new URL(server.url);
  const status = async (path) => (await fetch(new URL(path, server.url))).status;
  expect(hostname).toBe("127.0.0.1");
  expect([await status("/metrics"), await status("/healthz"), await status("/")]).toEqual([200, 200, 404]);
  well = false;
  expect(await status("/healthz")).toBe(503);
  await expect(serveMetrics(new Metrics(), { port: Number(port) })).rejects.toThrow("it is in use");
});
