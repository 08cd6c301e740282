import type { RunHost } from "../run/host.js";
import type { DriverOptions } from "../run/options.js";
import { type Plan, sinksOf, startsOf } from "../run/plan.js";
import { fileIdentity } from "./files/real-path.js";
import { InputHashes } from "./load/input-hashes.js";
import { keysByFile } from "./load/keys-by-file.js";
import { LoadGuard } from "./load/load-guard.js";
import { HeldKeys } from "./replay/held-keys.js";
import { ReplayGuard } from "./replay/replay-guard.js";
import { Checkpointer } from "./resume/checkpointer.js";
import { watchInput } from "./resume/input-stamp.js";

/** A run in Node keeps key files and receipts beside its quarantine, a record of its loads, and checkpoints where it is asked to. */
export function hostRun(plan: Plan, options: DriverOptions): RunHost {
  const keys = new HeldKeys(startsOf(plan.flow).flatMap(({ table }) => table?.unique ?? []));
  const checkpointer = options.checkpoint && new Checkpointer(plan, options.checkpoint, keys);
  const hashes = new InputHashes(options.hashes !== false);
  return {
    keys,
    judge: sinksOf(plan).every(({ mode }) => mode === "upsert") ? keysByFile(keys) : undefined,
    hooks: [
      new ReplayGuard(plan),
      ...(checkpointer ? [checkpointer] : []),
      keys,
      hashes,
      new LoadGuard(options, hashes),
    ],
    resumed: checkpointer?.resumed,
    identify: fileIdentity,
    watch: watchInput,
  };
}
