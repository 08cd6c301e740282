const PAGE = 65_536;

/** Node's types leave WebAssembly out, and `--jitless` leaves it out of Node. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: { memory: { buffer: ArrayBuffer; grow(pages: number): void } } };
};

const modules = new Map<string, object>();

/** One instance of a WebAssembly module, with its own memory. */
export interface Kernel<Functions> {
  functions: Functions;
  /** Its memory, grown to at least `size` bytes. Growing detaches what earlier calls gave. */
  memory(size: number): ArrayBuffer;
}

/** Undefined where this process has no WebAssembly, or no room for another instance. Each kernel has a plain twin. */
export function loadKernel<Functions>(base64: string): Kernel<Functions> | undefined {
  try {
    if (!modules.has(base64)) modules.set(base64, new WebAssembly.Module(Buffer.from(base64, "base64")));
    const { exports } = new WebAssembly.Instance(modules.get(base64) as object);
    return {
      functions: exports as Functions,
      memory(size) {
        const lacking = size - exports.memory.buffer.byteLength;
        if (lacking > 0) exports.memory.grow(Math.ceil(lacking / PAGE));
        return exports.memory.buffer;
      },
    };
  } catch {
    return undefined;
  }
}
