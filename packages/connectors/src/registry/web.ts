import type { Format, Place } from "@intake/core";
import { htmlRefused } from "../html/signs.js";
import { ods, xls, xlsx } from "../xlsx/format.js";
import { xml } from "../xml/format.js";
import { zip } from "../zip/format.js";

/** The connectors that run anywhere. Each loads its code only when a run opens it, so that other runs start fast. */
export const connectors: readonly (Format | Place)[] = [zip, xlsx, xls, ods, htmlRefused, xml];
