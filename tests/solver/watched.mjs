import { load } from "../../dist/solver.js";

/** A new solver, with the `bytes` of memory that its WebAssembly holds and how far they have been `used`. */
export async function loadWatched() {
  const instantiate = WebAssembly.instantiate;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    // The decompressor is WebAssembly too, but is made from bytes.
    if (args[0] instanceof WebAssembly.Module)
      memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
  try {
    const used = () => 4 * new Int32Array(memory.buffer).findLastIndex(Boolean);
    return { ...(await load()), bytes: () => memory.buffer.byteLength, used };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
