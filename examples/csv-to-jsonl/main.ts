// Converts CSV to JSONL with no schema, so every cell stays text.
//   npx jiti examples/csv-to-jsonl/main.ts < examples/price-list/prices.csv
import { fromCsv, mapCells, normalizeHeaders, pipeline, toJsonl } from "intake";

const report = await pipeline(fromCsv(process.stdin, { name: "stdin" }))
  .transform(
    normalizeHeaders("snake"),
    mapCells((cell) => cell.trim() || null),
  )
  .to(toJsonl(process.stdout))
  .run({ quarantine: toJsonl(process.stderr) });

if (report.rejected > 0) process.exitCode = 1;
