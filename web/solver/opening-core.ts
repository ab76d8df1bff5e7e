// island-core.js and cards-core.js. Their wasm is in gzip, which a browser unpacks by itself and at once.
import packed from "virtual:core-wasm";
import loadScheduler from "virtual:scheduler-factory";
import { bytesOf } from "./base64.ts";
import type { CoreSource } from "./source.ts";

async function compile() {
  const stream = new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

Object.assign(globalThis, { brinkOpeningCore: { compile, loadScheduler } satisfies CoreSource });
