// Measures the upload example's memory on Linux: node examples/measure/upload.mjs ORDERS.csv
// It sends half of the file and disconnects, and then sends all of it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const file = process.argv[2];
const { size } = fs.statSync(file);
const here = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "intake-upload-"));
const service = spawn(process.execPath, [here("../../node_modules/jiti/lib/jiti-cli.mjs"), here("../upload/main.ts")], {
  cwd,
  env: { ...process.env, PORT: "0" },
  stdio: ["ignore", "pipe", "inherit"],
});

try {
  const url = `${String(await once(service.stdout, "data")).trim()}/imports?name=orders.csv`;
  const post = () => http.request(url, { method: "POST", headers: { "content-length": size } });

  const broken = post().on("error", () => {});
  const half = fs.createReadStream(file, { end: Math.floor(size / 2) });
  half.pipe(broken, { end: false });
  await once(half, "end");
  broken.destroy();

  const [response] = await once(fs.createReadStream(file).pipe(post()), "response");
  const [summary, ...rejections] = (await text(response)).trim().split("\n");
  const { id, accepted, rejected } = JSON.parse(summary);
  assert.equal(rejections.length, rejected);
  const strays = fs.readdirSync(path.join(cwd, "out/imports")).filter((name) => !name.startsWith(id));
  assert.deepEqual(strays, [], "the broken upload left nothing behind");

  const peak = /VmHWM:\s+(\d+) kB/.exec(fs.readFileSync(`/proc/${service.pid}/status`, "utf8"))[1] * 1024;
  console.log(`${accepted} accepted, ${rejected} rejected, peak ${Math.round(peak / 1e6)} MB`);
} finally {
  service.kill();
  fs.rmSync(cwd, { recursive: true });
}
