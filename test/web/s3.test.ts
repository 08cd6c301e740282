// The guide's recipe for an upload straight to S3, as it stands there.
import fs from "node:fs";
import path from "node:path";
import { PutBucketCorsCommand, S3Client } from "@aws-sdk/client-s3";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { startS3 } from "../../packages/connectors/src/testing/s3.js";
import { skipsBrowser } from "../../packages/pages/src/testing/browser.js";
import { blocksOf } from "../docs/blocks.js";
import { bundle, projectWith } from "../portable/bundling.js";
import { root, start } from "../support/index.js";
import { visit } from "./demo.js";

/** A host that takes requests of a megabyte. The account comes from a header, as it would from a login. */
const HOST = `import fs from "node:fs";
import http from "node:http";
import { importUpload, startUpload } from "./uploads.js";

const PAGE = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><intake-importer endpoint="/imports"></intake-importer><script type="module" src="/main.js"></script>';
const server = http.createServer(async (request, response) => {
  const { url, method, headers: { account = "acme", "content-length": length } } = request;
  await request.toArray();
  if (length > 1e6) return response.writeHead(413).end();
  if (url === "/main.js") return response.setHeader("content-type", "text/javascript").end(fs.readFileSync("out/main.js"));
  if (method === "GET") return response.end(PAGE);
  const answer = url === "/uploads" ? startUpload(account) : importUpload(account, url.split("/")[2]);
  answer.then((it) => response.end(JSON.stringify(it)), ({ name }) => response.writeHead(500).end(name));
});
server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;

test.skipIf(skipsBrowser)(
  "a file that the host refuses is said to be too large at once, and gets in through S3",
  async () => {
    const s3 = await startS3();
    onTestFinished(s3.stop);
    const CORSRules = [{ AllowedOrigins: ["*"], AllowedMethods: ["PUT"], AllowedHeaders: ["*"] }];
    await new S3Client(s3.options).send(new PutBucketCorsCommand({ Bucket: "data", CORSConfiguration: { CORSRules } }));

    const blocks = blocksOf(fs.readFileSync(path.join(root, "docs/importer.md"), "utf8")).filter(({ title }) => title);
    const project = projectWith({
      ...Object.fromEntries(blocks.map(({ title, text }) => [title, text])),
      "package.json": '{ "type": "module" }',
      "host.js": HOST,
      "main.js": `import "./page.js"; import { send } from "./send.js";
      if (location.search) document.querySelector("intake-importer").send = send;`,
    });
    fs.symlinkSync(path.join(root, "node_modules/@aws-sdk"), project.at("node_modules/@aws-sdk"), "junction");
    await bundle(project, "main.js", { drop: ["console"] });
    await bundle(project, "host.js", { platform: "node", packages: "external" });
    const host = start(process.execPath, ["out/host.js"], { cwd: project.dir, env: { ...s3.env, BUCKET: "data" } });
    onTestFinished(() => (host.child.kill() ? host.done : undefined));
    await expect.poll(() => host.output.stdout || host.output.stderr, { timeout: 60_000 }).toContain("http://");
    const url = host.output.stdout.trim();

    const lines = Array.from({ length: 5000 }, (_, i) => `${"Ann".repeat(100)},a${i}@x.co,active\n`);
    const buffer = Buffer.from(`name,email,status\n${lines.join("")}Bo,nope,active\n`);
    const page = await visit(url);
    const choose = () => page.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
    await choose();
    await page.getByText("The server does not take one of this size.").waitFor();
    await page.sees("Import from a file");

    await page.goto(`${url}?s3`);
    await choose();
    await page.pushes("Leave row out");
    await page.pushes("Continue");
    await page.pushes("Import 5,000 rows");
    await page.sees("Import complete");
    const database = new Database(project.at("app.sqlite"));
    onTestFinished(() => database.close());
    expect(database.prepare("SELECT account, count(*) FROM contacts GROUP BY 1").raw().all()).toEqual([["acme", 5000]]);

    const name = path.basename((await s3.keys())[0], ".form");
    const asAnother = await fetch(`${url}/imports/${name}`, { method: "POST", headers: { account: "berg" } });
    expect(await asAnother.text()).toBe("NoSuchKey");
  },
);
