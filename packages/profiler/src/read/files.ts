import type { Doubt, Findings, Layout, Records, Source } from "@intake/core";
import { explained, settleLayout } from "@intake/core/binding";
import { filesOf, readBatches } from "@intake/core/reading";
import type { ProfileOptions } from "../options.js";
import { countRecords, emptyFile, type FileTally } from "../tally/file.js";
import { countInShards } from "./shards.js";

/** Large enough that reading each shard's distinct values once more costs little. */
const SHARD_BYTES = 4 * 1024 * 1024;

export interface CountedFile {
  layout: Layout;
  tally: FileTally;
  findings?: Findings;
}

/** What a file's Format found, with the doubt about a header that only its place shows to be one. */
function findingsOf({ findings, headerInDoubt, dialect }: Layout): Findings | undefined {
  if (!headerInDoubt) return findings;
  const line = dialect?.headerLine ?? 1;
  const doubt: Doubt = {
    code: "doubtful_header",
    text: "the first row is taken as the header, though it reads like the records. If it is one, draft again with intake infer --no-header.",
    lines: [line, line],
    answers: [],
  };
  return { ...findings, doubts: [doubt, ...(findings?.doubts ?? [])] };
}

/** Reads a Source once, and gives the tally of each file in it. */
export async function* countFiles(source: Source, options: ProfileOptions): AsyncGenerator<CountedFile> {
  const { signal = new AbortController().signal, threads, shardBytes = SHARD_BYTES, maxMemory } = options;
  let read = 0;
  for (const [index, file] of filesOf(source).entries()) {
    let current: CountedFile | undefined;
    let given: Layout | undefined;
    let cutAt: Records | undefined;
    const advance = ({ tally }: CountedFile, bytes: number, size: number | undefined): void => {
      signal.throwIfAborted();

      options.onProgress?.({ read: read + tally.records, bytes, size });
    };
    for await (const records of readBatches(file, explained({ signal }))) {
      const { layout } = records;
      if (!current || given !== layout) {
        given = layout;
        read += current?.tally.records ?? 0;
        if (current) yield current;
        const settled = layout.typed ? layout : settleLayout(records);
        current = { layout: settled, tally: emptyFile(settled), findings: findingsOf(layout) };
      }
      countRecords(current.tally, records, maxMemory);
      advance(current, records.end.byte, records.size);
      if (threads && records.seekable && (records.size ?? 0) - records.end.byte > shardBytes) {
        cutAt = records;
        break;
      }
    }
    if (!current) continue;
    if (threads && cutAt) {
      const [counted, { layout }, { size = 0, end }] = [current, current, cutAt];
      const sharing = { threads, shardBytes, onMerged: ({ byte }: { byte: number }) => advance(counted, byte, size) };
      await countInShards(current.tally, { file: index, layout, size, maxMemory }, end, sharing);
    }
    read += current.tally.records;
    yield current;
  }
}
