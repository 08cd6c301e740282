import type { LitElement, ReactiveController } from "lit";

/** In pixels. Rows are all alike, so that none of 200,000 has to be measured. */
export const ROW_HEIGHT = 46;
/** Beyond each edge, so that scrolling shows no gap before the next drawing. */
const SPARE_ROWS = 4;

/** Which rows of a scrolling box are in sight. It has its host drawn again when those change. */
export class Sight implements ReactiveController {
  private from = 0;
  private to = 12;
  private box: HTMLElement | null = null;
  private sizes: ResizeObserver | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly find: () => HTMLElement | null,
  ) {
    host.addController(this);
  }

  private readonly measure = (): void => {
    if (!this.box) return;
    const { scrollTop, clientHeight } = this.box;
    const from = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const to = Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS;
    if (from === this.from && to === this.to) return;
    [this.from, this.to] = [from, to];
    this.host.requestUpdate();
  };

  hostUpdated(): void {
    const box = this.find();
    if (box === this.box) return;
    this.hostDisconnected();
    this.box = box;
    if (!box) return;
    box.addEventListener("scroll", this.measure, { passive: true });
    // An observer also reports the size that it first finds.
    this.sizes = new ResizeObserver(this.measure);
    this.sizes.observe(box);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.sizes?.disconnect();
    this.box = null;
  }

  /** The places to draw, in a list of `count` rows. */
  rows(count: number): number[] {
    return Array.from({ length: Math.min(count, this.to) - this.from }, (_, i) => this.from + i);
  }
}
