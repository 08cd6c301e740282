import { writeWhole } from "@intake/core/node";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { JobEvent, Observer, RecordCounts } from "./events.js";

/** Codes can come from a user's code or a database, so their number is bounded here. */
const MOST_CODES = 50;
const STEP_BUCKETS = [0.1, 1, 5, 15, 60, 300, 900, 3600, 14_400];
const RECORD_COUNTS = {
  read: ["intake_records_read_total", "Records read, good or bad."],
  accepted: ["intake_records_accepted_total", "Records from which a row arrived."],
  rejected: ["intake_records_rejected_total", "Records that went to the quarantine."],
  filtered: ["intake_records_filtered_total", "Records that a stage left out on purpose."],
  written: ["intake_rows_written_total", "Rows that the sinks took."],
} as const;

// Prometheus sets the label `job` itself, and would rename ours.
type Labels = { job_name: string; step: string };

function instruments(registry: Registry) {
  const about = (name: string, help: string, ...labels: string[]) => ({
    name,
    help,
    labelNames: ["job_name", ...labels],
    registers: [registry],
  });
  return {
    attempts: new Counter(about("intake_step_attempts_total", "Attempts that were started.", "step")),
    failures: new Counter(about("intake_step_failures_total", "Attempts that failed.", "step")),
    duration: new Histogram({
      ...about("intake_step_duration_seconds", "How long each attempt took.", "step"),
      buckets: STEP_BUCKETS,
    }),
    records: Object.entries(RECORD_COUNTS).map(([count, [name, help]]) => ({
      count: count as keyof typeof RECORD_COUNTS,
      counter: new Counter(about(name, help, "step")),
    })),
    errors: new Counter(about("intake_record_errors_total", "Errors in rejected records, by code.", "step", "code")),
    shards: new Counter(about("intake_shards_total", "Shards that this worker ran.", "outcome")),
    success: new Gauge(about("intake_last_run_success", "1 if the last run finished, and 0 if it failed.")),
    ended: new Gauge(about("intake_last_run_timestamp_seconds", "When the last run ended.")),
    runDuration: new Gauge(about("intake_last_run_duration_seconds", "How long the last run took.")),
  };
}

/** Prometheus metrics for steps, pipelines and workers. Give `observe` to any number of runs. */
export class Metrics {
  private readonly to: ReturnType<typeof instruments>;
  private readonly codes = new Set<string>();
  /** What each running pipeline had counted at its last event, since events hold totals and counters take increases. */
  private readonly counted = new Map<string, RecordCounts>();

  /** Takes your own prom-client registry, where you have one. */
  constructor(readonly registry: Registry = new Registry()) {
    this.to = instruments(registry);
  }

  /** Counts an event. */
  readonly observe: Observer = (it: JobEvent) => {
    const { to } = this;
    const job = { job_name: it.job };
    const labels = { ...job, step: ("step" in it && it.step) || "" };
    switch (it.event) {
      case "step_started":
        to.attempts.inc(labels);
        to.failures.inc(labels, 0);
        break;
      case "step_finished":
      case "step_failed":
        to.duration.observe(labels, it.duration);
        if (it.event === "step_failed") to.failures.inc(labels);
        break;
      case "pipeline_progress":
      case "pipeline_ended": {
        const key = JSON.stringify([it.run, it.step, it.attempt]);
        this.addRecords(labels, it.records, this.counted.get(key));
        if (it.event === "pipeline_ended") this.counted.delete(key);
        else this.counted.set(key, it.records);
        break;
      }
      case "shard_finished":
      case "shard_failed":
        to.shards.inc({ ...job, outcome: it.event === "shard_failed" ? "failed" : "finished" });
        if (it.event === "shard_finished") this.addRecords(labels, it.records);
        break;
      case "run_finished":
      case "run_failed":
        to.success.set(job, it.event === "run_finished" ? 1 : 0);
        to.ended.setToCurrentTime(job);
        to.runDuration.set(job, it.duration);
    }
  };

  private addRecords(labels: Labels, now: RecordCounts, before?: RecordCounts): void {
    for (const { count, counter } of this.to.records)
      counter.inc(labels, Math.max(0, now[count] - (before?.[count] ?? 0)));
    const earlier = new Map(Object.entries(before?.errors ?? {}));
    for (const [code, count] of Object.entries(now.errors)) {
      if (this.codes.size < MOST_CODES) this.codes.add(code);
      this.to.errors.inc({ ...labels, code: this.codes.has(code) ? code : "other" }, count - (earlier.get(code) ?? 0));
    }
  }

  /** The metrics in Prometheus's text format. */
  text(): Promise<string> {
    return this.registry.metrics();
  }

  /** Replaces a file with the metrics, whole or not at all, as node_exporter's textfile collector needs. */
  async write(file: string): Promise<void> {
    await writeWhole(file, await this.text());
  }
}
