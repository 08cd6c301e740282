import type { Messages } from "./catalogue.js";
import { en } from "./en.js";
export const fr: Messages = en;
