// What the command, steps and workers need of the Node host. It is not for users.
export { expandPattern, readerOf } from "../node/files/expand.js";
export { datedName, isNameOf } from "../node/files/move-aside.js";
export { writeWhole } from "../node/files/path-target.js";
export { fileIdentity, statOf } from "../node/files/real-path.js";
export { hiddenBeside, randomName, Staging } from "../node/files/staging.js";
export { addFailure } from "../node/load/failure-watch.js";
export { openReport, providePages, type Reporter } from "../node/report-file.js";
export { fingerprint, planFingerprint } from "../node/resume/fingerprint.js";
export { shardPerformer, ThreadPool } from "../node/threads/thread-pool.js";
export { entryUrl, Threads } from "../node/threads/threads.js";
