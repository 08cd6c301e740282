import { spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { IntakeError } from "@intake/core";
import { printable, systemCode } from "@intake/core/wording";
import type { RcloneOptions, RemoteFile } from "./options.js";

const KEPT_OUTPUT = 8192;

/** One run of rclone. */
export interface Rclone {
  stdin: Writable;
  /** Its output. It fails with rclone's last words, and its `exitCode`. */
  done: Promise<string>;
  kill(): void;
}

/** rclone repeats a connection string when it cannot use it. */
function lastWords(stderr: string, { parameters }: RemoteFile): string {
  const values = [...parameters.matchAll(/=(?:"([^"]+)"|'([^']+)'|([^,"']+))/g)].map((it) => it[1] ?? it[2] ?? it[3]);
  const line = stderr.trim().split("\n").at(-1) ?? "";
  const bare = values.filter(({ length }) => length > 3).reduce((text, value) => text.replaceAll(value, "***"), line);
  return printable(bare.replace(/^[\d/]+ [\d:]+ (?:[A-Z]+ ?: )?/, "").replace(/(?<=:\/\/)\S+@|\?\S+/g, ""));
}

/** Starts rclone with no shell. Paths follow `--`, so that none is taken for a flag. */
export function rclone([verb, ...own]: string[], paths: string[], file: RemoteFile, options: RcloneOptions): Rclone {
  const { program = "rclone", flags = [] } = options;
  // A prompt would be answered with rows. The command's own flags come last, so that they win.
  const unasked = ["--ask-password=false", "--interactive=false"];
  const child = spawn(program, [verb, ...flags, ...unasked, ...own, "--", ...paths]);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] = (output[name] + text).slice(-KEPT_OUTPUT);
    });
  }
  // A write fails only when rclone has ended, and its exit says why.
  child.stdin.on("error", () => {});
  const done = new Promise<string>((resolve, reject) => {
    child.on("error", (error) => {
      const message = `${file.name} needs the program rclone. Install it (apt install rclone, brew install rclone), and add the remote with: rclone config`;
      // The error itself holds the arguments.
      reject(systemCode(error) === "ENOENT" ? new IntakeError("missing_driver", message) : new Error(error.message));
    });
    child.on("close", (exitCode, signal) => {
      const reason = lastWords(output.stderr, file) || `it ended with ${signal ?? exitCode}`;
      if (exitCode === 0) resolve(output.stdout);
      else reject(Object.assign(new Error(`rclone says: ${reason}`), { exitCode }));
    });
  });
  done.catch(() => {});
  return { stdin: child.stdin, done, kill: () => child.kill("SIGKILL") };
}
