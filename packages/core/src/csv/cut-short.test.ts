import { describe, expect, test } from "vitest";
import { load } from "../testing/load.js";

describe("a last line with no line end", () => {
  const prices = (count, spell = (i) => `${i}.25`) =>
    `sku;price\n${Array.from({ length: count }, (_, i) => `A-${i};${spell(i)}\n`).join("")}`;

  test.each([
    { why: "no decimals", text: `${prices(10)}B;15`, cut: true },
    { why: "one decimal", text: `${prices(10)}B;15.2`, cut: true },
    { why: "a bare mark", text: `${prices(10, (i) => `${i},25`)}B;15,`, cut: true },
    { why: "a long file", text: `${prices(30_000)}B;15.2`, cut: true },
    { why: "all its decimals", text: `${prices(10)}B;15.20` },
    { why: "a line end after all", text: `${prices(10)}B;15\n` },
    { why: "a closing quote", text: `${prices(10)}B;"15"` },
    { why: "too few others", text: `${prices(9)}B;15` },
    { why: "others that differ", text: `${prices(400, (i) => (i === 250 ? "4" : "1.25"))}B;15` },
    { why: "a long file whose first ones differ", text: `${prices(30_000, (i) => (i === 3 ? "4" : "1.25"))}B;15` },
    { why: "thousands", text: `${prices(10, (i) => `${i + 1},250`)}B;15` },
  ])("$why", async ({ text, cut }) => {
    expect((await load(text)).rejected.map((it) => it.split(":")[1])).toEqual(cut ? ["cut_short"] : []);
  });
});

test("a last line with no line end is not cut short where those above are as short", async () => {
  expect((await load("a,b,c\nx,1,2\nw,1\nv,2\nu,7")).rejected).toEqual([]);
});
