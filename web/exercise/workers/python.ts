import pyodideBytes from "virtual:pyodide-bytes";
import type { loadPyodide } from "pyodide";
import harness from "./harness.py?raw";
import { faultOfEngine, print, reply, serve } from "./protocol.ts";

const MOST_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** Pyodide sets no limit of its own. When its memory cannot grow, Python raises a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Pyodide reports no progress, and waits for ever if its wasm is missing, so its downloads are watched from here. */
function watchDownloads() {
  const download = fetch;
  let received = 0;
  globalThis.fetch = async (...request) => {
    const response = await download(...request).catch(() => undefined);
    if (!response?.ok || !response.body) {
      reply({ kind: "unavailable" });
      return Response.error();
    }
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        received += chunk.length;
        reply({ kind: "loading", share: Math.min(received / pyodideBytes, 1) });
        output.enqueue(chunk);
      },
    });
    // Some hosts have no type for wasm, without which it is not compiled. The other files need none.
    return new Response(response.body.pipeThrough(counter), {
      headers: { "content-type": "application/wasm" },
    });
  };
}

serve(async (folder) => {
  reply({ kind: "loading", share: 0 });
  limitMemory();
  watchDownloads();
  const module: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const python = await module.loadPyodide({ indexURL: String(folder) });
  const decoder = new TextDecoder();
  function write(bytes: Uint8Array) {
    print(decoder.decode(bytes.slice(), { stream: true }));
    return bytes.length;
  }
  python.setStdout({ write });
  python.setStderr({ write });
  python.setStdin({ error: true });
  python.runPython(`${harness}\nsys.stdout.reconfigure(line_buffering=True)`);
  const [load, call, flush] = ["load", "call", "lambda: sys.__stdout__.flush()"].map((name) =>
    python.runPython(name),
  );

  function guarded(action: () => string) {
    try {
      const result = JSON.parse(action());
      flush();
      return result;
    } catch (error) {
      return { fault: faultOfEngine(error) };
    }
  }
  return {
    load: (source, names) => guarded(() => load(source, names.join(" "))).fault,
    call: (input) => guarded(() => call(...input)),
  };
});
