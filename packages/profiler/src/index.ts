export { fileName, tableName, wordsOfFile } from "./file-name.js";
export { keysOf } from "./infer/keys.js";
export { describeDoubt, describeOutliers, describeSighting, describeWhyText, isOpenText } from "./issues/sentences.js";
export type { ProfileOptions } from "./options.js";
export { profile, profileTables } from "./profile.js";
export { type ProfileShard, type ProfileShardResult, type ProfileThreads, shardProfiler } from "./read/shards.js";
export type * from "./types.js";
