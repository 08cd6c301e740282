import { defineTable, toArray } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { eachDatabase } from "../../../connectors/src/testing/databases.js";
import { linesOf, opened, serverOf } from "../testing/contacts.js";

const table = defineTable(z.object({ name: z.string() }));
const session = () => opened(linesOf("name", "Ann", "Bo"), {}, table);
const lost = (send) => (upload) => send(upload).then(() => Promise.reject(new TypeError("Failed to fetch")));
const answering = (status) => () => Promise.reject(Object.assign(new Error("No outcome."), { status }));
const MAYBE = ["Your rows may have been imported all the same."];

describe.each(eachDatabase())("into $name", ({ setUp }) => {
  async function accounts() {
    const database = await setUp("CREATE TABLE t (name text, account text)");
    const load = (account) => (rows) => rows.derive("account", z.string(), () => account).to(database.sink());
    return {
      sendAs: (account) => serverOf({ table, load: load(account) }).send,
      listed: () => database.listed("SELECT * FROM t ORDER BY 2, 1"),
    };
  }

  test("two customers who upload the same bytes both get their rows", async () => {
    const { sendAs, listed } = await accounts();
    for (const account of ["a", "b"]) await (await session()).submit(sendAs(account));
    expect(await listed()).toEqual(["Ann:a", "Bo:a", "Ann:b", "Bo:b"]);
  });

  test("a try after a lost reply adds nothing", async () => {
    const [{ sendAs, listed }, ours] = [await accounts(), await session()];
    await ours.submit(lost(sendAs("a")));
    expect(ours.explanation.details).toEqual(MAYBE);
    await ours.submit(sendAs("a"));
    expect(ours.state).toMatchObject({ outcome: { repeated: true }, notice: null, unsaved: false });
    expect(await listed()).toEqual(["Ann:a", "Bo:a"]);
  });

  test("nor does one with a new edit, and the customer is told that the edit is missing", async () => {
    const [{ sendAs, listed }, ours] = [await accounts(), await session()];
    await ours.submit(lost(sendAs("a")));
    await ours.back();
    await ours.edit(0, "name", "Anna");
    await ours.next();
    await ours.submit(sendAs("a"));
    expect(ours.state).toMatchObject({ step: "done", notice: { code: "changed_since" } });
    expect(await listed()).toEqual(["Ann:a", "Bo:a"]);
  });

  test("nor does one that is sent while the cancelled one is still at work", async () => {
    const database = await setUp("CREATE TABLE t (name text)");
    const ours = await session();
    const tries = [];
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    const cancelling = ({ name }) => {
      if (name === "Ann") ours.cancel();
      return held.then(() => true);
    };
    const first = serverOf({ table, load: (rows) => rows.filter(cancelling).to(database.sink()) });
    await ours.submit((upload) => {
      tries.push(first.send(upload));
      return tries[0];
    });
    expect(ours.state).toMatchObject({ step: "confirm", busy: null, notice: { code: "cancelled" }, unsaved: true });
    const releasing = (rows) => {
      release();
      return rows.to(database.sink());
    };
    await ours.submit(serverOf({ table, load: releasing }).send);
    await Promise.all(tries);
    expect(ours.state.outcome).toMatchObject({ repeated: true });
    expect(await database.listed()).toEqual(["Ann", "Bo"]);
  });
});

test.each([
  { status: 401, code: "not_allowed", details: [] },
  { status: 403, code: "not_allowed", details: [] },
  { status: 413, code: "file_too_large", details: [] },
  { status: 404, code: "server_failed", details: [] },
  { status: 500, code: "server_failed", details: MAYBE },
  { status: 200, code: "not_sent", details: MAYBE },
])("the status $status with no outcome is $code", async ({ status, code, details }) => {
  const ours = await session();
  await ours.submit(answering(status));
  expect(ours.state).toMatchObject({ step: "confirm", notice: { code }, error: { status } });
  expect(ours.explanation.details).toEqual(details);
});

test("after a lost reply, no later message says that nothing was imported, and load sees one id", async () => {
  const [ours, ids] = [await session(), []];
  const load = (rows, { id }) => {
    ids.push(id);
    return rows.check("is_new", () => ids.length === 1, "It is here already.").to(toArray());
  };
  const { send } = serverOf({ table, load });
  await ours.submit(lost(send));
  await ours.submit(send);
  expect(ours.state.counts.invalid).toBe(2);
  expect(ours.explanation).toMatchObject({ title: "Some rows were not accepted this time", details: MAYBE });
  expect(ids).toEqual([expect.stringMatching(/^[\da-f]{32}$/), ids[0]]);
});
