import { once } from "node:events";
import http from "node:http";
import { Readable } from "node:stream";
import { toArray } from "@intake/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sqliteWith } from "../../../connectors/src/testing/databases.js";
import { postTo, RowsRefused } from "../index.js";
import { fileOf, linesOf, opened, serverOf } from "../testing/contacts.js";

const HEADER = "name,email,status,born";
const FILE = linesOf(HEADER, "Ann,a@x.co,active,", "Bo,b@x.co,blocked,", "Cy,c@x.co,active,");
const COUNTS = { inserted: 1, updated: 1, unchanged: 1 };
const savingServer = (options) => serverOf({ load: undefined, save: vi.fn(), ...options });

describe("a preview", () => {
  test("is not asked for unless it is turned on", async () => {
    const { send, uploads } = serverOf();
    const session = await opened(FILE, { send });
    expect([session.state.step, session.state.summary.changes, uploads]).toEqual(["confirm", undefined, []]);
  });

  test("of a database Sink is a dry run, after which the import is no repeat", async () => {
    const [database, own] = [sqliteWith(), toArray()];
    const { send } = serverOf({ load: (rows) => rows.to(database.sink({ mode: "upsert" }), own) });
    await (await opened(linesOf(HEADER, "Ann,a@x.co,active,", "Bo,b@x.co,active,"), { send })).submit();
    const statuses = async () => (await database.query("SELECT status FROM t ORDER BY email")).map((it) => it.status);

    const session = await opened(FILE, { send, preview: true });
    expect(session.state.summary.changes).toMatchObject(COUNTS);
    expect([await statuses(), own.rows.length]).toEqual([["active", "active"], 2]);
    await session.submit();
    expect(session.state.outcome).toEqual({ status: "imported", imported: 3, leftOut: 0, filtered: 0 });
    expect(await statuses()).toEqual(["active", "blocked", "active"]);
  });

  test("with save is the application's counts, is made anew after a change, and keeps nothing", async () => {
    const save = vi.fn();
    const preview = (rows) => ({ ...COUNTS, inserted: rows.length, secret: "stays" });
    const { send, kept } = savingServer({ save, preview });
    const session = await opened(FILE, { send, preview: true });
    expect(session.state.summary.changes).toEqual({ ...COUNTS, inserted: 3 });
    await session.revisit("rows");
    await session.leaveOut([0]);
    await session.next();
    expect([session.state.summary.changes.inserted, save.mock.calls, kept]).toEqual([2, [], []]);
  });

  test.each([
    {
      by: "a check",
      server: () => serverOf({ load: (it) => it.check("x", (row) => row.name !== "Bo").to(toArray()) }),
    },
    {
      by: "preview",
      server: () => savingServer({ preview: () => Promise.reject(new RowsRefused([{ index: 1, message: "No" }])) }),
    },
  ])("brings the errors of $by into their rows", async ({ server }) => {
    const session = await opened(FILE, { send: server().send, preview: true });
    expect([session.state.step, session.records({ status: "invalid" })]).toEqual(["rows", [1]]);
  });

  test.each([
    { why: "the server has none", send: savingServer().send, notice: undefined },
    { why: "it fails", send: () => Promise.reject({ status: 500 }), notice: "server_failed" },
  ])("leaves the import open, and no doubt, where $why", async ({ send, notice }) => {
    const session = await opened(FILE, { send, preview: true });
    const { state } = session;
    expect([state.summary.changes, state.notice?.code, state.unsaved]).toEqual([null, notice, false]);
    await session.submit(serverOf().send);
    expect(session.state.step).toBe("done");
  });

  test("that hangs can be cancelled", async () => {
    const session = await opened(linesOf(HEADER, "Ann,a@x.co,active,", "Bo,no,active,"), {
      send: () => new Promise(() => {}),
      preview: true,
    });
    await session.leaveOut([1]);
    session.next();
    await expect.poll(() => session.state.busy?.doing, { timeout: 60_000 }).toBe("previewing");
    session.cancel();
    expect(await session.settled()).toMatchObject({
      step: "confirm",
      busy: null,
      notice: null,
      summary: { changes: null },
    });
  });
});

describe("a large file with something to fix", () => {
  const rows = Array.from({ length: 5000 }, (_, i) => `${"Ann".repeat(100)},a${i}@x.co,active,\n`).join("");
  const [CLEAN, LARGE] = ["", "Bo,no,active,\n"].map((last) => fileOf(`${HEADER}\n${rows}${last}`));

  /** A server behind a host that answers 413 past `refuses` bytes, or passes on only the first `cuts`. */
  async function hosted({ refuses = Infinity, cuts = Infinity, ...options }) {
    const [{ receive, rows }, bodies] = [serverOf(options), []];
    const server = http.createServer(async (request, response) => {
      const body = Buffer.concat(await Readable.from(request).toArray());
      const init = { method: "POST", headers: request.headers, body: body.subarray(0, cuts) };
      if (body.length > refuses) response.writeHead(413).end();
      else response.end(JSON.stringify(await receive(new Request("http://localhost/", init))));
      bodies.push(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    return { send: postTo(`http://127.0.0.1:${server.address().port}`), bodies, rows };
  }

  test.each([{ refuses: 1e6 }, { cuts: 1e6 }, { maxBytes: 1e6 }])("is refused at once under %o", async (limit) => {
    const session = await opened(LARGE, await hosted(limit));
    await expect.poll(() => session.state.step, { timeout: 60_000 }).toBe("failed");
    expect(session.explanation.title).toBe("The file is too large");
  });

  test("goes on where the server takes it, and none of its content is sent for that", async () => {
    const { send, bodies, rows } = await hosted({ refuses: 2e6 });
    const session = await opened(LARGE, { send });
    await expect.poll(() => bodies.length, { timeout: 60_000 }).toBe(1);
    expect([bodies[0].length > LARGE.size, bodies[0].includes("@x.co"), rows]).toEqual([true, false, []]);
    await session.leaveOut([5000]);
    await session.next();
    await session.submit();
    expect(rows).toHaveLength(5000);
  });

  test.each([
    { why: "the page knows the limit", file: LARGE, options: { maxBytes: 2e6 } },
    { why: "there is nothing to fix", file: CLEAN },
    { why: "the file is small", file: linesOf(HEADER, "Bo,no,active,") },
    { why: "it goes by another way", file: LARGE, direct: false },
  ])("is not tried where $why", async ({ file, options, direct = true }) => {
    const send = Object.assign(vi.fn(), { direct });
    await (await opened(file, { send, ...options })).undo();
    expect(send).not.toHaveBeenCalled();
  });
});
