import fs from "node:fs";
import http from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith, parseJsonl } from "../../test/support/index.js";
import { startExample } from "../testing/run-example.js";

const sample = fs.readFileSync(new URL("orders.csv", import.meta.url), "utf8");
const [header, record] = sample.split("\n");
const large = `${header}\n${`${record}\n`.repeat(50_000)}`;

async function startService() {
  const folder = folderWith();
  const { child, output, done } = startExample("upload/main.ts", [], { cwd: folder.dir, env: { PORT: "0" } });
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  const url = await vi.waitUntil(() => /^http\S+(?=\n)/.exec(output.stdout)?.[0], 60_000);
  const post = (route, body, query = {}) =>
    fetch(`${url}${route}?${new URLSearchParams({ name: "orders.csv", ...query })}`, { method: "POST", body });
  const stored = () => (folder.has("out/imports") ? fs.readdirSync(folder.at("out/imports")) : []);
  return { folder, output, url, post, stored };
}

test("an import stores the good rows, and answers with each bad row's errors", async () => {
  const { post, folder } = await startService();
  const response = await post("/imports", sample);
  const [summary, ...rejected] = parseJsonl(await response.text());
  expect([response.status, summary]).toMatchObject([201, { read: 4, accepted: 2, rejected: 2 }]);
  expect(rejected).toMatchObject([
    { line: 3, errors: [{ column: "Quantity", value: "two" }] },
    { line: 4, errors: [{ column: "Email" }, { column: "Status" }] },
  ]);
  expect(folder.jsonl(`out/imports/${summary.id}.jsonl`).map(({ zip }) => zip)).toEqual(["02134", "75001"]);

  const cells = Object.fromEntries(header.split(",").map((name, i) => [name, record.split(",")[i]]));
  expect(await (await post("/orders/check", JSON.stringify(cells))).json()).toMatchObject({ data: { quantity: 4 } });
  expect((await post("/orders/check", JSON.stringify({ ...cells, Gift: "maybe" }))).status).toBe(422);
});

test("a large file with other columns is refused, previewed, and then imported with the answers", async () => {
  const { post, stored } = await startService();
  const theirs = large.replace("Customer", "Customer name").replaceAll("2025-03-14", "03/04/2025");
  const refusal = await post("/imports", theirs);
  expect([refusal.status, await refusal.json(), stored()]).toMatchObject([422, { code: "missing_column" }, []]);

  const { mapping, ambiguities } = await (await post("/preview", theirs)).json();
  expect(mapping[1]).toMatchObject({ field: "customer", header: null, suggestion: "Customer name" });
  expect(ambiguities).toMatchObject([{ field: "orderDate", choices: ["dmy", "mdy"] }]);

  const answers = JSON.stringify({ headers: { customer: "Customer name" }, dateOrder: "dmy" });
  expect(await (await post("/imports", theirs, { answers })).json()).toMatchObject({ accepted: 50_000 });
  expect((await post("/imports", theirs, { answers: '{"dateOrder":"soon"}' })).status).toBe(400);
});

test("a client that disconnects halfway leaves nothing behind, and the next is served", async () => {
  const { url, post, stored, output } = await startService();
  const request = http.request(`${url}/imports?name=orders.csv`, { method: "POST" }).on("error", () => {});
  request.write(large);
  await vi.waitUntil(() => stored().length > 0, 60_000);
  request.destroy();
  await vi.waitUntil(() => stored().length === 0, 60_000);

  expect((await post("/imports", sample)).status).toBe(201);
  expect([stored().length, output.stderr]).toEqual([2, ""]);
});
