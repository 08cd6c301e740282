import type { RunHost } from "../run/host.js";
import type { DriverOptions } from "../run/options.js";
import { type Plan, startsOf } from "../run/plan.js";
import { fileIdentity } from "./files/real-path.js";
import { HeldKeys } from "./replay/held-keys.js";
import { ReplayGuard } from "./replay/replay-guard.js";
import { Checkpointer } from "./resume/checkpointer.js";
import { watchInput } from "./resume/input-stamp.js";

/** A run in Node keeps key files and receipts beside its quarantine, and checkpoints where it is asked to. */
export function hostRun(plan: Plan, options: DriverOptions): RunHost {
  const keys = new HeldKeys(startsOf(plan.flow).flatMap(({ table }) => table?.unique ?? []));
  const checkpointer = options.checkpoint && new Checkpointer(plan, options.checkpoint, keys);
  return {
    keys,
    hooks: [new ReplayGuard(plan), ...(checkpointer ? [checkpointer] : []), keys],
    resumed: checkpointer?.resumed,
    identify: fileIdentity,
    watch: watchInput,
  };
}
