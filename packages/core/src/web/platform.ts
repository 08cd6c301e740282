// What core needs of its platform, from the standards that browsers and edge runtimes share. `#platform` is this module,
// or node/platform.ts in Node, where Buffer is several times quicker.
import type { Decoder } from "../bytes/decoder.js";

const ENCODER = /* @__PURE__ */ new TextEncoder();
const UTF8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });
const STRICT = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true });

/** Bytes whose content is not to be relied on. */
export const allocate = (size: number): Uint8Array => new Uint8Array(size);

export const utf8Bytes = (text: string): Uint8Array => ENCODER.encode(text);

export const utf8Text = (bytes: Uint8Array, start?: number, end?: number): string =>
  UTF8.decode(bytes.subarray(start, end));

/** One character for each byte. The standard's "latin1" is Windows-1252, which moves 27 of them. */
export function latin1Text(bytes: Uint8Array, start?: number, end?: number): string {
  const part = bytes.subarray(start, end);
  const text = UTF8.decode(part);
  const ascii = text.length === part.length && !text.includes("\ufffd");
  return ascii ? text : new TextDecoder("utf-16le").decode(new Uint16Array(part));
}

/** Gives the number of bytes written. There must be room for them. */
export const writeUtf8 = (text: string, into: Uint8Array, at: number): number =>
  ENCODER.encodeInto(text, into.subarray(at)).written;

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    STRICT.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The standard differs from Node's decoders in three ways, and a file must read the same in both. */
function webDecoder(encoding: string): Decoder {
  if (/^(?:latin-?1|iso-?8859-?1)$/i.test(encoding)) return { write: (bytes) => latin1Text(bytes), end: () => "" };
  let decoder = new TextDecoder(encoding);
  let eitherOrder = /^utf-16$/i.test(encoding);
  const unassigned = decoder.encoding.startsWith("windows-") ? /[\x80-\x9f]/g : /(?!)/;
  return {
    write(bytes) {
      if (eitherOrder && (bytes[0] === 0xfe || bytes[0] === 0)) decoder = new TextDecoder("utf-16be");
      eitherOrder &&= bytes.length === 0;
      return decoder.decode(bytes, { stream: true }).replace(unassigned, "\ufffd");
    },
    end: () => decoder.decode(),
  };
}

/** Gives a maker of decoders, or undefined for an encoding that is not known. */
export async function decoderFor(encoding: string): Promise<(() => Decoder) | undefined> {
  const label = encoding.replace(/^utf16/i, "utf-16");
  try {
    webDecoder(label);
    return () => webDecoder(label);
  } catch {
    return undefined;
  }
}

/**
 * Lets timers, input and painting have their turn. A message does that without the 4 ms that a timer would wait. It goes
 * there and back, since a timer that fell due during the work queues behind the first one.
 */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => resolve(port1.close()));
    port2.addEventListener("message", () => port2.postMessage(null));
    port1.start();
    port2.start();
    port1.postMessage(null);
  });
}

/** To ask whether zod has a compiler would keep all of zod in a page's bundle. Its plain parser gives the same rows. */
export const compileSchema = undefined;

/** Node warns of a signal with more than ten listeners. Nothing else does. */
export function allowManyListeners(_signal: AbortSignal): void {}

export const copyInto = (into: Uint8Array, bytes: Uint8Array, at: number): void => into.set(bytes, at);

/** Only a system with files has codes for its faults. */
export const READ_FAULTS: Record<string, [code: string, sentence: string]> = {};
export const WRITE_FAULTS: Record<string, string> = {};

/** A page must answer between batches, so those of a large file are no larger. */
export const BATCH_GROWTH: number = 1;
