import { compileKernel } from "#kernels";

const PAGE = 65_536;

const modules = /* @__PURE__ */ new Map<string, WebAssembly.Module>();

/** One instance of a compiled `.as.ts` module. It allocates nothing: its caller lays out its memory. */
export interface Kernel<Exports> {
  exports: Exports;
  /** Its memory, grown to at least `size` bytes. Growing detaches what earlier calls gave. */
  memory(size: number): ArrayBuffer;
}

/** `env` has the memory for a kernel that imports another's. */
export function loadKernel<Exports>(base64: string, env: object = {}): Kernel<Exports> {
  const module = modules.get(base64) ?? compileKernel(base64);
  modules.set(base64, module);
  const exports = new WebAssembly.Instance(module, { env } as WebAssembly.Imports).exports as {
    memory: WebAssembly.Memory;
  };
  return {
    exports: exports as Exports,
    memory(size) {
      const lacking = size - exports.memory.buffer.byteLength;
      if (lacking > 0) exports.memory.grow(Math.ceil(lacking / PAGE));
      return exports.memory.buffer;
    },
  };
}
