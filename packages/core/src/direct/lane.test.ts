import fc from "fast-check";
import { expect, test } from "vitest";
import { settleLayout } from "../detect/spelling/settle-layout.js";
import { defineTable, fromCsv } from "../index.js";
import { jsonLines } from "../json/encoder.js";
import { toJson } from "../rejection/wording.js";
import { soundRecords } from "../source/sound-records.js";
import { FileReader } from "../table/file-reader.js";
import { Invalid } from "../table/problems.js";
import { SpellingVotes } from "../table/votes.js";
import { mixedFiles } from "../testing/mixed-files.js";
import { DirectLane } from "./lane.js";

/** What a lane makes of the head: the JSONL, each record's errors, and the votes on spellings. */
function outcomeOf(spec, head, read) {
  const votes = new SpellingVotes();
  const file = new FileReader(spec, head, { votes, onUnknown() {} });
  const { jsonl, outcomes } = read(file, soundRecords(head));
  return {
    jsonl,
    errors: outcomes.map((it) => (it instanceof Invalid ? it.problems : undefined)),
    votes: votes.list(),
  };
}

function throughRows(head, file, records) {
  const outcomes = records.map((record) => file.reader(head, record).read(head, record));
  return { outcomes, jsonl: outcomes.map((it) => (it instanceof Invalid ? "" : `${toJson(it)}\n`)).join("") };
}

test("the direct lane, the generated decoder and the plain decoder give the same bytes, errors and votes", async () => {
  const agree = fc.asyncProperty(mixedFiles, async ({ schema, columns, text }) => {
    const { spec } = defineTable(schema, { columns });
    for await (const read of fromCsv(Buffer.from(text)).open({ signal: new AbortController().signal })) {
      const head = { ...read, layout: settleLayout(read) };
      // With no spans, every cell goes through its decoder.
      const plain = outcomeOf(spec, head, (file, records) => throughRows({ ...head, spans: undefined }, file, records));
      expect(outcomeOf(spec, head, (file, records) => throughRows(head, file, records))).toEqual(plain);
      const direct = outcomeOf(spec, head, (file, records) => {
        const skip = Uint8Array.from({ length: head.length }, (_, record) => Number(!records.includes(record)));
        const outcomes = DirectLane.open(spec, file, { ...head, size: undefined }, jsonLines())
          .read(head, skip)
          .filter(Boolean);
        return { outcomes, jsonl: Buffer.from(outcomes.find((it) => it.bytes)?.bytes ?? []).toString() };
      });
      expect(direct).toEqual(plain);
    }
  });
  await fc.assert(agree, { seed: 7159, numRuns: Number(process.env.INTAKE_PROPERTY_RUNS ?? 200) });
});
