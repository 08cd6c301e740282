import fs from "node:fs";
import path from "node:path";
import { fromQuarantine } from "@intake/connectors";
import { isReplay } from "@intake/core/loads";
import { isNameOf } from "@intake/core/node";

/** When a quarantine's run began. Undefined for a file that cannot be read as one. */
async function timeOf(file: string): Promise<string | undefined> {
  const source = fromQuarantine(file);
  const found = isReplay(source) ? await source.quarantines(new AbortController().signal).catch(() => []) : [];
  return found[0]?.timestamp;
}

/** The quarantines that were written under one path, by the time of their runs. Each run moves the last one aside. */
export async function quarantinesAt(file: string): Promise<Map<string, string>> {
  const folder = path.dirname(file);
  const entries = await fs.promises.readdir(folder).catch(() => []);
  const kept = entries.map((name) => path.join(folder, name)).filter((it) => isNameOf(it, file));
  const found = new Map<string, string>();
  for (const it of kept) {
    const time = await timeOf(it);
    if (time) found.set(time, it);
  }
  return found;
}
