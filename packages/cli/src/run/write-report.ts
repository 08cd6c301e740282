import type { IntakeError, Report } from "@intake/core";
import { toJson, writeWhole } from "@intake/core/engine";

/** Writes `--report`, for a run that failed too. */
export async function writeReport(file: string, report: Report, failure?: IntakeError): Promise<void> {
  const failed = failure && { code: failure.code, message: failure.message };
  await writeWhole(file, `${JSON.stringify(JSON.parse(String(toJson({ ...report, failed }))), null, 2)}\n`);
}
