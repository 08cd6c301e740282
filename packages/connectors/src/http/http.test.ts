import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { fromFile } from "../index.js";
import { read } from "../testing/samples.js";
import { answer, serve } from "../testing/serve.js";
import { workbookOf } from "../testing/workbook.js";
import { fromUrl } from "./index.js";
import { httpBytes } from "./place.js";

const Row = z.object({ id: z.int() });
const CSV = "id\n1\n2\n";
const ids = async (source) => (await read(source, Row)).rows.map(({ id }) => id);

const ok = answer(200, {}, CSV);

test.each([
  ["a.csv?sig=x.xlsx", {}, CSV],
  ["export", {}, '[{"id":1},{"id":2}]'],
  ["a.csv.gz", {}, gzipSync(CSV)],
  ["a.csv", { "content-encoding": "gzip" }, gzipSync(CSV)],
  ["a.csv.gz", { "content-encoding": "gzip" }, gzipSync(CSV)],
  ["a.xlsx", {}, await workbookOf({ S: [["id"], [1], [2]] })],
])("%s with %j is read", async (path, headers, body) => {
  const { url } = await serve(answer(200, headers, body));
  expect(await ids(fromFile(`${url}/${path}`))).toEqual([1, 2]);
});

test("passing faults are retried, after the wait that the server asks for", async () => {
  const hangUp = (response) => response.destroy();
  const { url, requests } = await serve(hangUp, answer(503), () => {}, answer(429, { "retry-after": "1" }), ok);
  expect(await ids(fromUrl(url, { retryDelayMs: 1, timeoutMs: 1000 }))).toEqual([1, 2]);
  expect(requests.at(-1).at - requests.at(-2).at).toBeGreaterThan(950);
});

test.each([
  [404, {}, 1, "file_not_found", /404/],
  [403, {}, 1, "read_failed", /credentials/],
  [206, {}, 1, "read_failed", /206/],
  [500, {}, 3, "read_failed", /in 3 tries/],
  [503, { "retry-after": new Date(Date.now() + 86_400_000).toUTCString() }, 1, "read_failed", /wait of \d+ minutes/],
  [302, { location: "/again" }, 11, "read_failed", /redirects more than/],
])("status %i fails after the right number of requests", async (status, headers, count, code, message) => {
  const { url, requests } = await serve(answer(status, headers, CSV));
  const failed = { code, message: expect.stringMatching(message) };
  await expect(ids(fromUrl(url, { retries: 2, retryDelayMs: 1 }))).rejects.toMatchObject(failed);
  expect(requests).toHaveLength(count);
});

test.each([
  ["before its stated length", (it) => it.writeHead(200, { "content-length": 99 }).write(CSV, () => it.destroy())],
  ["before its last chunk", (it) => it.write(CSV, () => it.destroy())],
  ["by silence", (it) => it.write(CSV)],
  ["inside its gzip encoding", answer(200, { "content-encoding": "gzip" }, gzipSync(CSV).subarray(0, -6))],
])("a body that is cut short %s is an error", async (_, cut) => {
  const { url } = await serve(cut);
  await expect(ids(fromUrl(url, { timeoutMs: 1000 }))).rejects.toThrow(/cut short|unexpected end/);
});

test("a slow reader is not taken for a silent server", async () => {
  const { url } = await serve(answer(200, {}, Buffer.alloc(1_000_000)));
  const { chunks } = await httpBytes(url, { timeoutMs: 500 }).open({ start: 0, signal: new AbortController().signal });
  let length = 0;
  for await (const chunk of chunks) {
    if (length === 0) await sleep(700);
    length += chunk.length;
  }
  expect(length).toBe(1_000_000);
});

test("credentials follow a redirect within their origin only", async () => {
  const other = await serve(ok);
  const first = await serve(answer(302, { location: "/b" }), answer(307, { location: other.url }));
  await ids(fromUrl(first.url.replace("//", "//ann:p%40ss@"), { headers: { "x-key": "k" } }));
  const sent = [...first.requests, ...other.requests].map(({ headers }) => [headers.authorization, headers["x-key"]]);
  const credentials = [`Basic ${btoa("ann:p@ss")}`, "k"];
  expect(sent).toEqual([credentials, credentials, [undefined, undefined]]);
});

test("passwords and signatures reach no message, report, draft or quarantine", async () => {
  const { url } = await serve(answer(200, {}, `${CSV}x\n`), ok, answer(403));
  const secret = `${url.replace("//", "//ann:hunter2@")}/a.csv?sig=hunter2#hunter2`;
  const folder = folderWith({ "s.ts": 'import { z } from "zod"; export const Row = z.object({ id: z.int() });' });
  const run = await folder.intake(["run", secret, "--schema", "s.ts", "--report", "r.json"]);
  const infer = await folder.intake(["infer", secret]);
  expect([run.code, infer.code]).toEqual([1, 0]);
  const errors = await Promise.all(
    [secret, "https://ann:hunter2/@x/a.csv"].map(async (it) => ids(fromFile(it))).map((it) => it.catch(inspect)),
  );
  const said = JSON.stringify([
    run,
    infer,
    errors,
    folder.list(),
    folder.read("r.json"),
    folder.read("a.rejected.jsonl"),
  ]);
  expect(said).toContain(`${url}/a.csv`);
  expect(said).not.toContain("hunter2");
});

test.each([
  ["raw UTF-8", Buffer.from("/März ü.csv?q=é").toString("latin1"), "/M%C3%A4rz%20%C3%BC.csv?q=%C3%A9"],
  ["raw Latin-1", "/M\xe4rz.csv", "/M%E4rz.csv"],
  ["percent-encoded", "/M%C3%A4rz.csv", "/M%C3%A4rz.csv"],
])("a Location in %s is asked for with the same bytes", async (_, location, asked) => {
  const redirect = (response) =>
    response.socket.end(
      Buffer.from(`HTTP/1.1 302 Found\r\nLocation: ${location}\r\nConnection: close\r\n\r\n`, "latin1"),
    );
  const { url, requests } = await serve(redirect, ok);
  await ids(fromUrl(url));
  expect(requests[1].url).toBe(asked);
});

test("an asctime Retry-After is in GMT, whatever the machine's zone", async () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  onTestFinished(() => void vi.unstubAllEnvs());
  const [weekday, day, month, year, clock] = new Date(Date.now() + 3_600_000).toUTCString().split(/,? /);
  const { url } = await serve(answer(503, { "retry-after": `${weekday} ${month} ${day} ${clock} ${year}` }));
  await expect(ids(fromUrl(url))).rejects.toThrow("wait of 60 minutes");
});
