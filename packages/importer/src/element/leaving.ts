import { html, type LitElement, type ReactiveController } from "lit";
import { button } from "./parts.js";
import type { Context } from "./screen.js";

/** Asks before work is lost: the browser does for a reload or a link, and a dialog does for another file. */
export class Leaving implements ReactiveController {
  private isWatching = false;

  constructor(private readonly host: LitElement & { readonly unsaved: boolean }) {
    host.addController(this);
  }

  /** A page may leave on the event `imported`, before the element is drawn again. */
  private readonly onUnload = (event: BeforeUnloadEvent): void => {
    if (this.host.unsaved) event.preventDefault();
  };

  /** Only while there is something to lose, since a listener keeps some browsers from caching the page. */
  private watch(on: boolean): void {
    if (on !== this.isWatching) window[on ? "addEventListener" : "removeEventListener"]("beforeunload", this.onUnload);
    this.isWatching = on;
  }

  hostUpdated(): void {
    this.watch(this.host.isConnected && this.host.unsaved);
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.watch(false);
  }

  private get dialog(): HTMLDialogElement | null {
    return this.host.renderRoot.querySelector("dialog");
  }

  /** Leaves at once if nothing would be lost. */
  ask(leave: () => void): void {
    if (this.host.unsaved) this.dialog?.showModal();
    else leave();
  }

  render(leave: () => void, say: Context["say"]) {
    const stay = (): void => this.dialog?.close();
    const discard = (): void => {
      stay();
      leave();
    };
    return html`<dialog role="alertdialog" aria-labelledby="leaving" aria-describedby="losing">
      <h3 id="leaving">${say("discard_title")}</h3><p id="losing" class="muted">${say("discard_lead")}</p>
      <div class="tools">${button(say("keep_working"), stay, { kind: "primary" })}${button(say("discard"), discard)}</div>
    </dialog>`;
  }
}
