// Crawls a site, wraps each page in <article>, and uploads the pages to S3.
//
//   intake steps job.ts --input '{"site":"http://127.0.0.1:8000/","to":"s3://bucket/pages"}'
//
// If the upload fails, `intake steps job.ts --retry upload` finishes it, and no page is fetched again.
import { putObject } from "intake/connectors/s3";
import { FinalError, steps } from "intake/steps";
import { z } from "zod";

const Input = z.object({
  site: z.url(),
  to: z.string().startsWith("s3://"),
  maxPages: z.int().positive().default(100),
});

/** The links that stay on the site. A pattern is enough for an example; a real crawler wants an HTML parser. */
function linksIn(html: string, page: URL): URL[] {
  const targets = [...html.matchAll(/<a\s[^>]*?href="([^"#?]+)/gi)].map(([, target]) => target);
  return targets
    .filter((target) => URL.canParse(target, page.href))
    .map((target) => new URL(target, page))
    .filter(({ origin }) => origin === page.origin);
}

const fileOf = (page: URL): string => page.pathname.replace(/\/$/, "/index.html");

export default steps("publish", { input: Input })
  .step(
    "crawl",
    async ({ site, maxPages }, { signal, log }) => {
      const pages = new Map<string, string>();
      // A Map's loop also visits what is added to it on the way.
      const found = new Map([[fileOf(new URL(site)), new URL(site)]]);
      for (const [file, page] of found) {
        if (pages.size === maxPages) throw new FinalError(`The site has more than ${maxPages} pages. Raise maxPages.`);
        const response = await fetch(page, { signal });
        if (!response.ok) throw new Error(`${page} answered ${response.status}.`);
        const html = await response.text();
        if (!response.headers.get("content-type")?.startsWith("text/html")) continue;
        pages.set(file, html);
        for (const link of linksIn(html, page)) found.set(fileOf(link), link);
      }
      log(`found ${pages.size} pages`);
      return pages;
    },
    { timeout: "10m" },
  )
  .step("wrap", (pages) =>
    [...pages].map(([file, html]) => {
      const body = /<body[^>]*>(.*)<\/body>/is.exec(html)?.[1] ?? html;
      return { file, html: `<article>${body.trim()}</article>\n` };
    }),
  )
  .step(
    "upload",
    async (articles, { input, signal }) => {
      for (const { file, html } of articles) {
        signal.throwIfAborted();
        await putObject(input.to.replace(/\/$/, "") + file, html);
      }
    },
    { retries: 2, delay: "200ms" },
  );
