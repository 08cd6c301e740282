// What Node adds to core. `#host` is this module, or web/host.ts anywhere else.
export { expandAll } from "./files/expand.js";
export { spool } from "./files/local-file.js";
export { localFiles } from "./files/place.js";
export { streamTarget } from "./files/stream-target.js";
export { folderSink } from "./files/to-folder.js";
export { gunzip, gzipped } from "./gzip.js";
export { hostRun, reported } from "./host-run.js";
export { threadsFor } from "./threads/job-threads.js";
