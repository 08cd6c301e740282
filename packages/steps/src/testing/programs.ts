import { spawnSync } from "node:child_process";

/** Whether to skip the tests that need a program. In CI they run, and fail, where it is missing. */
export const lacks = (program) => !process.env.CI && !!spawnSync(program, ["--version"]).error;
