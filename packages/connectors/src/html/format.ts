import type { Format } from "@intake/core";

/** Markup in UTF-16 shows itself by its first tag too, once the mark and the zeros are gone. */
export const narrowed = (start: string): string => start.replace(/^(?:\xff\xfe|\xfe\xff)/, "").replaceAll("\0", "");

export const startsAsHtml = (start: string): boolean =>
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->)[\s\S])*-->\s*)*<(?:!doctype html|html|head|body|table)(?:\s[^<>]*)?>/i.test(
    narrowed(start),
  );

export const html: Format = {
  name: "html",
  extensions: ["html", "htm"],
  signature: startsAsHtml,
  // Reports that pose as workbooks are often mere fragments, which start with a style or a heading.
  resembles: (start) =>
    /^\s*<(?:meta|style|div|h[1-6]|p|br|font|center|b|span)[\s>/][\s\S]*<(?:table|\/style)[\s>]/i.test(narrowed(start)),
  async *read(file, want) {
    yield* (await import("./read.js")).readHtml(file, want);
  },
};
