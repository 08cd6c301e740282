import { crc32, gzipSync } from "node:zlib";
import { fromQuarantine, pipeline, toArray, toJsonl } from "@intake/core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { fromFile } from "../index.js";
import { droppingProxy } from "../testing/proxy.js";
import { startS3 } from "../testing/s3.js";
import { read } from "../testing/samples.js";
import { answer, serve } from "../testing/serve.js";
import { deleteObject, fromS3, getObject, putObject, s3Bytes, statObject, toS3 } from "./index.js";

const MIB = 1024 * 1024;
const Note = z.object({ id: z.int(), note: z.string() });
const SCHEMA = 'import { z } from "zod"; export const Note = z.object({ id: z.int(), note: z.string() });';
const notes = (count) => `id,note\n${Array.from({ length: count }, (_, i) => `${i},${"n".repeat(1000)}\n`).join("")}`;
const local = (text) => pipeline(fromFile(Buffer.from(text))).validate(Note);
const through = (proxy) => ({ ...s3.options, endpoint: `http://127.0.0.1:${proxy.port}`, partBytes: 5 * MIB });

async function textFrom(bytes, start) {
  const { chunks } = await bytes.open({ start, signal: new AbortController().signal });
  let text = "";
  for await (const chunk of chunks) text += chunk;
  return text;
}

let s3: Awaited<ReturnType<typeof startS3>>;
beforeAll(async () => {
  s3 = await startS3();
});
afterAll(() => s3.stop());

test("a file of several parts arrives whole", async () => {
  const text = notes(11_000);
  await local(text)
    .to(toS3("s3://data/big.csv", { ...s3.options, partBytes: 5 * MIB }))
    .run();
  expect(s3.requests.filter((it) => /^PUT .*big\.csv.*partNumber/.test(it))).toHaveLength(3);
  expect(String(await getObject("s3://data/big.csv", s3.options)) === text).toBe(true);
});

test("a run with no rows writes an empty object, and no quarantine", async () => {
  await local("id,note\n")
    .to(toS3("s3://data/none.jsonl", s3.options))
    .run({ quarantine: toS3("s3://data/none.rejected.jsonl", s3.options) });
  expect((await s3.keys()).filter((key) => key.startsWith("none"))).toEqual(["none.jsonl"]);
});

test("a replay writes a new object, and replaces none", async () => {
  const kept = folderWith().at("q.jsonl");
  const first = local("id,note\n1,a\nx,b\n").to(toS3("s3://data/first.csv", s3.options));
  await first.run({ quarantine: toJsonl(kept) });
  const replay = (url) => pipeline(fromQuarantine(kept)).to(toS3(url, s3.options)).run();
  await expect(replay("s3://data/first.csv")).rejects.toMatchObject({ code: "output_exists" });
  expect(await replay("s3://data/second.csv")).toMatchObject({ written: 1 });
});

test("a failed run aborts its upload, and the old object stays", async () => {
  await putObject("s3://data/kept.csv", "old", s3.options);
  const run = local(`${notes(6000)}x,bad\n`)
    .to(toS3("s3://data/kept.csv", { ...s3.options, partBytes: 5 * MIB }))
    .run();
  await expect(run).rejects.toMatchObject({ code: "invalid_number" });
  expect(s3.requests.at(-1)).toMatch(/^DELETE \/data\/kept\.csv\?uploadId=/);
  expect(String(await getObject("s3://data/kept.csv", s3.options))).toBe("old");
});

test("a connection that drops halfway through an upload leaves the bucket as it was", async () => {
  const before = await s3.keys();
  const proxy = await droppingProxy(s3.port, { up: 6 * MIB });
  const run = local(notes(12_000))
    .to(toS3("s3://data/dropped.csv", through(proxy)))
    .run();
  await expect(run).rejects.toMatchObject({ code: "write_failed" });
  expect([proxy.dropped, await s3.keys()]).toEqual([true, before]);
});

test.each([true, false])(
  "a download that drops goes on where it stopped, or fails (recovers: %s)",
  async (recovers) => {
    await putObject("s3://data/notes.csv", notes(2000), s3.options);
    const proxy = await droppingProxy(s3.port, { down: MIB, recovers });
    const sink = toArray();
    const run = pipeline(fromS3("s3://data/notes.csv", through(proxy)))
      .validate(Note)
      .to(sink)
      .run();
    if (recovers) await run;
    else await expect(run).rejects.toMatchObject({ code: "read_failed" });
    expect(proxy.dropped).toBe(true);
    expect(sink.rows.map(({ id }) => id)).toEqual(recovers ? [...Array(2000).keys()] : []);
  },
);

test("bytes are read from any offset, and only from the pinned version", async () => {
  const url = "s3://data/a folder/é+1.txt";
  await putObject(url, "0123456789", s3.options);
  const { size, pin } = await statObject(url, s3.options);
  const bytes = s3Bytes(url, s3.options);
  expect([size, await textFrom(bytes, 4), await textFrom(bytes, 10)]).toEqual([10, "456789", ""]);
  await putObject(url, "abcdefghij", s3.options);
  for (const stale of [bytes, s3Bytes(url, { ...s3.options, pin })])
    await expect(textFrom(stale, 4)).rejects.toMatchObject({ code: "input_changed" });
  await deleteObject(url, s3.options);
  expect(await getObject(url, s3.options)).toBeUndefined();
});

test("the command reads and writes by URL", async () => {
  await putObject("s3://data/in.csv", "id,note\n1,a\nx,b\n", s3.options);
  const folder = folderWith({ "s.ts": SCHEMA });
  const args = ["run", "s3://data/in.csv", "--schema", "s.ts", "-o", "s3://data/out.jsonl"];
  expect((await folder.intake(args, { env: s3.env })).code).toBe(1);
  expect(String(await getObject("s3://data/out.jsonl", s3.options))).toBe('{"id":1,"note":"a"}\n');
  expect(folder.jsonl("in.rejected.jsonl")).toMatchObject([{ _source: "s3://data/in.csv", _line: 3 }]);
});

test("a missing object, a missing bucket and credentials in the URL each have their message", async () => {
  await expect(textFrom(s3Bytes("s3://data/absent.csv", s3.options), 0)).rejects.toMatchObject({
    code: "file_not_found",
  });
  await expect(local(notes(1)).to(toS3("s3://absent/a.csv", s3.options)).run()).rejects.toThrow("no such bucket");
  expect(() => fromS3("s3://key:hunter2@data/a.csv", s3.options)).toThrow(/^(?!.*hunter2).*Credentials go in/);
});

test("an earlier quarantine is kept under a name with its date", async () => {
  const quarantine = toS3("s3://data/q/r.jsonl", s3.options);
  for (const text of ["id,note\n1,a\nx,b\n", "id,note\n1,a\ny,b\n", "id,note\n1,a\n"])
    await local(text).to(toArray()).run({ quarantine });
  const dated = expect.stringMatching(/^q\/r\.\d{4}-.*\.jsonl$/);
  expect((await s3.keys()).filter((key) => key.startsWith("q/"))).toEqual([dated, dated]);
});

/** Serves `body` with the checksum of `sent`. The first answer stops after `cut` bytes. */
function objectOf(body, sent, cut) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(sent));
  return (response, { headers }) => {
    const start = Number(/\d+/.exec(headers.range)?.[0] ?? 0);
    if (start >= body.length) return response.writeHead(416).end();
    const always = { etag: '"1"', "content-length": body.length - start };
    const range = `bytes ${start}-${body.length - 1}/${body.length}`;
    if (start > 0) return response.writeHead(206, { ...always, "content-range": range }).end(body.slice(start));
    response.writeHead(200, { ...always, "x-amz-checksum-crc32": checksum.toString("base64") });
    if (cut) response.write(body.slice(0, cut), () => setTimeout(() => response.destroy(), 50));
    else response.end(body);
  };
}

test.each([
  ["at once", 0],
  ["in two pieces", 50_000],
])("an object that comes %s is held to its checksum", async (_, cut) => {
  const sent = notes(200);
  const from = async (body) => {
    const { url } = await serve(objectOf(body, sent, cut));
    return read(fromS3("s3://data/a.csv", { ...s3.options, endpoint: url }), Note);
  };
  expect((await from(sent)).rows).toHaveLength(200);
  await expect(from(sent.replace("\n150,", "\n151,"))).rejects.toMatchObject({ code: "damaged_file" });
});

test("an object in the encoding gzip is unpacked, and one in another is refused", async () => {
  const from = async (encoding) => {
    const { url } = await serve(answer(200, { etag: '"1"', "content-encoding": encoding }, gzipSync(notes(2))));
    return read(fromS3("s3://data/a.csv", { ...s3.options, endpoint: url }), Note);
  };
  expect((await from("gzip")).rows).toHaveLength(2);
  await expect(from("br")).rejects.toThrow("only gzip is read");
});

test("an earlier quarantine past CopyObject's 5 GB is kept in parts", async () => {
  const { url, requests } = await serve((response, { method, url, headers }) => {
    if (method === "HEAD")
      return response.writeHead(url.includes("q.jsonl") ? 200 : 404, { "content-length": 6e9 }).end();
    if (headers["x-amz-copy-source"] && !headers["x-amz-copy-source-range"]) return response.writeHead(400).end();
    response.end(method === "DELETE" ? "" : "<Result><UploadId>1</UploadId><ETag>e</ETag></Result>");
  });
  const quarantine = toS3("s3://data/q.jsonl", { ...s3.options, endpoint: url });
  await local(notes(1)).to(toArray()).run({ quarantine });
  expect(requests.flatMap(({ headers }) => headers["x-amz-copy-source-range"] ?? [])).toEqual([
    "bytes=0-4999999999",
    "bytes=5000000000-5999999999",
  ]);
});
