import { IntakeError, type Source } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { checkAnswers } from "@intake/core/checking";
import { loadEncoding } from "@intake/core/reading";
import { messageOf } from "@intake/core/wording";
import { type Choices, invalidUpload, parseChoices } from "./choices.js";
import { checkDestination, type Destination, deliver } from "./deliver.js";
import type { ImportOutcome } from "./outcome.js";
import { refusal } from "./run.js";
import { copyOf, limitsIn, tooLarge, type UploadLimits, uploadSource } from "./source.js";

/** Options for `receiveImport`. */
export interface ReceiveOptions<Row, Key extends string, Scope = unknown>
  extends Destination<Row, Key, Scope>,
    UploadLimits {}

/** The two parts of an upload, where your framework has read the request already. `choices` is JSON text, or its value. */
export interface UploadParts {
  file: File;
  choices: unknown;
}

/** The choices may be as large as the file, and those of a small file somewhat larger. */
const mostBodyBytes = (maxBytes: number): number => 2 * maxBytes + 1e6;

/** Reads no more of a request than the limit allows, whatever length it claims to have. */
async function partsOf(request: Request | Response, maxBytes: number): Promise<UploadParts> {
  let size = 0;
  const claimed = Number(request.headers.get("content-length"));
  if (claimed > mostBodyBytes(maxBytes)) throw tooLarge(maxBytes);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > mostBodyBytes(maxBytes)) next.error(tooLarge(maxBytes));
      else next.enqueue(chunk);
    },
  });
  const body = new Response(request.body?.pipeThrough(counter), { headers: request.headers });
  const form = await body.formData().catch(() => {
    if (size > mostBodyBytes(maxBytes)) throw tooLarge(maxBytes);
    // Some hosts pass a request on as far as their limit, and drop the rest.
    if (size > 0 && size < claimed) throw new IntakeError("file_too_large", "The request was cut short on its way.");
    throw invalidUpload("it is not a whole multipart form.");
  });
  const [file, choices] = [form.get("file"), form.get("choices")];
  if (file === null || typeof file === "string") throw invalidUpload("it has no file.");
  return { file, choices };
}

async function choicesOf(sent: unknown, spec: Parameters<typeof checkAnswers>[0]): Promise<Choices> {
  try {
    const choices = parseChoices(typeof sent === "string" ? JSON.parse(sent) : sent);
    checkAnswers(spec, choices.answers);
    if (choices.reading.encoding !== undefined) await loadEncoding(choices.reading.encoding);
    return choices;
  } catch (thrown) {
    throw thrown instanceof IntakeError && thrown.code === "invalid_upload" ? thrown : invalidUpload(messageOf(thrown));
  }
}

/**
 * The server's side of an import. It reads the untouched file again, makes the customer's edits, and runs the Table on
 * the result, so nothing that the page has checked is taken on trust. Send the outcome back as JSON. A failure that is
 * not the upload's fault, such as a database that is down or a stage that throws, is thrown.
 */
export async function receiveImport<Row, Key extends string, Scope = unknown>(
  upload: Request | Response | UploadParts,
  options: ReceiveOptions<Row, Key, Scope> & ({ save: unknown } | { load: unknown }),
): Promise<ImportOutcome<Key>> {
  const destination = options as Destination<unknown, string>;
  checkDestination(destination);
  const spec = specOf(options.table);
  let read: { source: Source; choices: Choices };
  try {
    const parts = "choices" in upload ? upload : await partsOf(upload, limitsIn(options).maxBytes);
    const choices = await choicesOf(parts.choices, spec);
    const file = await copyOf(parts.file, options);
    if (choices.only === "size") return { status: "previewed" };
    read = { choices, source: uploadSource(spec, file, choices, options) };
  } catch (thrown) {
    return refusal(thrown);
  }
  return deliver(read.source, read.choices, destination) as Promise<ImportOutcome<Key>>;
}
