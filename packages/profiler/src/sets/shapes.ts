import { tableName } from "../file-name.js";
import type { CountedFile } from "../read/files.js";
import { sharedColumns } from "../read/gather.js";
import type { Sample } from "../sample.js";

/** The share of its columns that a file of another name has in common with the table that it belongs to. */
const LEAST_SHARED = 2 / 3;

/** The sample that a file is one more of. Files of one series, such as `orders-03` and `orders-04`, need only one column in common. */
export function sampleFor(counted: CountedFile, samples: readonly Sample[]): Sample | undefined {
  const { size } = counted.tally.columns;
  if (size === 0) return samples[0];
  const name = tableName(counted.layout);
  const fits = samples.map((sample) => {
    const shared = sharedColumns(sample.columns, counted);
    const share = sample.columns.length === 0 ? 1 : shared / Math.max(size, sample.columns.length);
    const inSeries = shared > 0 && sample.files.some((file) => tableName(file) === name);
    return { sample, share: inSeries ? 1 + share : share };
  });
  const [best] = fits.sort((a, b) => b.share - a.share);
  return best && best.share >= LEAST_SHARED ? best.sample : undefined;
}
