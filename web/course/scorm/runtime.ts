// Talks to a course system by SCORM 1.2.

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** Looks in `frame` and then in each frame around it. A frame from another origin refuses, and is passed over. */
function findUpwards(frame: Window | null): Api | undefined {
  if (!frame) return undefined;
  try {
    const { API } = frame as { API?: Api };
    if (API) return API;
  } catch {
    // The course system may still be further out.
  }
  return frame.parent === frame ? undefined : findUpwards(frame.parent);
}

export class Runtime {
  private isFinished = false;

  private constructor(private readonly api: Api) {}

  /** Undefined if no course system is there, or if it refuses to begin. */
  static connect(): Runtime | undefined {
    const api = findUpwards(window) ?? findUpwards(window.opener ?? window.top?.opener ?? null);
    return api && String(api.LMSInitialize("")) === "true" ? new Runtime(api) : undefined;
  }

  get(name: string): string {
    return String(this.api.LMSGetValue(name));
  }

  /** False if the course system did not take them all. */
  set(values: Record<string, string | number>): boolean {
    const results = Object.entries(values).map(([name, value]) => this.api.LMSSetValue(name, String(value)));
    return results.every((result) => String(result) === "true");
  }

  commit(): boolean {
    return String(this.api.LMSCommit("")) === "true";
  }

  finish() {
    if (this.isFinished) return;
    this.isFinished = true;
    const time = new Date(Math.min(performance.now(), 86_399_000)).toISOString().slice(11, 19);
    this.set({ "cmi.core.session_time": time });
    this.commit();
    this.api.LMSFinish("");
  }
}
