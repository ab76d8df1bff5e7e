/** The height is sent again after these delays, because the host page may start listening late. */
const REPEATS_MS = [1000, 4000];

/** Tells the page around this frame how tall the content is, in the message formats of LTI, H5P and WordPress. */
export function reportHeight(content: HTMLElement) {
  if (parent === window) return;
  // Only a height is sent, and a frame cannot know its parent's origin.
  const post = (message: object) => parent.postMessage(message, "*");

  function report() {
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (height === 0) return;
    post({ subject: "lti.frameResize", height });
    // H5P's "hello" message is skipped: its resizer works without, and throws when it replies to a sandboxed frame.
    post({ context: "h5p", action: "resize", scrollHeight: height });
    const secret = location.hash.match(/secret=([a-z\d]+)/i)?.[1];
    if (secret) post({ message: "height", value: height, secret });
  }

  addEventListener("message", ({ source, data }) => {
    if (source === parent && (data?.message === "ready" || data?.action === "ready")) report();
  });
  // WordPress may add its secret to a frame that has already loaded.
  addEventListener("hashchange", report);
  for (const delay of REPEATS_MS) setTimeout(report, delay);
  new ResizeObserver(report).observe(content);
}
