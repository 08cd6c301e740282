import { fromBase64 } from "../bytes/bytes.js";
import { IntakeError, messageOf } from "../rejection/error.js";

/** `#kernels` is this module. Workerd compiles nothing at run time, so the build gives it one that imports .wasm files. */
export function compileKernel(base64: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(fromBase64(base64) as Uint8Array<ArrayBuffer>);
  } catch (cause) {
    const message =
      "Reading delimited text needs WebAssembly, which is forbidden or missing here. In a page, add 'wasm-unsafe-eval' " +
      `to script-src in the Content-Security-Policy. In Node, leave out --jitless. (${messageOf(cause)})`;
    throw new IntakeError("no_webassembly", message, { cause });
  }
}
