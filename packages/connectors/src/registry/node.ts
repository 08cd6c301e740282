import type { Format, Place } from "@intake/core";
import { html } from "../html/format.js";
import { http } from "../http/place.js";
import { parquet } from "../parquet/format.js";
import { rclone } from "../rclone/place.js";
import { s3 } from "../s3/place.js";
import { DATABASES } from "./databases.js";
import { connectors as portable } from "./web.js";

/** Every connector. `#connectors` is this module in Node, and web.ts anywhere else. */
export const connectors: readonly (Format | Place)[] = /* @__PURE__ */ ([html] as (Format | Place)[]).concat(
  portable,
  parquet,
  http,
  s3,
  rclone,
  /* @__PURE__ */ Object.values(DATABASES),
);
