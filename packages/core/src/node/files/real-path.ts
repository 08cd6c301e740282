import fs from "node:fs";
import path from "node:path";

const MOST_LINKS = 40;

/** Where a path leads through any symlinks, even if nothing is there yet. */
export function realPath(file: string, links = 0): string {
  const absolute = path.resolve(file);
  try {
    return fs.realpathSync(absolute);
  } catch {
    const parent = path.dirname(absolute);
    if (parent === absolute) return absolute;
    const place = path.join(realPath(parent, links), path.basename(absolute));
    try {
      return links < MOST_LINKS
        ? realPath(path.resolve(path.dirname(place), fs.readlinkSync(place)), links + 1)
        : place;
    } catch {
      return place;
    }
  }
}

/** What is at a path, or undefined for any reason. Whoever opens it next will word that reason. */
export function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file);
  } catch {
    return undefined;
  }
}

/** Text that is equal for two paths to one file, hard links and other letter case included. */
export function fileIdentity(file: string): string {
  try {
    const { dev, ino } = fs.statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return realPath(file);
  }
}
