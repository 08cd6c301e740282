import { IntakeError } from "@intake/core";
import { printable, systemCode } from "@intake/core/wording";
import type { RcloneOptions, RemoteFile } from "./options.js";

/** rclone's exit codes for a missing folder and a missing file. */
export const isNotFound = (error: unknown): boolean => [3, 4].includes((error as { exitCode: number }).exitCode);

/** A prompt would be answered with rows, and a progress display would be among a file's bytes. */
const UNATTENDED = ["--ask-password=false", "--interactive=false", "--progress=false"];

/** The program and its arguments, for no shell. Paths follow `--`, so that none is taken for a flag. */
export function commandLine([verb, ...own]: string[], paths: string[], options: RcloneOptions): [string, string[]] {
  const { program = "rclone", flags = [] } = options;
  // The command's own flags come last, so that they win.
  return [program, [verb, ...flags, ...UNATTENDED, ...own, "--", ...paths]];
}

/** Why rclone did not start. The error itself holds the arguments, so it is not kept. */
export function startFault(error: Error, file: RemoteFile): Error {
  const message = `${file.name} needs the program rclone. Install it (apt install rclone, brew install rclone), and add the remote with: rclone config`;
  return systemCode(error) === "ENOENT" ? new IntakeError("missing_driver", message) : new Error(error.message);
}

/** rclone repeats a connection string when it cannot use it. */
function lastWords(stderr: string, { parameters }: RemoteFile): string {
  const values = [...parameters.matchAll(/=(?:"([^"]+)"|'([^']+)'|([^,"']+))/g)].map((it) => it[1] ?? it[2] ?? it[3]);
  const line = stderr.trim().split("\n").at(-1) ?? "";
  const bare = values.filter(({ length }) => length > 3).reduce((text, value) => text.replaceAll(value, "***"), line);
  return printable(bare.replace(/^[\d/]+ [\d:]+ (?:[A-Z]+ ?: )?/, "").replace(/(?<=:\/\/)\S+@|\?\S+/g, ""));
}

/** A failure with rclone's last words, and its `exitCode`. */
export function exitFault(stderr: string, exitCode: number | null, signal: string | null, file: RemoteFile): Error {
  const reason = lastWords(stderr, file) || `it ended with ${signal ?? exitCode}`;
  return Object.assign(new Error(`rclone says: ${reason}`), { exitCode });
}
