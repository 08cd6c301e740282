import { postgres } from "../postgres/place.js";
import type { DatabasePlace } from "../sql/table-sink.js";
import { sqlite } from "../sqlite/place.js";

/** Every database, by its dialect's name. */
export const DATABASES: Record<"postgres" | "sqlite", DatabasePlace> = { postgres, sqlite };
