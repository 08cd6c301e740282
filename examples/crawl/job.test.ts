import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { getObject } from "../../packages/connectors/src/s3/index.js";
import { startS3 } from "../../packages/connectors/src/testing/s3.js";
import { folderWith } from "../../test/support/index.js";

const PAGES = {
  "/": '<a href="/news/">News</a> <a href="about.html#team">About</a> <a href="mailto:a@example.com">Mail</a>',
  "/about.html": '<a href="/">Home</a>',
  "/news/": '<h1>Café</h1><a href="../about.html">About</a>',
};

async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("the upload fails, --retry upload finishes it, and no page is fetched twice", async () => {
  const fetched = [];
  const site = await serve(({ url }, response) => {
    fetched.push(url);
    response.writeHead(200, { "content-type": "text/html" }).end(`<html><body>${PAGES[url]}</body></html>`);
  });
  const refusing = await serve((_, response) => response.writeHead(403).end());
  const s3 = await startS3();
  onTestFinished(s3.stop);
  const folder = folderWith();
  const steps = (flags, env) => folder.intake(["steps", path.join(import.meta.dirname, "job.ts"), ...flags], { env });

  const input = JSON.stringify({ site, to: "s3://data/pages" });
  const failed = await steps(["--input", input], { ...s3.env, AWS_ENDPOINT_URL_S3: refusing });
  expect(failed.stderr).toMatch(/The step "upload" failed after 3 attempts.*--retry upload/s);
  expect([failed.code, await s3.keys()]).toEqual([2, []]);

  expect((await steps(["--retry", "upload"], s3.env)).code).toBe(0);
  expect(await s3.keys()).toEqual(["pages/about.html", "pages/index.html", "pages/news/index.html"]);
  const news = await getObject("s3://data/pages/news/index.html", s3.options);
  expect(String(news)).toBe(`<article>${PAGES["/news/"]}</article>\n`);
  expect(fetched.sort()).toEqual(Object.keys(PAGES));
});
