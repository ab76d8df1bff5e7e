// Loads the scripts that are not needed for the first screen.

const loading = new Map<string, Promise<void>>();
const loaded = new Set<string>();

export const isLoaded = (name: string): boolean => loaded.has(name);

/** The offline file holds each such script as text that the browser has not run. */
function run(name: string): Promise<void> {
  const script = document.createElement("script");
  const held = document.querySelector(`[data-script="${name}"]`);
  return new Promise((resolve, reject) => {
    document.head.append(
      Object.assign(
        script,
        held ? { text: held.textContent } : { src: name, onload: resolve, onerror: reject },
      ),
    );
    if (held) resolve();
  });
}

/** Runs a script once. One that failed to arrive is fetched again on the next call. */
export function loadScript(name: string): Promise<void> {
  const promise = loading.get(name) ?? run(name).then(() => void loaded.add(name));
  loading.set(name, promise);
  promise.catch(() => loading.delete(name));
  return promise;
}
