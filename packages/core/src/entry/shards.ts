// Cutting a file into stretches that run apart, on threads or other machines. It is not for users.
export { isShardable, type Plan, sourcesOf, startsOf } from "../run/plan.js";
export { guessStart } from "../shard/find-start.js";
export { mergeInOrder } from "../shard/in-order.js";
export { inShards, planShards } from "../shard/merge.js";
export { ShardRunner } from "../shard/runner.js";
export type { Shard, ShardPool, ShardResult } from "../shard/shard.js";
export { readStretch, type Stretch } from "../shard/stretch.js";
