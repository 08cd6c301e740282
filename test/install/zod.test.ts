import { toJsonSchema } from "@intake/codegen/export";
import { expect, test } from "vitest";
import { z } from "zod";
import { devDependencies, peerDependencies } from "../../package.json";

test("the tests run on both ends of the range that users may have", ({ task }) => {
  const range = task.file.projectName === "zod-oldest" ? peerDependencies.zod : devDependencies.zod;
  expect(`^${z.core.version.major}.${z.core.version.minor}.0`).toBe(range.replace(/\d+$/, "0"));
});

test("an export says the same of the types that JSON lacks, and of a local time", () => {
  const Row = z.object({
    id: z.bigint().min(1n),
    at: z.iso.datetime({ local: true }),
    size: z.string().transform(Number),
  });
  const { schema, leftOut } = toJsonSchema(Row);
  expect(schema.properties.id).toEqual({ type: "string", pattern: "^-?[0-9]+$" });
  expect(schema.properties.at).not.toHaveProperty("format");
  expect(leftOut.toSorted()).toEqual(['a transform of "size"', 'the bounds of "id"']);
});
