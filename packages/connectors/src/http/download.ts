import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { IntakeError, type OpenBytes } from "@intake/core";
import { retry } from "@intake/core/waiting";
import { counted, messageOf, systemCode } from "@intake/core/wording";
import { refuseEncoding } from "../remote/content-encoding.js";
import { patiently, silence } from "../remote/patiently.js";
import type { HttpOptions } from "./options.js";

const MOST_REDIRECTS = 10;
const LONGEST_WAIT_MS = 300_000;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
const PASSING_FAULTS = /^(?:ECONN|ETIMEDOUT|EPIPE|EAI_AGAIN|E(?:HOST|NET)UNREACH)/;

/** All three of HTTP's date forms are in GMT, though asctime's does not say so. */
const httpDate = (text: string): number => Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);

/** Node gives a header one character for each byte. As in a browser, those bytes go into the next request unchanged. */
const locationOf = (header: string, base: URL): URL =>
  new URL(
    header.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`),
    base,
  );

/** An answer that is not the file. */
class BadStatus extends Error {
  readonly status: number;
  /** The wait that `Retry-After` asks for, given as seconds or as a date. */
  readonly waitMs: number | undefined;

  constructor({ statusCode = 0, headers }: IncomingMessage) {
    super(`the server answered ${statusCode} ${http.STATUS_CODES[statusCode] ?? ""}`.trim());
    this.status = statusCode;
    const after = headers["retry-after"] ?? "";
    const waitMs = /^\d+$/.test(after) ? Number(after) * 1000 : httpDate(after) - Date.now();
    this.waitMs = Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
    if (waitMs > LONGEST_WAIT_MS) this.message += `, and asks for a wait of ${Math.round(waitMs / 60_000)} minutes`;
  }
}

function whetherToRetry(error: unknown): boolean | number {
  if (!(error instanceof BadStatus)) return PASSING_FAULTS.test(systemCode(error) ?? "");
  if (!PASSING_STATUSES.has(error.status)) return false;
  return error.waitMs === undefined || (error.waitMs <= LONGEST_WAIT_MS && error.waitMs);
}

/** `fetch` is no use here: it takes a gzip body that was cut short for a whole one, and refuses a URL with a password. */
function get(url: URL, headers: Record<string, string>, timeoutMs: number, signal: AbortSignal) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    const client = url.protocol === "https:" ? https : http;
    const request = client.get(url, { headers: { "user-agent": "intake", ...headers }, signal }, resolve);
    const timer = setTimeout(() => request.destroy(silence(timeoutMs)), timeoutMs);
    const answered = (): void => clearTimeout(timer);
    request.on("error", reject).on("response", answered).on("close", answered);
  });
}

async function follow(first: URL, headers: Record<string, string>, timeoutMs: number, signal: AbortSignal) {
  for (let url = first, hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const answer = await get(url, url.origin === first.origin ? headers : {}, timeoutMs, signal);
    if (answer.statusCode === 200 || answer.statusCode === 203) return answer;
    answer.destroy();
    const { location } = answer.headers;
    if (!REDIRECTS.has(answer.statusCode ?? 0) || !location) throw new BadStatus(answer);
    const next = locationOf(location, url);
    if (next.protocol !== "https:" && next.protocol !== url.protocol)
      throw new Error(`it redirects from ${url.protocol}// to ${next.protocol}//, which is not safe`);
    if (next.origin === first.origin) Object.assign(next, { username: first.username, password: first.password });
    url = next;
  }
  throw new Error(`it redirects more than ${MOST_REDIRECTS} times`);
}

/** The error is not kept as the cause, since it may hold the whole URL. */
function downloadFault(name: string, error: unknown, tries: number): IntakeError {
  const status = error instanceof BadStatus ? error.status : 0;
  const reason = messageOf(error).trim() || systemCode(error);
  const advice = status === 401 || status === 403 ? " Check the credentials, or whether the link has expired." : "";
  return new IntakeError(
    status === 404 || status === 410 ? "file_not_found" : "read_failed",
    `${name} could not be read${tries > 1 ? ` in ${tries} tries` : ""}: ${reason}.${advice}`,
  );
}

async function* wholeBody(answer: IncomingMessage, name: string, timeoutMs: number): AsyncIterable<Uint8Array> {
  let received = 0;
  try {
    for await (const chunk of patiently(answer, timeoutMs)) {
      received += chunk.length;
      yield chunk;
    }
  } catch (error) {
    const reason = systemCode(error) === "ETIMEDOUT" ? messageOf(error) : "the connection dropped";
    throw new IntakeError("download_cut_short", `${name} was cut short after ${counted(received, "byte")}: ${reason}.`);
  }
}

/** Asks for a URL until it answers, and gives its body. */
export async function download(url: URL, name: string, options: HttpOptions, signal: AbortSignal): Promise<OpenBytes> {
  const { headers = {}, timeoutMs = 30_000, retries = 4, retryDelayMs: delayMs = 500 } = options;
  let tries = 0;
  const ask = (attempt: number): Promise<IncomingMessage> => {
    tries = attempt;
    return follow(url, headers, timeoutMs, signal);
  };
  const answer = await retry(ask, { retries, delayMs, signal, decide: whetherToRetry }).catch((error) => {
    throw downloadFault(name, error, tries);
  });

  try {
    refuseEncoding(name, answer.headers["content-encoding"]);
  } catch (error) {
    answer.destroy();
    throw error;
  }
  return { chunks: wholeBody(answer, name, timeoutMs), size: Number(answer.headers["content-length"]) || undefined };
}
