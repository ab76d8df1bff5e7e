// JavaScript runs in QuickJS, an interpreter inside WebAssembly. The browser's own engine is faster, but when a worker
// runs out of memory there, the whole page crashes. Here the code merely gets an error, and it can reach nothing outside.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import type { Fault } from "../run.ts";
import prelude from "./prelude.txt?raw";
import { faultOfEngine, print, serve } from "./protocol.ts";

const WASM_PAGES = { initial: 256, maximum: 4096 };
/** On a tiny input the engine's own limit is set below the browser's, so that an endless recursion is reported with its line. */
const TINY_INPUT = 12;
const TINY_STACK_BYTES = 48 * 1024;
const FILE = "solution.js";

function faultOf(thrown: unknown): Fault {
  // With no memory left, the engine cannot even make an error object.
  if (thrown === null || thrown === "") return { kind: "memory", message: "" };
  const { name, message, stack = "" } = Object(thrown) as Partial<Error>;
  const line = Number(stack.match(/solution\.js:(\d+)/)?.[1]) || undefined;
  const text = message === undefined ? String(thrown) : `${name}: ${message}`;
  if (message === "stack overflow") return { kind: "stack", message: text, line };
  return { kind: message === "out of memory" ? "memory" : "thrown", message: text, line };
}

serve(async (wasmModule) => {
  const engine = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, {
      wasmModule: wasmModule as WebAssembly.Module,
      wasmMemory: new WebAssembly.Memory(WASM_PAGES),
    }),
  );
  let context: QuickJSContext;

  function evaluate(code: string, file = "judge"): { value?: unknown; fault?: Fault } {
    try {
      const result = context.evalCode(code, file, { type: "global" });
      const read = (handle: Parameters<QuickJSContext["dump"]>[0]) => handle.consume(context.dump);
      return result.error ? { fault: faultOf(read(result.error)) } : { value: read(result.value) };
    } catch (error) {
      return { fault: faultOfEngine(error) };
    }
  }

  return {
    load(source, names) {
      context?.dispose();
      context = engine.newContext();
      const write = context.newFunction("write", (text) =>
        print(context.getString(text)) ? context.true : context.false,
      );
      write.consume((handle) => context.setProp(context.global, "__write", handle));
      evaluate(prelude);
      const script = source
        .replace(/^([ \t]*)export\s+(default\s+)?(?=function|class|const|let|var)/gm, "$1")
        .replace(/^export\b.*/gm, "");
      const { fault } = evaluate(`${script}\n;0`, FILE);
      if (fault) return fault;
      // A function declared with `const` is no property of the global object, so it is looked up by name.
      const candidates = names.map((name) => `typeof ${name} === "function" && ${name}`);
      const found = evaluate(
        `__choose([${candidates}], typeof Solution === "function" && Solution, ${JSON.stringify(names)})`,
      );
      return found.fault ?? (found.value ? undefined : { kind: "noFunction", message: "" });
    },
    call(input) {
      context.runtime.setMaxStackSize(Math.max(...input) < TINY_INPUT ? TINY_STACK_BYTES : 0);
      const { value, fault } = evaluate(`__call(${input})`);
      return { got: value as number | string | undefined, fault };
    },
  };
});
