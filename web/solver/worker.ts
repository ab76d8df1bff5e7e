import { createScheduler, type Request } from "./scheduler.ts";

export { createScheduler };

/** Makes this worker answer the page. The first message is the compiled module, and the rest are requests. */
export function serve() {
  self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    const { send } = createScheduler(module, (reply) => self.postMessage(reply));
    self.onmessage = ({ data: request }: MessageEvent<Request>) => send(request);
    self.postMessage("ready");
  };
  self.onmessageerror = () => self.postMessage("The module could not be passed to the worker.");
}
