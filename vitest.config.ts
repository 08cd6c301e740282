import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    // Unit tests run on the source. Tests that start the command or an example use the build.
    alias: [
      { find: "#connectors", replacement: source("packages/connectors/src/registry/node.ts") },
      { find: "#kernels", replacement: source("packages/core/src/web/kernels.ts") },
      { find: "#lane", replacement: source("packages/core/src/direct/lane.ts") },
      { find: "#pages", replacement: source("umbrella/pages.ts") },
      { find: "#inspect", replacement: source("packages/core/src/table/inspect.ts") },
      { find: /^#(platform|host)$/, replacement: source("packages/core/src/node/$1.ts") },
      { find: /^@intake\/core\/(\w+)$/, replacement: source("packages/core/src/entry/$1.ts") },
      { find: "@intake/codegen/drift", replacement: source("packages/codegen/src/update/drift/index.ts") },
      { find: /^@intake\/(\w+)$/, replacement: source("packages/$1/src/index.ts") },
      { find: /^@intake\/(\w+)\/(\w+)$/, replacement: source("packages/$1/src/$2/index.ts") },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "zod",
          include: ["packages/*/src/**/*.test.ts", "examples/*/*.test.ts", "test/**/*.test.ts"],
          typecheck: { enabled: true, include: ["packages/*/src/**/*.test-d.ts"], tsconfig: "tsconfig.types.json" },
        },
      },
      {
        // The twins of which one side leans on zod, and what a checkpoint stores of a schema.
        extends: true,
        resolve: { alias: [{ find: /^zod(?=\/|$)/, replacement: "zod-oldest" }] },
        test: {
          name: "zod-oldest",
          include: [
            "packages/core/src/{direct/lane,json/flat-shape,quarantine/twins,node/resume/fingerprint}.test.ts",
            "packages/profiler/src/tally/from-spans.test.ts",
            "test/install/zod.test.ts",
          ],
        },
      },
    ],
  },
});
