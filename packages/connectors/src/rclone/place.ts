import { IntakeError, type Place, type Target } from "@intake/core";
import type { RcloneOptions } from "./options.js";

/** `remote`, any parameters of a connection string, which may be quoted and hold passwords, and the path. */
const REMOTE = /^(:?[^:,/]+)((?:,(?:"[^"]*"|'[^']*'|[^:"'])*)?):(.*[^/])$/s;

/** Takes a file's bytes for `remote:path`. The name shows only on commit. */
export function rcloneTarget(address: string, options: RcloneOptions = {}): Target {
  const [, remote, parameters, path] = REMOTE.exec(address) ?? [];
  if (!path)
    throw new IntakeError(
      "invalid_url",
      "An rclone address names a remote and a file, as in rclone:drive:in/orders.csv.",
    );
  const file = { address, parameters, name: `rclone:${remote}:${path}` };
  return {
    name: file.name,
    remote: true,
    open: async (context) => (await import("./upload.js")).openUpload(file, options, context),
  };
}

export const rclone: Place = {
  name: "rclone",
  matches: (location) => /^rclone:/i.test(location),
  target: (location) => rcloneTarget(location.slice("rclone:".length)),
};
