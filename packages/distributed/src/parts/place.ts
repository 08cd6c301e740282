import fs from "node:fs/promises";
import path from "node:path";
import { randomName } from "@intake/core/node";
import { systemCode } from "@intake/core/wording";

export const RUN_FOLDER_PREFIX = ".intake-parts-";
const ABANDONED_MS = 24 * 3600 * 1000;
const SETGID_GROUP_WRITE = 0o2020;

/** A folder, or a prefix in a bucket, that a run and its workers can all reach. */
export interface PartStore {
  /** The run does this before its first shard. A prefix needs no making. */
  create?(): Promise<void>;
  /** A reader sees all of the bytes or none. */
  put(name: string, bytes: Uint8Array): Promise<void>;
  /** Undefined where there is no such file. */
  get(name: string): Promise<Buffer | undefined>;
  remove(name: string): Promise<void>;
  /** The run does this at its end. */
  destroy?(): Promise<void>;
}

/** Whether parts at a location lie on S3, and not in a folder. */
export const isBucket = (location: string): boolean => /^s3:\/\//i.test(location);

/** A run that was killed could not tidy up. Its folder is known by having been still for a day. */
async function sweep(parent: string): Promise<void> {
  for (const name of await fs.readdir(parent)) {
    if (!name.startsWith(RUN_FOLDER_PREFIX)) continue;
    const folder = path.join(parent, name);
    if (Date.now() - (await fs.stat(folder)).mtimeMs > ABANDONED_MS) await fs.rm(folder, { recursive: true });
  }
}

function folderPlace(folder: string): PartStore {
  const at = (name: string): string => path.join(folder, name);
  return {
    async create() {
      const parent = path.dirname(folder);
      await fs.mkdir(parent, { recursive: true });
      await fs.mkdir(folder, { mode: 0o700 });
      // Parts hold rows and rejected records. They are open to a group only where the parent is set up for one.
      if (((await fs.stat(parent)).mode & SETGID_GROUP_WRITE) === SETGID_GROUP_WRITE) await fs.chmod(folder, 0o2770);
      // Another account's leftovers are not this run's problem.
      await sweep(parent).catch(() => {});
    },
    // Not `writeWhole`: two workers may write one part at once, and a part need not survive a power cut.
    async put(name, bytes) {
      const staged = at(`${name}.${randomName()}`);
      await fs.writeFile(staged, bytes, { flag: "wx" });
      await fs.rename(staged, at(name));
    },
    get: (name) =>
      fs.readFile(at(name)).catch((error) => (systemCode(error) === "ENOENT" ? undefined : Promise.reject(error))),
    remove: (name) => fs.rm(at(name), { force: true }),
    // A late worker may add a file while the folder is being emptied.
    destroy: () => fs.rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  };
}

function bucketPlace(prefix: string): PartStore {
  const s3 = () => import("@intake/connectors/s3");
  return {
    put: async (name, bytes) => (await s3()).putObject(`${prefix}/${name}`, bytes),
    get: async (name) => (await s3()).getObject(`${prefix}/${name}`),
    remove: async (name) => (await s3()).deleteObject(`${prefix}/${name}`),
  };
}

export function placeAt(location: string): PartStore {
  return isBucket(location) ? bucketPlace(location) : folderPlace(location);
}
