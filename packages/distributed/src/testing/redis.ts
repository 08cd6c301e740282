import fs from "node:fs";
import { expect, onTestFinished } from "vitest";
import { folderWith, start } from "../../../../test/support/index.js";
import { freePort } from "../../../connectors/src/testing/programs.js";

export const PATIENT = { timeout: 90_000, interval: 50 };

/** A Redis on loopback for the length of a test. It saves nothing unless `settings` say so. */
export async function startRedis(settings = []) {
  const port = await freePort();
  const folder = folderWith();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", folder.dir, "--save", "", ...settings];
  let server: ReturnType<typeof start>;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      server = start("redis-server", args);
      await expect.poll(() => server.output.stdout, PATIENT).toContain("Ready to accept connections");
    },
    /** Every write so far, where `appendonly` is on. */
    journal: () =>
      fs
        .readdirSync(folder.dir, { recursive: true })
        .filter((name) => name.endsWith(".aof"))
        .map(folder.read)
        .join(),
    signal: (name) => server.child.kill(name),
    async kill() {
      server.child.kill("SIGKILL");
      await server.done;
    },
  };
  onTestFinished(redis.kill);
  await redis.start();
  return redis;
}
