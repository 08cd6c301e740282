import fs from "node:fs";
import path from "node:path";
import { isReplay, keysUnknown } from "../../quarantine/replay.js";
import { IntakeError } from "../../rejection/error.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan } from "../../run/open-plan.js";
import type { Sink } from "../../sink/sink.js";
import type { Source } from "../../source/source.js";
import { entriesSince, KeyIndex, restoreEntries } from "../../table/key-index.js";
import { type Clash, ruleOfKey, UniqueKeys } from "../../table/unique.js";
import { keysBeside } from "../files/move-aside.js";
import { realPath, statOf } from "../files/real-path.js";
import { StagedFile } from "../files/staged-file.js";

export const KEYS_VERSION = 1;
const OPENING = '{"intakeKeys":';

/** The keys that one run's rows hold. */
interface Holding {
  /** The fields of each `unique` rule, by the number that its keys start with. */
  rules: readonly (readonly string[])[];
  sources: string[];
  index: KeyIndex;
}

/** The first line of a keys file. The keys of each run follow it. docs/reference/stored-formats.md describes it. */
interface KeysHeader {
  intakeKeys: number;
  /** The `_timestamp` of the quarantine that it belongs to. */
  timestamp: string;
  runs: (Omit<Holding, "index"> & { length: number })[];
}

/** Fills an index from a stretch of a file that its `since` was written to. */
export async function loadKeys(file: string, start: number, length: number, index: KeyIndex): Promise<void> {
  if (length === 0) return;
  let rest = Buffer.alloc(0);
  for await (const chunk of fs.createReadStream(file, { start, end: start + length - 1, highWaterMark: 1 << 22 })) {
    const bytes = Buffer.concat([rest, chunk]);
    rest = bytes.subarray(restoreEntries(index, bytes));
  }
}

/** The first line of a keys file, or undefined for a file that is none. */
async function firstLine(file: string): Promise<string | undefined> {
  let text = "";
  for await (const chunk of fs.createReadStream(file, "utf8")) {
    text += chunk;
    if (!text.startsWith(OPENING)) break;
    if (chunk.includes("\n")) return text.slice(0, text.indexOf("\n") + 1);
  }
  return undefined;
}

/** Finds a quarantine's keys by its timestamp, since a person may have saved it under another name. */
async function findKeys(quarantine: string, timestamp: string) {
  const own = keysBeside(realPath(quarantine));
  const folder = path.dirname(own);
  const others = fs.readdirSync(folder).filter((name) => name.endsWith(".keys"));
  for (const file of new Set([own, ...others.map((name) => path.join(folder, name))])) {
    const line = await firstLine(file).catch(() => undefined);
    if (line?.includes(`"timestamp":${JSON.stringify(timestamp)}`)) return { file, line };
  }
  return undefined;
}

/**
 * The `unique` keys of a run and, in a replay, of the runs before it. They are kept beside the quarantine, because a
 * record that was rejected for another reason can have a key that an accepted row holds.
 */
export class HeldKeys extends UniqueKeys implements RunHook {
  /** Each with the number that it has for each of this run's rules, since the Table may have changed. */
  private readonly earlier: (Holding & { numbers: number[] })[] = [];

  constructor(readonly rules: Holding["rules"]) {
    super();
  }

  override claim(keys: readonly string[], source: string, line: number): Clash | undefined {
    for (const { index, sources, numbers } of this.earlier) {
      for (const key of keys) {
        const holder = index.find(`${numbers[ruleOfKey(key)]}${key.slice(key.indexOf(":"))}`);
        // A record that a later stage rejected holds its own key.
        if (!holder || (holder.line === line && sources[holder.file] === source)) continue;
        return { key, source: sources[holder.file], line: holder.line };
      }
    }
    return super.claim(keys, source, line);
  }

  /** A replay must know the keys that the first run's rows hold. */
  async beforeFile({ tally, context }: OpenPlan, source: Source): Promise<void> {
    if (this.rules.length === 0 || !isReplay(source)) return;
    for (const { path: file, timestamp } of await source.quarantines(context.signal)) {
      if (!(await this.inherit(file, timestamp))) tally.warnings.note(keysUnknown(file), undefined);
    }
  }

  /** Leaves the keys beside a quarantine file, for its replay. */
  async preparing({ outputs, tally, context }: OpenPlan): Promise<void> {
    const [file] = outputs.opened.find(({ quarantine }) => quarantine)?.paths ?? [];
    if (!file || tally.rejected === 0 || this.rules.length === 0 || statOf(file)?.isFile() === false) return;
    await outputs.open(this.sink(file, context.now.toISOString()), {}, true);
  }

  /** Takes on the keys that were kept with a quarantine. False if there are none. */
  private async inherit(quarantine: string, timestamp: string): Promise<boolean> {
    const found = await findKeys(quarantine, timestamp);
    if (!found) return false;
    const { intakeKeys, runs } = JSON.parse(found.line) as KeysHeader;
    if (intakeKeys > KEYS_VERSION) {
      throw new IntakeError("bad_quarantine", `A newer Intake wrote ${found.file}. Upgrade to replay its quarantine.`);
    }
    let start = Buffer.byteLength(found.line);
    for (const { rules, sources, length } of runs) {
      const index = new KeyIndex();
      await loadKeys(found.file, start, length, index);
      start += length;
      const names = rules.map(String);
      const numbers = this.rules.map((rule, i) => (names[i] === String(rule) ? i : names.indexOf(String(rule))));
      this.earlier.push({ rules, sources, index, numbers });
    }
    return true;
  }

  /** A Sink that takes no rows, and publishes the keys beside a quarantine. */
  private sink(quarantine: string, timestamp: string): Sink<never> {
    const file = keysBeside(realPath(quarantine));
    const holdings: Holding[] = [...this.earlier, this];
    const pages = holdings.map(({ index }) => entriesSince(index, 0));
    const lengths = pages.map((list) => list.reduce((sum, page) => sum + page.length, 0));
    const runs = holdings.map(({ rules, sources }, i) => ({ rules, sources, length: lengths[i] }));
    const header: KeysHeader = { intakeKeys: KEYS_VERSION, timestamp, runs };
    return {
      name: file,
      async open({ claim }) {
        await claim(file);
        const staged = new StagedFile(file, file, { quarantine: true });
        return {
          write() {},
          prepare() {
            for (const bytes of [Buffer.from(`${JSON.stringify(header)}\n`), ...pages.flat()]) staged.write(bytes);
            return staged.prepare();
          },
          commit: () => staged.commit(),
          retract: () => staged.retract(),
          abort: () => staged.abort(),
        };
      },
    };
  }
}
