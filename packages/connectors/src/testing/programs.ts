import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";

/** A program's path, from the PATH or `folders`. Where it is missing, tests are skipped, and in CI they fail. */
export function findProgram(name, folders = []) {
  const all = [...(process.env.PATH ?? "").split(path.delimiter), ...folders];
  const found = all.map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
  if (!found && process.env.CI) throw new Error(`${name} is not installed, and CI skips nothing.`);
  return found;
}

/** A port on loopback that was free a moment ago. */
export async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves once a server that is starting has said something that matches on its standard error. */
export function announced(child, pattern) {
  let said = "";
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", () => reject(new Error(`The server did not start: ${said}`)));
    child.stderr.setEncoding("utf8").on("data", (text) => {
      said = (said + text).slice(-4000);
      const match = pattern.exec(said);
      if (match) resolve(match);
    });
  });
}
