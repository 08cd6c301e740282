import { unlessAborted } from "@intake/core/waiting";
import type { Stop } from "@intake/pages/messages";
import { newUploadId, type Upload } from "../upload/choices.js";
import type { ImportOutcome } from "../upload/outcome.js";
import type { Send } from "../upload/send.js";

/** What the customer is told of an answer that is no outcome. */
function noticeFor(status: unknown): Stop {
  if (status === 401 || status === 403) return { code: "not_allowed" };
  if (status === 413) return { code: "file_too_large", fact: { key: "server_limit", values: {} } };
  return typeof status === "number" && status >= 400 ? { code: "server_failed" } : { code: "not_sent" };
}

const statusOf = (error: unknown): unknown => (error as { status?: unknown } | undefined)?.status;

/** What came of one request. */
export interface Reply<Key extends string = string> {
  outcome?: ImportOutcome<Key>;
  notice: Stop | null;
  error?: unknown;
}

/** The tries at getting one upload to the server. It knows when one of them may have arrived unseen. */
export class HandOver {
  readonly id = newUploadId();
  /** The choices of each try whose fate is unknown. */
  private readonly unanswered = new Set<string>();
  private cancelling = new AbortController();

  get isInDoubt(): boolean {
    return this.unanswered.size > 0;
  }

  cancel(): void {
    this.cancelling.abort();
  }

  private withDoubt(notice: Stop): Stop {
    if (!this.isInDoubt) return notice;
    return { ...notice, details: [...(notice.details ?? []), [{ key: "maybe_imported", values: {} }]] };
  }

  /** Asks the server something that stores nothing, so no failure leaves a doubt. A new question or try ends the wait. */
  async ask<Key extends string>(
    send: Send<Key>,
    { file, choices }: Upload<Key>,
    only: "preview" | "size",
  ): Promise<Reply<Key>> {
    const signal = this.begin();
    try {
      const outcome = await unlessAborted(send({ file, choices: { ...choices, only } }, { signal }), signal);
      return { outcome, notice: this.noticeOf(outcome) };
    } catch (error) {
      return signal.aborted ? { notice: null } : { notice: noticeFor(statusOf(error)), error };
    }
  }

  private begin(): AbortSignal {
    this.cancel();
    this.cancelling = new AbortController();
    return this.cancelling.signal;
  }

  private noticeOf(outcome: ImportOutcome): Stop | null {
    if (outcome.status === "refused") return this.withDoubt(outcome.reason);
    if (outcome.status !== "rejected") return null;
    return this.withDoubt({ code: this.isInDoubt ? "sent_back_again" : "sent_back" });
  }

  async send<Key extends string>(send: Send<Key>, upload: Upload<Key>): Promise<Reply<Key>> {
    const signal = this.begin();
    const sent = JSON.stringify(upload.choices);
    let outcome: ImportOutcome<Key>;
    try {
      // An application's own `send` may not heed the signal.
      outcome = await unlessAborted(send(upload, { signal }), signal);
    } catch (error) {
      const status = statusOf(error);
      // Only a 4xx says that the request was not acted on. A gateway gives a 5xx while the server is still at work.
      if (!(typeof status === "number" && status >= 400 && status < 500)) this.unanswered.add(sent);
      if (signal.aborted) return { notice: this.withDoubt({ code: "cancelled" }) };
      return { notice: this.withDoubt(noticeFor(status)), error };
    }
    if (outcome.status !== "imported") return { outcome, notice: this.noticeOf(outcome) };
    const differs = outcome.repeated && [...this.unanswered].some((it) => it !== sent);
    return { outcome, notice: differs ? { code: "changed_since" } : null };
  }
}
