import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Place } from "../../plugin/place.js";
import { LocalFile } from "./local-file.js";
import { pathTarget } from "./path-target.js";

const pathOf = (location: string): string => (/^file:\/\//i.test(location) ? fileURLToPath(location) : location);

/** Paths, and `file:` URLs. */
export const localFiles: Place = {
  name: "file",
  matches: (location) => !/^(?!file:)[a-z][a-z0-9+.-]+:\/\//i.test(location),
  target: (location) => pathTarget(pathOf(location)),
  bytes(location) {
    const path = pathOf(location);
    const isPlain = (): boolean => !!statSync(path, { throwIfNoEntry: false })?.isFile();
    return {
      name: path,
      path,
      get seekable() {
        return isPlain();
      },
      randomAccess: async () => (isPlain() ? LocalFile.open(path) : undefined),
      async open({ start }) {
        const stats = statSync(path, { throwIfNoEntry: false });
        return { chunks: LocalFile.chunks(path, start), size: stats?.isFile() ? stats.size : undefined };
      },
    };
  },
};
