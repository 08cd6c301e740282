import { nextTurn } from "#platform";
import { IntakeError, messageOf } from "../rejection/error.js";
import type { Records, Source, Want } from "../source/source.js";
import { sleep, unlessAborted } from "../stage/waiting.js";

const TURN_MS = 2;
const GRACE_MS = 250;

/** A Source's batches. It stays open to an abort however the Source behaves, and closes the Source on any way out. */
export async function* readBatches(source: Source, want: Want): AsyncGenerator<Records> {
  const { signal } = want;
  let batches: AsyncIterator<Records> | undefined;
  try {
    batches = source.open(want)[Symbol.asyncIterator]();
    for (let turn = performance.now(); ; ) {
      const { done, value } = await unlessAborted(batches.next(), signal);
      if (done) return;
      yield value;
      // A local file or a Source in memory never waits, and would hold up timers, signals and checkpoints.
      if (performance.now() - turn < TURN_MS) continue;
      await nextTurn();
      turn = performance.now();
    }
  } catch (cause) {
    if (cause instanceof IntakeError || signal.aborted) throw cause;
    throw new IntakeError("read_failed", `The Source failed: ${messageOf(cause)}`, { cause });
  } finally {
    const closing = batches?.return?.();
    if (!signal.aborted) await closing;
    else {
      // A Source that hangs cannot be closed, and must not hold the run.
      const patience = new AbortController();
      await Promise.race([closing, sleep(GRACE_MS, patience.signal)]).catch(() => {});
      patience.abort();
    }
  }
}
