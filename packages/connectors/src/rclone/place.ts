import { IntakeError, type Place } from "@intake/core";
import type { Seen } from "./download.js";
import { filesBelow } from "./list.js";
import type { RcloneOptions, RemoteFile } from "./options.js";

/** `remote`, any parameters of a connection string, which may be quoted and hold passwords, and the path. */
const REMOTE = /^(:?[^:,/]+)((?:,(?:"[^"]*"|'[^']*'|[^:"'])*)?):(.*[^/])$/s;

function fileAt(location: string): RemoteFile {
  const address = location.slice("rclone:".length);
  const [, remote, parameters, path] = REMOTE.exec(address) ?? [];
  if (path) return { address, parameters, path, name: `rclone:${remote}:${path}` };
  throw new IntakeError(
    "invalid_url",
    "An rclone address names a remote and a file, as in rclone:drive:in/orders.csv.",
  );
}

/** Reads and writes `rclone:remote:path`. A file that is written shows only on commit. */
export function rclonePlace(options: RcloneOptions = {}): Required<Omit<Place, "sink">> {
  return {
    name: "rclone",
    matches: (location) => /^rclone:/i.test(location),
    bytes(location) {
      const [file, seen] = [fileAt(location), new WeakMap() as Seen];
      return {
        name: file.name,
        remote: true,
        open: async (from) => (await import("./download.js")).download(file, options, seen, from),
      };
    },
    folders(location) {
      const file = fileAt(location);
      return { path: file.path, filesBelow: (folder, depth) => filesBelow(file, folder, depth, options) };
    },
    target(location) {
      const file = fileAt(location);
      return {
        name: file.name,
        remote: true,
        open: async (context) => (await import("./upload.js")).openUpload(file, options, context),
      };
    },
  };
}

export const rclone: Place = /* @__PURE__ */ rclonePlace();
