import type { Problem } from "../rejection/rejection.js";
import type { Footer } from "../source/findings.js";
import type { Verdict } from "./lines.js";

export const FOOTER: Problem = {
  code: "footer",
  message: "This is a totals, title or footer line, not a row. If it is data, set footers: false in the Table.",
};

export const asFooter = (footer: Footer): Verdict => ({ damage: FOOTER, footer });
