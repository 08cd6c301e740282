import fs from "node:fs";
import path from "node:path";
import type { StoredQuarantine } from "../../quarantine/replay.js";

const RECEIPTS = ".intake-replays.jsonl";

/** What one replay did. It knows a quarantine by its entries, so renaming or saving that anew changes nothing. */
export interface Receipt {
  version: 1;
  timestamp: string;
  /** The files that the records came from, which tell apart two runs that began at once. */
  sources: string[];
  written: number;
  /** The local files that the rows went to, as they were then. */
  outputs: { path: string; modified: number }[];
  /** The quarantine of the records that still failed. */
  rest?: { path: string; timestamp: string };
}

const receiptsBeside = (quarantine: string): string => path.join(path.dirname(quarantine), RECEIPTS);

function parse(line: string): Receipt[] {
  try {
    return [JSON.parse(line)];
  } catch {
    // The end of the file, or a line that a crash cut short.
    return [];
  }
}

/** The earlier replays of a quarantine's records. One that loaded nothing leaves two quarantines with the same records. */
export function receiptsFor({ path: quarantine, timestamp, source }: StoredQuarantine): Receipt[] {
  const file = receiptsBeside(quarantine);
  const lines = fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n") : [];
  const all = lines.flatMap(parse).filter(({ sources }) => sources.includes(source));
  const twins = new Set([timestamp]);
  for (const twin of twins) {
    for (const { timestamp: from, written, rest } of all) {
      if (written === 0 && rest && (from === twin || rest.timestamp === twin)) twins.add(from).add(rest.timestamp);
    }
  }
  // Under a clock that stands still, the replays that led to this quarantine have its timestamp too.
  const maker = all.findLastIndex(
    ({ written, rest }) => written > 0 && rest?.timestamp === timestamp && rest.path === path.resolve(quarantine),
  );
  return all.filter((receipt, i) => i > maker && twins.has(receipt.timestamp));
}

export function addReceipt(quarantine: string, receipt: Receipt): void {
  fs.appendFileSync(receiptsBeside(quarantine), `${JSON.stringify(receipt)}\n`);
}
