// Retries, limits on concurrency, and aborts. It is not for users.
export { forEachLimited, retry, unlessAborted } from "../stage/waiting.js";
export { milliseconds } from "../stage/window.js";
