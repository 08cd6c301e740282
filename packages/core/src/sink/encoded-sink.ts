import { describeField, type Field, fieldsOf } from "../cell/field.js";
import { messageOf } from "../rejection/error.js";
import { ByteBuilder } from "./byte-builder.js";
import { type EncodedLines, type LineFormat, withLines } from "./encoded-lines.js";
import type { Refusal, Sink, SinkContext, Writer } from "./sink.js";
import type { Target } from "./target.js";
import type { WriteOptions } from "./write-options.js";

/** Turns rows into a format's bytes. */
export interface Encoder {
  /** Set where the direct lane can make these bytes without rows. */
  format?: LineFormat;
  /** It is the JSONL quarantine's, whose bytes a shard can make too. */
  holdsEntries?: boolean;
  /** Appends one row. It throws if the format cannot hold the row, which then goes to the quarantine. */
  row(row: object, out: ByteBuilder): void;
  /** Appends what must stand before the lane's lines, unless it is there already. */
  start?(out: ByteBuilder): void;
  /** Appends what must follow the last row. */
  end?(out: ByteBuilder): void;
  /** JSON: all that the bytes of later rows depend on. Setting it continues another encoder's work. */
  state?: unknown;
}

/** The fields that a Sink should write: those of its own `schema`, or else the Table's. */
export function fieldsFor(context: SinkContext, { schema }: Pick<WriteOptions, "schema">): Field[] | undefined {
  return schema ? fieldsOf(describeField("", schema, "output")) : context.fields;
}

/** A file Sink: an encoder, and a Target for its bytes. */
export function encodedSink(target: Target, encoderFor: (context: SinkContext) => Encoder): Sink<object> {
  return {
    name: target.name,
    redirect: (other) => encodedSink(other, encoderFor),
    async open(context): Promise<Writer<object>> {
      const encoder = encoderFor(context);
      if (context.resume) encoder.state = context.resume.state;
      const out = new ByteBuilder();
      const writer = await target.open(context);
      const encoding: Writer<object> = {
        async write(rows) {
          const refusals = encodeRows(encoder, rows, out);
          if (out.length > 0) await writer.write(out.take());
          return refusals;
        },
        async prepare() {
          encoder.end?.(out);
          if (out.length > 0) await writer.write(out.take());
          await writer.prepare?.();
        },
        commit: () => writer.commit(),
        abort: () => writer.abort(),
        retract: () => writer.retract?.(),
        file: {
          holdsEntries: encoder.holdsEntries,
          async append(bytes, state) {
            if (bytes.length > 0) await writer.write(bytes);
            encoder.state = state;
          },
          mark: () => ({
            staged: writer.staged && { path: writer.staged.path, length: writer.staged.length },
            state: encoder.state,
          }),
          sync: async () => writer.staged?.sync(),
        },
      };
      const { format } = encoder;
      const write = ({ bytes }: EncodedLines) => {
        encoder.start?.(out);
        if (out.length === 0) return writer.write(bytes);
        out.append(bytes);
        return writer.write(out.take());
      };
      return withLines(encoding, format && { format, write });
    },
  };
}

function encodeRows(encoder: Encoder, rows: readonly object[], out: ByteBuilder): Refusal[] {
  const refusals: Refusal[] = [];
  for (let row = 0; row < rows.length; row++) {
    const before = out.length;
    try {
      encoder.row(rows[row], out);
    } catch (thrown) {
      out.length = before;
      refusals.push({ row, code: "unwritable_row", message: messageOf(thrown) });
    }
  }
  return refusals;
}

/** JSON would write null, and CSV a word, in the place of a sum that went wrong. */
export function notFinite(key: string, value: number): Error {
  return new Error(`The field ${JSON.stringify(key)} is ${value}, which is not a number that a file can hold.`);
}
