import type { Connectors } from "@intake/core/engine";
import { httpBytes } from "../http/place.js";
import { postgresSink } from "../postgres/place.js";
import { s3Bytes, s3Target } from "../s3/place.js";
import { sqliteSink } from "../sqlite/place.js";

const like = (pattern: RegExp) => (location: string) => pattern.test(location);

/** Every format and place. Each loads its code and its driver only when a run opens it, so that others start fast. */
export const connectors: Connectors = {
  formats: [],
  places: [
    { matches: like(/^https?:\/\//i), bytes: httpBytes },
    { matches: like(/^s3:\/\//i), bytes: s3Bytes, target: s3Target },
    { matches: like(/^postgres(?:ql)?:\/\//i), sink: postgresSink },
    { matches: like(/^sqlite:/i), sink: (url, options) => sqliteSink(url.replace(/^sqlite:(?:\/\/)?/i, ""), options) },
    { matches: like(/^(?![a-z][\w+.-]+:\/\/).*\.(?:db|sqlite3?)$/is), sink: sqliteSink },
  ],
};
