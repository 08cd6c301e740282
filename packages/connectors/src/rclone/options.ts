/** How to run rclone. Its own `RCLONE_…` variables apply too. */
export interface RcloneOptions {
  /** The program, if it is not `rclone` on the PATH. */
  program?: string;
  /** More flags, such as `["--config", "ci.conf"]`. */
  flags?: readonly string[];
}

/** A file on a remote. */
export interface RemoteFile {
  /** As rclone takes it. */
  address: string;
  /** What no message may show. */
  parameters: string;
  /** The end of the address, after the remote's colon. */
  path: string;
  name: string;
}
