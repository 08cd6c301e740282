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

  async send<Key extends string>(
    send: Send<Key>,
    upload: Upload<Key>,
  ): Promise<{ outcome?: ImportOutcome<Key>; notice: Stop | null; error?: unknown }> {
    const { signal } = this.cancelling;
    const sent = JSON.stringify(upload.choices);
    let outcome: ImportOutcome<Key>;
    try {
      // An application's own `send` may not heed the signal.
      outcome = await unlessAborted(send(upload, { signal }), signal);
    } catch (error) {
      const status = (error as { status?: unknown } | undefined)?.status;
      // Only a 4xx says that the request was not acted on. A gateway gives a 5xx while the server is still at work.
      if (!(typeof status === "number" && status >= 400 && status < 500)) this.unanswered.add(sent);
      if (signal.aborted) return { notice: this.withDoubt({ code: "cancelled" }) };
      return { notice: this.withDoubt(noticeFor(status)), error };
    } finally {
      this.cancelling = new AbortController();
    }
    if (outcome.status === "refused") return { outcome, notice: this.withDoubt(outcome.reason) };
    if (outcome.status === "rejected")
      return { outcome, notice: this.withDoubt(this.isInDoubt ? { code: "sent_back_again" } : { code: "sent_back" }) };
    const differs = outcome.repeated && [...this.unanswered].some((it) => it !== sent);
    return { outcome, notice: differs ? { code: "changed_since" } : null };
  }
}
