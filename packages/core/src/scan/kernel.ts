import { fromBase64 } from "../bytes/bytes.js";

const PAGE = 65_536;

/** Node's own types leave WebAssembly out. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: { memory: { buffer: ArrayBuffer; grow(pages: number): void } } };
};

const modules = new Map<string, object>();

/** One instance of a compiled `.as.ts` module. It allocates nothing: its caller lays out its memory. */
export interface Kernel<Exports> {
  exports: Exports;
  /** Its memory, grown to at least `size` bytes. Growing detaches what earlier calls gave. */
  memory(size: number): ArrayBuffer;
}

export function loadKernel<Exports>(base64: string): Kernel<Exports> {
  if (!modules.has(base64)) modules.set(base64, new WebAssembly.Module(fromBase64(base64)));
  const { exports } = new WebAssembly.Instance(modules.get(base64) as object);
  return {
    exports: exports as Exports,
    memory(size) {
      const lacking = size - exports.memory.buffer.byteLength;
      if (lacking > 0) exports.memory.grow(Math.ceil(lacking / PAGE));
      return exports.memory.buffer;
    },
  };
}
