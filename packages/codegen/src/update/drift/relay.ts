import type { Records, Source } from "@intake/core";

/**
 * Lets something that reads a Source be handed its batches instead, so that several readers can share one pass over
 * standard input. Each is done with a batch before the next is read, so memory stays flat.
 */
export class Relay<Result> {
  private readonly result: Promise<Result>;
  /** Set while the reader waits for a batch. */
  private give: ((records: Records | undefined) => void) | undefined;
  private ended = false;
  private wake = (): void => {};

  constructor(read: (source: Source) => Promise<Result>) {
    this.result = read({ open: () => this.batches() });
    const end = (): void => {
      this.ended = true;
      this.wake();
    };
    this.result.then(end, end);
  }

  private async *batches(): AsyncGenerator<Records> {
    for (;;) {
      const records = await new Promise<Records | undefined>((give) => {
        this.give = give;
        this.wake();
      });
      if (!records) return;
      yield records;
    }
  }

  private async idle(): Promise<void> {
    if (this.give || this.ended) return;
    await new Promise<void>((wake) => {
      this.wake = wake;
    });
  }

  /** Waits until the reader has dealt with the batch. One that has stopped reading is passed over. */
  async hand(records: Records | undefined): Promise<void> {
    await this.idle();
    const { give } = this;
    this.give = undefined;
    give?.(records);
    await this.idle();
  }

  /** Says that there is no more, and gives what the reader made of it. */
  async finish(): Promise<Result> {
    await this.hand(undefined);
    return this.result;
  }
}
