import { nextTurn } from "@intake/core/reading";

/** Short enough that a slow record, and painting, still fit into a pause that nobody notices. */
const SLICE_MS = 20;
/** Each report makes a screen draw itself again. */
const TELL_MS = 150;
const STEPS_PER_LOOK = 32;

/** Works through a long list in slices, between which the page answers its user. */
export class Pace {
  private started = performance.now();
  private told = this.started;

  constructor(
    readonly signal: AbortSignal,
    /** Told the share of the work that is done, a few times a second. */
    private readonly onPause: (share: number | undefined) => void,
  ) {}

  /** Pauses if a slice is used up. */
  async breathe(share?: number): Promise<void> {
    if (performance.now() - this.started < SLICE_MS) return;
    if (performance.now() - this.told >= TELL_MS) {
      this.told = performance.now();
      this.onPause(share);
    }
    await nextTurn();
    this.signal.throwIfAborted();
    this.started = performance.now();
  }

  /** Calls `step` for each number from `from` up to `to`. It is awaited only where it gives a promise. */
  async each(from: number, to: number, step: (i: number) => unknown): Promise<void> {
    for (let i = from; i < to; i++) {
      const result = step(i);
      if (result instanceof Promise) await result;
      if (i % STEPS_PER_LOOK === 0 && performance.now() - this.started >= SLICE_MS) await this.breathe(i / to);
    }
  }
}
