// Keeps values across Reload where storage is allowed, and otherwise for as long as the page lasts.

const unstored = new Map<string, string>();

/** What was last kept under `name`. Anyone can write to storage, so the caller must check its shape. */
export function recall(name: string): unknown {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(`brink ${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(name: string, value: unknown) {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(`brink ${name}`, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}
