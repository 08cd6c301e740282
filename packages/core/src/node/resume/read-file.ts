import { cannotResume } from "../../rejection/error.js";
import type { Driver } from "../../run/driver.js";
import type { Bookmark } from "../../run/host.js";
import type { RunFile } from "../../run/open-plan.js";
import { readBatches } from "../../run/read-batches.js";
import type { ByteSource } from "../../source/input.js";
import type { Layout, Records } from "../../source/source.js";
import { watchInput } from "./input-stamp.js";

const outline = ({ source, format, dialect, headers, encoding, sheet }: Layout): string =>
  JSON.stringify([source, format, dialect && Object.entries(dialect).sort(), headers, encoding, sheet]);

/**
 * A resumed run reads the head again, and must cut it into the same cells. What was learnt from those stays as it was,
 * so this gives the stored Layout in the place of its fresh twin.
 */
function storedFor(first: Layout, { layout: stored }: Bookmark): (layout: Layout) => Layout {
  // An archive's first member, or a workbook's first sheet, need not be the one that the run had reached.
  const sameTable = first.source === stored.source && first.sheet === stored.sheet;
  if (sameTable && outline(first) !== outline(stored))
    throw cannotResume(`${first.source} is now read with other options`);
  return (layout) => (outline(layout) === outline(stored) ? stored : layout);
}

/** Reads a file from the top. After its head, a resumed run jumps to its bookmark, and a pool takes the rest. */
export async function* readFile(driver: Driver, file: RunFile): AsyncGenerator<void> {
  const { source, stage, index } = file;
  const { hooks } = driver.host;
  const resumed = driver.host.resumed?.file === index ? driver.host.resumed : undefined;
  const through = (own: ByteSource): ByteSource => hooks.reduce((bytes, it) => it.through?.(bytes, file) ?? bytes, own);
  const checkUnchanged = watchInput(source.bytes?.path);
  driver.place.bytes = resumed?.position.byte ?? 0;
  let rest: { bookmark: Bookmark; size: number } | undefined;
  let batches = 0;
  let stored: ((layout: Layout) => Layout) | undefined;
  const beforeMember = async (bytes: ByteSource): Promise<void> => {
    for (const hook of hooks) await hook.beforeMember?.(driver.opened, file, bytes);
  };
  const again = (): AsyncIterable<Records> => readBatches(source, { ...stage.want, through });
  for await (const read of readBatches(source, { ...stage.want, through, beforeMember })) {
    let passed = false;
    for (const hook of hooks) if (hook.passesOver) passed ||= await hook.passesOver(driver.opened, file, read, again);
    if (passed) {
      driver.passedOver.add(file);
      continue;
    }
    stored ??= resumed && storedFor(read.layout, resumed);
    const records = stored ? { ...read, layout: stored(read.layout) } : read;
    const { size } = records;
    let { layout } = records;
    if (++batches > (resumed?.batches ?? 0)) {
      layout = await driver.take(file, records, batches);
      yield;
    }
    if (batches > 1 || size === undefined || !records.seekable) continue;
    const position = resumed?.position ?? records.end;
    if (resumed || (driver.delegate && position.byte < size)) {
      rest = { bookmark: { file: index, layout, position, batches }, size };
      break;
    }
  }
  if (!rest) return;
  try {
    yield* readRest(driver, file, rest.bookmark, rest.size);
  } finally {
    // A change is also the likeliest cause of any other failure.
    checkUnchanged();
  }
}

async function* readRest(driver: Driver, file: RunFile, bookmark: Bookmark, size: number): AsyncGenerator<void> {
  // Entries cost more to pass between threads than to make, so a file that is mostly bad is read here.
  const { read, rejected } = driver.opened.tally;
  const start =
    driver.delegate && rejected * 2 <= read ? await driver.delegate(driver, bookmark, size) : bookmark.position;
  if (!start) return;
  // It is the same table, though its Layout now has the spellings.
  file.stage.above.layout = bookmark.layout;
  const want = { ...file.stage.want, layout: bookmark.layout, range: { start } };
  for await (const records of readBatches(file.source, want)) {
    await driver.take(file, records, bookmark.batches);
    yield;
  }
}
