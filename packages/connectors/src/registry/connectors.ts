import type { Connectors } from "@intake/core/reading";
import { httpBytes } from "../http/place.js";
import { postgresSink } from "../postgres/place.js";
import { rcloneTarget } from "../rclone/place.js";
import { s3Bytes, s3Target } from "../s3/place.js";
import { sqliteSink } from "../sqlite/place.js";
import { lazyRead, lazyWrite } from "./lazy.js";

const like = (pattern: RegExp) => (location: string) => pattern.test(location);
const readXlsx = lazyRead(async () => (await import("../xlsx/read.js")).readXlsx);

/** Every format and place. Each loads its code and its driver only when a run opens it, so that other runs start fast. */
export const connectors: Connectors = {
  formats: [
    {
      extensions: ["xlsx"],
      read: readXlsx,
      write: lazyWrite(async () => (await import("../xlsx/write.js")).writeXlsx),
    },
    { extensions: ["xlsm"], read: readXlsx },
    {
      extensions: ["parquet"],
      read: lazyRead(async () => (await import("../parquet/read.js")).readParquet),
      write: lazyWrite(async () => (await import("../parquet/write.js")).writeParquet),
    },
  ],
  places: [
    { matches: like(/^https?:\/\//i), bytes: httpBytes },
    { matches: like(/^s3:\/\//i), bytes: s3Bytes, target: s3Target },
    { matches: like(/^rclone:/i), target: (location) => rcloneTarget(location.slice("rclone:".length)) },
    { matches: like(/^postgres(?:ql)?:\/\//i), sink: postgresSink },
    { matches: like(/^sqlite:/i), sink: (url, options) => sqliteSink(url.replace(/^sqlite:(?:\/\/)?/i, ""), options) },
    { matches: like(/^(?![a-z][\w+.-]+:\/\/).*\.(?:db|sqlite3?)$/is), sink: sqliteSink },
  ],
};
