/** @internal */
export { isBucket } from "./parts/place.js";
export { type DistributedOptions, runOnWorkers } from "./run.js";
export { type RunningWorker, type ShardOutcome, startWorker, type WorkerOptions } from "./worker.js";
