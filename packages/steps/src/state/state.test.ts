import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { steps } from "../index.js";
import { pack, unpack } from "./value.js";

const SAMPLE = {
  text: "é\u2028</script>\ud800",
  when: new Date("2026-03-01T02:00:00Z"),
  id: 2n ** 70n,
  odd: [undefined, null, Number.NaN, -0, Number.POSITIVE_INFINITY],
  pages: new Map([["a", new Set([1])]]),
  bytes: [Buffer.from("abc"), Buffer.alloc(0), new Uint8Array([1, 2])],
  url: new URL("https://example.com/a?b"),
};

test.each([SAMPLE, undefined, "", 0])("value %# comes back as it was", (value) => {
  expect(unpack(pack(value, "It"))).toStrictEqual(value);
});

class Money {}
class List extends Array {}
test.each([
  [{ rows: [{ price: new Money() }] }, "at rows[0].price is a value of type Money"],
  [{ close() {} }, "at close is a value of type function"],
  [new Response(""), "it is a value of type Response"],
  [[Promise.resolve()], "at [0] is a value of type Promise"],
  [List.of(1), "would not be the same"],
  [Object.assign([1], { extra: 2 }), "would not be the same"],
])("value %# is refused", (value, message) => {
  expect(() => pack(value, "It")).toThrow(message);
});

const job = steps("sample")
  .step("make", () => SAMPLE)
  .step("use", (made, { input }) => ({ made, input }));

function storedState() {
  const folder = folderWith();
  fs.cpSync(path.join(import.meta.dirname, "fixtures/v1"), folder.dir, { recursive: true });
  return folder;
}

test("state of version 1 is continued", async () => {
  const { dir: state } = storedState();
  expect(job.list({ state }).map((it) => it.state)).toEqual(["finished", "failed"]);
  const again = steps("sample")
    .step("make", () => "run again")
    .step("use", (made, { input }) => ({ made, input }));
  expect((await again.run({ state, retry: "use" })).output).toStrictEqual({ made: SAMPLE, input: { day: "mon" } });
});

test.each([
  { file: /^state/, text: '{"version":2}', message: "from a newer Intake" },
  { file: /^state/, text: '{"version":1', message: "it is damaged" },
  { file: /^output/, text: "[{", message: "it is damaged" },
])("$file as $text is refused, and a run from the start mends it", async ({ file, text, message }) => {
  const { dir: state, at, write } = storedState();
  write(`sample/${fs.readdirSync(at("sample")).find((name) => file.test(name))}`, text);
  await expect(job.run({ state, retry: "use" })).rejects.toThrow(message);
  await job.run({ state });
  expect(job.list({ state }).map((it) => it.state)).toEqual(["finished", "finished"]);
});

test("only its owner can read the state, and git leaves it out", async () => {
  const folder = folderWith();
  await job.run({ state: folder.dir });
  const files = fs.readdirSync(folder.at("sample")).filter((name) => name.endsWith(".json"));
  const modes = [".", ...files].map((name) => fs.statSync(folder.at(`sample/${name}`)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
  expect(folder.read("sample/.gitignore")).toBe("*\n");
});
