import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { announced, findProgram, freePort } from "./programs.js";

// Debian keeps the server's programs off the PATH.
const DEBIAN = "/usr/lib/postgresql";
const versions = fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN) : [];
const initdb = findProgram(
  "initdb",
  versions.map((version) => `${DEBIAN}/${version}/bin`),
);

export const hasPostgres = !!initdb;
export const PASSWORD = "hunter2/?#@";

/** Postgres refuses to run as root. */
function serverUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** A new server on loopback, in a temporary folder. `query` gives rows, with dates and times as Postgres spells them. `ownFiles` are given to its user. */
export async function startPostgres(settings = { fsync: "off" }, ownFiles = []) {
  const user = serverUser();
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "intake-postgres-"));
  const [data, secret] = [path.join(dir, "data"), path.join(dir, "password")];
  fs.writeFileSync(secret, PASSWORD);
  if (user.uid) for (const file of [dir, secret, ...ownFiles]) fs.chownSync(file, user.uid, user.gid);
  const flags = ["-U", "intake", "-A", "scram-sha-256", "--pwfile", secret, "-E", "UTF8", "--locale=C", "--no-sync"];
  execFileSync(initdb, ["-D", data, ...flags], { ...user, cwd: dir, stdio: "pipe" });

  const port = await freePort();
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", timezone: "UTC", ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const program = path.join(path.dirname(fs.realpathSync(initdb)), "postgres");
  const server = spawn(program, ["-D", data, ...args], { ...user, cwd: dir, stdio: ["ignore", "ignore", "pipe"] });
  await announced(server, /ready to accept connections/);

  const urlAt = (at) => `postgres://intake:${encodeURIComponent(PASSWORD)}@127.0.0.1:${at}/postgres`;
  const MOMENTS = [1082, 1114, 1184];
  const types = { getTypeParser: (oid) => (MOMENTS.includes(oid) ? String : pg.types.getTypeParser(oid)) };
  const client = new pg.Client({ connectionString: urlAt(port), types });
  await client.connect();
  return {
    port,
    url: urlAt(port),
    urlAt,
    query: async (sql, values) => (await client.query(sql, values)).rows,
    async stop() {
      await client.end();
      server.kill("SIGQUIT");
      await once(server, "close");
      fs.rmSync(dir, { recursive: true, force: true });
    },
  };
}
