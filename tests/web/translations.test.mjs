import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { root } from "../../cpp/toolchain/shell.mjs";
import { otherLanguages, readCatalogue } from "../../web/build/catalogue.mjs";

const english = await readCatalogue();

const flatten = (parts) =>
  parts.flatMap((part) => [
    part,
    ...flatten(part.children ?? Object.values(part.options ?? {}).flatMap(({ value }) => value)),
  ]);

/** English refusals call these by their names in the solver's interface. A translation, which only the page shows, has words for them. */
const FIELDS = ["size", "width", "height", "steps", "seed", "trials"];

/** What a message needs from its caller, and the cases that it tells apart. Plural forms differ by language. */
function interfaceOf(message) {
  const needs = flatten(parse(message)).flatMap(({ type, value, options }) => {
    if (type === TYPE.select)
      return Object.keys(options).flatMap((key) =>
        value === "subject" && FIELDS.includes(key) ? [] : `${value} = ${key}`,
      );
    if (type === TYPE.number || type === TYPE.plural) return `${value}: number`;
    if (type === TYPE.tag) return `<${value}>`;
    return type === TYPE.argument ? `${value}: text` : [];
  });
  return [...new Set(needs)].sort();
}

const idsOf = (catalogue) =>
  Object.entries(catalogue).flatMap(([section, messages]) =>
    Object.keys(messages).map((id) => `${section}.${id}`),
  );

const lessonsOf = (code) => join(root, "web", "site", "lessons", code);

/** All that a translation must leave alone: the computed numbers, the figures and the answers. */
function skeletonOf(code, file) {
  const lesson = readFileSync(join(lessonsOf(code), file), "utf8");
  const parts = lesson.match(/\{\{ .+? \}\}|<brink-[^>]*>|data-(?:answer|slip|hint|count)\b/gs);
  return parts.map((part) => part.replace(/\s+/g, " ")).sort();
}

test("a message with another argument, or another kind of argument, is told apart", () => {
  expect(interfaceOf("{n, plural, other {#}}")).toEqual(interfaceOf("{n, number}"));
  expect(interfaceOf("{n}")).not.toEqual(interfaceOf("{n, number}"));
  expect(interfaceOf("{a, select, x {} other {}}")).not.toEqual(interfaceOf("{a, select, other {}}"));
});

describe.each(otherLanguages())("%s", async (code) => {
  const catalogue = await readCatalogue(code);

  test("has every message of the English catalogue, and no other", () => {
    expect(idsOf(catalogue).sort()).toEqual(idsOf(english).sort());
  });

  test("has the same arguments, tags and cases in each", () => {
    for (const [section, messages] of Object.entries(catalogue)) {
      for (const [id, message] of Object.entries(messages))
        expect
          .soft(interfaceOf(message), `${section}.${id}`)
          .toEqual(interfaceOf(english[section]?.[id] ?? ""));
    }
  });

  test.each(readdirSync(lessonsOf("en")))("has the lesson %s, with the same figures and numbers", (file) => {
    expect(skeletonOf(code, file)).toEqual(skeletonOf("en", file));
  });
});
