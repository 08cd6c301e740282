import type { Progress } from "@intake/core";
import { counted } from "@intake/core/wording";

const BAR = 24;
const CLEAR_LINE = "\r\x1b[2K";

type Shown = Pick<Progress, "read" | "bytes" | "size"> & { rejected?: number };

/** One line on stderr that follows a run, on a terminal only. */
export function progressBar(): { update(progress: Shown): void; clear(): void } {
  const { stderr } = process;
  let drawn = false;
  return {
    update({ read, rejected, bytes, size }) {
      if (!stderr.isTTY) return;
      const share = size ? Math.min(1, bytes / size) : undefined;
      const filled = Math.round((share ?? 0) * BAR);
      const bar =
        share === undefined ? "" : `${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${Math.floor(share * 100)}%  `;
      const line = `${bar}${counted(read, "record")}${rejected ? `, ${counted(rejected, "rejected", "rejected")}` : ""}`;
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
      drawn = true;
    },
    clear() {
      if (drawn) stderr.write(CLEAR_LINE);
      drawn = false;
    },
  };
}
