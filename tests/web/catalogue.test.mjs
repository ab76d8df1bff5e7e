import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { root } from "../../cpp/toolchain/shell.mjs";
import { readCatalogue } from "../../web/build/catalogue.mjs";

const sourcesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => pattern.test(name) && !name.startsWith("messages"))
    .map((name) => readFileSync(join(root, folder, name), "utf8"))
    .join("\n");

const flatten = (parts) =>
  parts.flatMap((part) => [
    part,
    ...flatten(part.children ?? Object.values(part.options ?? {}).flatMap(({ value }) => value)),
  ]);

function argumentsOf(message) {
  const named = flatten(parse(message)).filter(({ type }) => ![TYPE.literal, TYPE.pound].includes(type));
  return [...new Set(named.map(({ value }) => value))].sort();
}

const { refusals, ...sections } = await readCatalogue();

// The type checker does this for TypeScript, but it cannot see C++.
test("each refusal in C++ has a message that names the same arguments, and each message is thrown", () => {
  const calls = sourcesIn("cpp", /\.[ch]pp$/).matchAll(/^ +.*?(?:reject|refuse_too_large)\(([^;]*);/gm);
  const thrown = [...calls].map(([, call]) => {
    const [, id, list = ""] = call.match(/"(\w+)"(?:\)$|,\s*(\{.*))/s);
    return [id, [...list.matchAll(/\{"(\w+)",/g)].map(([, name]) => name).sort()];
  });
  for (const [id, names] of thrown) expect(argumentsOf(refusals[id]), id).toEqual(names);
  expect(new Set(thrown.map(([id]) => id))).toEqual(new Set(Object.keys(refusals)));
});

test("no message is left unused", () => {
  const words = new Set(sourcesIn("web", /\.(ts|mjs|html|json)$/).match(/\w+/g));
  const ids = Object.values(sections).flatMap(Object.keys);
  expect(ids.length).toBeGreaterThan(0);
  expect(ids.filter((id) => !words.has(id))).toEqual([]);
});
