import { type Format, IntakeError } from "@intake/core";
import { latin1Text, refuseWrongFile } from "@intake/core/reading";

/** Markup in UTF-16 shows itself by its first tag too, once the mark and the zeros are gone. */
export const narrowed = (start: string): string => start.replace(/^(?:\xff\xfe|\xfe\xff)/, "").replaceAll("\0", "");

export const startsAsHtml = (start: string): boolean =>
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->)[\s\S])*-->\s*)*<(?:!doctype html|html|head|body|table)(?:\s[^<>]*)?>/i.test(
    narrowed(start),
  );

/** All of the Format but its reader. */
export const htmlSigns: Format = {
  name: "html",
  extensions: ["html", "htm"],
  signature: startsAsHtml,
  // Reports that pose as workbooks are often mere fragments, which start with a style or a heading.
  resembles: (start) =>
    /^\s*<(?:meta|style|div|h[1-6]|p|br|font|center|b|span)[\s>/][\s\S]*<(?:table|\/style)[\s>]/i.test(narrowed(start)),
};

/** A parser of HTML would be a tenth of all that a page loads, so outside Node such a file is only called what it is. */
export const htmlRefused: Format = {
  ...htmlSigns,
  read({ name, first }) {
    const isTable = /<table[\s>]/i.test(narrowed(latin1Text(first))) || /\.xls$/i.test(name);
    if (!isTable) refuseWrongFile(name, first, false);
    const message = `${name} is an HTML table, which only Node can read. Open it in Excel, and save it as .xlsx or CSV.`;
    throw new IntakeError("wrong_format", message);
  },
};
