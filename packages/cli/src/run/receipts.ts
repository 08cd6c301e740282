import fs from "node:fs";
import path from "node:path";

const RECEIPTS = ".intake-replays.jsonl";

/** What one replay did. A quarantine is known by its `_timestamp`, so renaming or saving it anew changes nothing. */
export interface Receipt {
  version: 1;
  timestamp: string;
  written: number;
  /** The local file that the rows went to, as it was then. */
  output?: { path: string; modified: number };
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
export function receiptsFor(quarantine: string, timestamp: string): Receipt[] {
  const file = receiptsBeside(quarantine);
  const all = fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n").flatMap(parse) : [];
  const twins = new Set([timestamp]);
  for (const twin of twins) {
    for (const { timestamp: from, written, rest } of all) {
      if (written === 0 && rest && (from === twin || rest.timestamp === twin)) twins.add(from).add(rest.timestamp);
    }
  }
  return all.filter((receipt) => twins.has(receipt.timestamp));
}

export function addReceipt(quarantine: string, receipt: Receipt): void {
  fs.appendFileSync(receiptsBeside(quarantine), `${JSON.stringify(receipt)}\n`);
}
