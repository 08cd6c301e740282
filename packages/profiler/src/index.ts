export { fileName } from "./file-name.js";
export { describeOutliers, describeWhyText } from "./infer/issues.js";
export { keysOf } from "./infer/keys.js";
export { profile } from "./profile.js";
export { type ProfileShard, type ProfileShardResult, type ProfileThreads, shardProfiler } from "./read/shards.js";
export type * from "./types.js";
