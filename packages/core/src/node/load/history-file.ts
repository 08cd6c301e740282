import fs from "node:fs";
import path from "node:path";
import { type Load, refuseNewer } from "../../load/record.js";
import { IntakeError, messageOf, systemCode } from "../../rejection/error.js";
import { statOf } from "../files/real-path.js";

/** Loads that count if their run's outputs were published. */
interface Pending {
  loads: Load[];
  /** Each local output, with the inode that it had before. Publishing renames another file into its place. */
  outputs: { path: string; inode: number | null }[];
}

const inodeOf = (file: string): number | null => statOf(file)?.ino ?? null;

function textOf(file: string): string {
  try {
    return fs.readFileSync(file, "utf8");
  } catch (cause) {
    if (systemCode(cause) === "ENOENT") return "";
    throw new IntakeError("bad_history", `${file} could not be read: ${messageOf(cause)}`, { cause });
  }
}

/** Undefined for what a crash has cut short. */
function parsed<Value>(text: string): Value | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const OPENING = '{"version":';

/**
 * The record of loads as JSONL. An output and this file cannot change in one step, so an entry waits in a file beside
 * it while the output is published. After a kill, the output shows whether that entry counts.
 */
export class HistoryFile {
  private readonly pendingPath: string;
  private pending: Load[] = [];

  constructor(readonly path: string) {
    this.pendingPath = `${path}.pending`;
  }

  private stored(): Load[] {
    const lines = textOf(this.path).split("\n");
    const loads = lines.flatMap((line, i) => {
      const load = parsed<Load>(line);
      if (
        load ? load.version > 1 || Array.isArray(load.files) : OPENING.startsWith(line.trim().slice(0, OPENING.length))
      )
        return load ?? [];
      throw new IntakeError(
        "bad_history",
        `${this.path}:${i + 1} is not a record of loads. Name another file for \`history\`.`,
      );
    });
    refuseNewer(loads, this.path);
    return loads;
  }

  /** The loads of a run that was killed after it had published, and before it had noted that. */
  private unnoted(stored: readonly Load[]): Load[] {
    const left = parsed<Pending>(textOf(this.pendingPath));
    if (!left?.outputs.some(({ path: file, inode }) => inodeOf(file) !== inode)) return [];
    return left.loads.filter(({ time, target }) => !stored.some((it) => it.time === time && it.target === target));
  }

  read(): Load[] {
    const stored = this.stored();
    return [...stored, ...this.unnoted(stored)];
  }

  /** Call it before the outputs are published. It throws if the record cannot be kept. */
  prepare(loads: Load[], outputs: readonly string[]): void {
    fs.mkdirSync(path.dirname(this.path), { recursive: true });
    this.append(this.unnoted(this.stored()));
    this.pending = loads;
    const pending: Pending = { loads, outputs: outputs.map((it) => ({ path: path.resolve(it), inode: inodeOf(it) })) };
    fs.writeFileSync(this.pendingPath, JSON.stringify(pending), { flush: true });
  }

  commit(): void {
    this.append(this.pending);
    this.abort();
  }

  abort(): void {
    if (this.pending.length > 0) fs.rmSync(this.pendingPath, { force: true });
  }

  private append(loads: readonly Load[]): void {
    const lines = loads.map((load) => `${JSON.stringify(load)}\n`).join("");
    const unended = lines && /[^\n]/.test(textOf(this.path).slice(-1));
    fs.writeFileSync(this.path, unended ? `\n${lines}` : lines, { flag: "a", flush: true });
  }
}
