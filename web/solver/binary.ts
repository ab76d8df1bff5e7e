/// <reference path="./virtual.d.ts" />
import packed from "virtual:core-wasm";
import { XzReadableStream } from "xz-decompress";

/** Compiles the wasm that the build put in this script, compressed and in base64. */
export async function compileCore(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  // Several times as fast as Uint8Array.from, which goes through an iterator.
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new XzReadableStream(new Blob([bytes]).stream());
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
