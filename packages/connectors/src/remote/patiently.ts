import type { Readable } from "node:stream";

/** A body's chunks. It fails once the server has kept the reader waiting for `ms`. Time that the reader takes is free. */
export async function* patiently(body: Readable, ms: number): AsyncIterable<Buffer> {
  const watch = (): NodeJS.Timeout => setTimeout(() => body.destroy(silence(ms)), ms);
  let timer = watch();
  try {
    for await (const chunk of body) {
      clearTimeout(timer);
      yield chunk;
      timer = watch();
    }
  } finally {
    clearTimeout(timer);
  }
}

export const silence = (ms: number): Error =>
  Object.assign(new Error(`the server sent nothing for ${ms / 1000} s`), { code: "ETIMEDOUT" });
