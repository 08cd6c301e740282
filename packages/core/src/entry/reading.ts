// What a format, or a package that reads a Source, needs. It is not for users.

export { nextTurn } from "#platform";
export { allocate, concatBytes, latin1Text, utf8Bytes, utf8Text } from "../bytes/bytes.js";
export { extensionOf } from "../file/extension.js";
export { fittingLists, namesPath, type RecordList, recordsNotFound, severalLists } from "../json/choose-records.js";
export { registerBuiltIn } from "../plugin/registry.js";
export { readBatches } from "../run/read-batches.js";
export { FLAG_BITS, FLAGS, type Spans, sliceOf } from "../scan/spans.js";
export { loadEncoding } from "../source/encoding.js";
export { garbledPattern } from "../source/garbled.js";
export { readFault } from "../source/input.js";
export { limitsOf, tooManyColumns } from "../source/limits.js";
export { soundRecords } from "../source/sound-records.js";
export { filesOf } from "../source/source.js";
export { refuseWrongFile } from "../source/wrong-file.js";
