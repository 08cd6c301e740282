import {
  concat,
  fromCsv,
  IntakeError,
  type Job,
  type Pipeline,
  parse,
  pipeline,
  type Report,
  toArray,
} from "@intake/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

declare module "@intake/core" {
  interface Codes {
    delivered_early: true;
  }
}

const Order = z.object({ id: z.int() });
const orders = pipeline(fromCsv("orders.csv")).validate(Order);
const checked = orders.check("too_big", ({ id }) => id < 9).map((row) => row);

test("a misspelt code does not compile", async () => {
  const error = new IntakeError("my_own", "It failed.");
  const [[counted], [listed]] = [(await orders.to(toArray()).run()).errors, (await parse("", Order)).errors];
  expectTypeOf(error.code === "missing_column").toBeBoolean();
  expectTypeOf(counted.code === "required" && listed.code === "required").toBeBoolean();
  // @ts-expect-error
  error.code === "missing_colum";
  // @ts-expect-error
  counted.code === "requird";
  // @ts-expect-error
  listed.code === "requird";
});

test("a report knows the codes of the checks, and those that were added to Codes", async () => {
  const { errors } = await checked.to(toArray(), (rows) => rows.check("odd", () => true).to(toArray())).run();
  expectTypeOf(errors.some(({ code }) => code === "too_big" || code === "odd")).toBeBoolean();
  expectTypeOf(errors[0].code === "delivered_early").toBeBoolean();
  // @ts-expect-error
  errors[0].code === "too_bg";
});

test("a check does not keep one pipeline from standing in for another", async () => {
  expectTypeOf(checked).toExtend<typeof orders>();
  expectTypeOf(checked).toExtend<Pipeline<{ id: number }>>();
  expectTypeOf(concat(orders, checked).to(toArray())).toExtend<Job>();
  expectTypeOf(await checked.to(toArray()).run()).toExtend<Report>();
});
