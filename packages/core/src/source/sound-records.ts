import type { Records } from "./source.js";

/** The indexes of the records that are not damaged. */
export function soundRecords(records: Records): number[] {
  const sound: number[] = [];
  for (let record = 0, next = 0; record < records.length; record++) {
    if (records.damaged[next]?.record !== record) sound.push(record);
    while (records.damaged[next]?.record === record) next++;
  }
  return sound;
}
