import { randomUUID } from "node:crypto";
import { open } from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { fromFile, IntakeError, pipeline, type QuarantineEntry, type Report, type Source, toJsonl } from "intake";
import { z } from "zod";
import { Order, orders } from "./orders.schema.js";

/** What a mapping screen sends back after a preview. */
const Answers = z.strictObject({
  headers: z.partialRecord(Order.keyof(), z.string().nullable()).optional(),
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
  decimal: z.enum([".", ","]).optional(),
});

function parseJson<Value>(type: z.ZodType<Value>, text: string): Value {
  try {
    return type.parse(JSON.parse(text));
  } catch (error) {
    throw new HTTPException(400, {
      message: error instanceof z.ZodError ? z.prettifyError(error) : "This is not JSON.",
    });
  }
}

const answersOf = ({ req }: Context) => parseJson(Answers, req.query("answers") ?? "{}");

/** The body is the file itself. Its name only picks the format and appears in messages: it is never a path here. */
function fileOf({ req }: Context): Source {
  return fromFile(req.raw.body?.values({ preventCancel: true }) ?? new Uint8Array(), { name: req.query("name") });
}

/** JSON lines: the counts, then each rejected record. They come from disk, since any number may have been rejected. */
async function* outcome(id: string, { read, accepted, rejected, warnings }: Report, quarantine: string) {
  const encode = (value: object) => Buffer.from(`${JSON.stringify(value)}\n`);
  yield encode({ id, read, accepted, rejected, warnings });
  if (rejected === 0) return;
  const file = await open(quarantine);
  try {
    for await (const text of file.readLines()) {
      const { _line, _errors }: QuarantineEntry = JSON.parse(text);
      yield encode({ line: _line, errors: _errors });
    }
  } finally {
    await file.close();
  }
}

/** The service. Each import leaves ID.jsonl and ID.rejected.jsonl in `folder`, or nothing if it fails. */
export function uploadService(folder: string): Hono {
  const app = new Hono();

  // A preview or a refusal reads only the head. A client that is still sending would get a reset, not the answer.
  app.use(async (c, next) => {
    await next();
    await c.req.raw.body?.pipeTo(new WritableStream()).catch(() => {});
  });

  app.post("/preview", async (c) => c.json(await orders.inspect(fileOf(c), answersOf(c))));

  app.post("/imports", async (c) => {
    const id = randomUUID();
    const quarantine = path.join(folder, `${id}.rejected.jsonl`);
    const report = await pipeline(fileOf(c))
      .validate(orders, answersOf(c))
      .to(toJsonl(path.join(folder, `${id}.jsonl`)))
      // With 100%, a file with no good row is also answered row by row.
      .run({ quarantine: toJsonl(quarantine), maxInvalid: "100%", signal: c.req.raw.signal });
    const lines = Readable.toWeb(Readable.from(outcome(id, report, quarantine), { objectMode: false }));
    return c.body(lines as ReadableStream, 201, { "content-type": "application/x-ndjson" });
  });

  app.post("/orders/check", bodyLimit({ maxSize: 64 * 1024 }), async (c) => {
    const result = orders.safeParse(parseJson(z.looseObject({}), await c.req.text()));
    return c.json(result, result.success ? 200 : 422);
  });

  app.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    // A failure to write is the service's own, and its message names the service's folders.
    if (error instanceof IntakeError && error.code !== "write_failed")
      return c.json({ code: error.code, message: error.message }, 422);
    console.error(error);
    return c.text("The import failed on the server.", 500);
  });

  return app;
}
