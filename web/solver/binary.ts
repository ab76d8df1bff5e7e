/// <reference path="./virtual.d.ts" />
import packed from "virtual:core-wasm";
import { XzReadableStream } from "xz-decompress";

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  // Several times as fast as Uint8Array.from, which goes through an iterator.
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** Compiles the wasm that the build put in this script, compressed and in base64. */
export async function compileCore(): Promise<WebAssembly.Module> {
  const stream = new XzReadableStream(new Blob([bytesOf(packed)]).stream());
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
