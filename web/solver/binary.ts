/// <reference path="./virtual.d.ts" />
import packed from "virtual:core-wasm";
import { XzReadableStream } from "xz-decompress";
import { bytesOf } from "./base64.ts";

/** Compiles the wasm that the build put in this script, compressed and in base64. */
export async function compileCore(): Promise<WebAssembly.Module> {
  const stream = new XzReadableStream(new Blob([bytesOf(packed)]).stream());
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
