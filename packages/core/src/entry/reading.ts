// What a format, or a package that reads a Source, needs. It is not for users.
export { extensionOf } from "../file/extension.js";
export type { Connectors } from "../file/formats.js";
export { openQuarantine } from "../file/from-quarantine.js";
export { createFile } from "../file/sinks.js";
export { openFiles } from "../file/sources.js";
export { readBatches } from "../run/read-batches.js";
export { FLAG_BITS, FLAGS, type Spans } from "../scan/spans.js";
export { readFault } from "../source/input.js";
export { limitsOf } from "../source/limits.js";
export { soundRecords } from "../source/sound-records.js";
export { filesOf, type RecordShape } from "../source/source.js";
export { loadEncoding } from "../source/supply.js";
export { tooManyColumns } from "../source/text-cursor.js";
export { refuseWrongFile } from "../source/wrong-file.js";
