import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMap } from "../../web/island/model/map-text.ts";
import { LABS } from "../../web/site/labs.ts";
import { LONGEST_LINK, readLink, writeAddress, writeLink } from "../../web/site/link.ts";
import { readSavedFile, writeSavedFile } from "../../web/site/saved-file.ts";
import { readFragment, writeFragment } from "../../web/site/slides/link.ts";
import { folderAddress } from "../../web/site/snippets.ts";
import { toCsv } from "../../web/ui/text/csv.ts";

const SEEDED = { seed: 2718, numRuns: 300 };
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."&amp;%2,:.*_+ #=\n1") }),
);
const cardsStates = fc
  .dictionary(fc.constantFrom("n", "a", "deck", "hand", "seed", "quiz", "method"), anyText, {
    noNullPrototype: true,
  })
  .map((settings) => ({ lab: "cards", settings }));
const mapsOf = (width, height) =>
  fc.array(fc.string({ unit: fc.constantFrom(...".~#*"), minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

describe("links", () => {
  test("carry any text, through a browser's own URL parser", () => {
    const survives = (state) => {
      const { search } = new URL(writeLink(state), "https://example.org/");
      expect(readLink(search)).toEqual(state);
    };
    fc.assert(fc.property(cardsStates, survives), SEEDED);
  });

  test("do not end in a mark that chat would drop", () => {
    fc.assert(
      fc.property(cardsStates, (state) => /[a-z\d=+]$/i.test(writeLink(state))),
      SEEDED,
    );
  });

  test("carry any map", () => {
    const side = fc.integer({ min: 2, max: 12 });
    const survives = (rows) => {
      const link = writeLink({ lab: "island", settings: { map: rows.join("\n") } });
      expect(readMap(readLink(link).settings.map)).toEqual(rows);
    };
    fc.assert(
      fc.property(
        fc.tuple(side, side).chain((sides) => mapsOf(...sides)),
        survives,
      ),
      SEEDED,
    );
  });

  test("pack a map as docs/links.md says", () => {
    const code = Buffer.from([0b01_00_00_11, 0b00_00_01_10]).toString("base64url");
    expect(writeLink({ lab: "island", settings: { map: "~..*\n..~#" } })).toBe(
      `?lab=island&map=4x2-${code}z`,
    );
  });

  test("hold a 64 × 64 map with room for a site's address, and mark a larger one as left out", () => {
    const addressOf = (side) =>
      writeAddress({
        lab: "island",
        settings: { map: fc.sample(mapsOf(side, side), { seed: 1, numRuns: 1 })[0].join("\n") },
      });
    expect(addressOf(64)).toMatch(/map=64x64-/);
    expect(addressOf(64).length).toBeLessThan(LONGEST_LINK - 500);
    expect(readLink(addressOf(80)).complaint).toMatch(/too large for a link/);
  });

  test("of many megabytes are refused", () => {
    const { settings, complaint } = readLink(`?lab=cards&deck=${"1,".repeat(20_000_000)}`);
    expect(settings).toEqual({});
    expect(complaint).toMatch(/too long/);
  });

  test("take names in any case and ignore unknown ones", () => {
    expect(readLink("?Lab=CARDS&A=5&fbclid=1&style=x&__proto__=y")).toEqual({
      lab: "cards",
      settings: { a: "5" },
    });
  });
});

describe("slides", () => {
  const lectures = fc.record({
    title: anyText,
    slides: fc.array(fc.tuple(cardsStates, anyText).map(([state, note]) => ({ ...state, note }))),
  });

  test("carry any text, in a link and in a file", async () => {
    const survives = async (lecture) => {
      const { hash } = new URL(writeFragment(lecture), "https://example.org/");
      expect(readFragment(hash).lecture).toEqual({ ...lecture, id: expect.any(String) });
      expect(await readSavedFile(new Blob([writeSavedFile(lecture)]))).toEqual({
        ...lecture,
        id: expect.any(String),
      });
    };
    await fc.assert(fc.asyncProperty(lectures, survives), { ...SEEDED, numRuns: 50 });
  });

  // The text stands for sets that people have saved or sent, so it must never change.
  test("are packed as docs/links.md says", () => {
    const saved = '{"brink":2,"title":"Dice","slides":[{"lab":"cards","settings":{"n":"6"},"note":"Roll"}]}';
    const { lecture } = readFragment(`#slides=${deflateRawSync(saved).toString("base64url")}z`);
    expect(lecture).toMatchObject({
      title: "Dice",
      slides: [{ lab: "cards", settings: { n: "6" }, note: "Roll" }],
    });
  });
});

describe("saved files", () => {
  test("carry any text", async () => {
    const survives = async (state) => {
      expect(await readSavedFile(new Blob([writeSavedFile(state)]))).toEqual(state);
    };
    await fc.assert(fc.asyncProperty(cardsStates, survives), SEEDED);
  });

  test.each([
    ["", /damaged/],
    ["null", /damaged/],
    ['{"brink": 1, "lab": "dice", "settings": {}}', /damaged/],
    ['{"brink": 1, "lab": "cards"}', /damaged/],
    ['{"brink": 2}', /slides/],
    ['{"brink": 2, "slides": [{"lab": "cards"}, 7]}', /slide 2/i],
    [JSON.stringify({ brink: 2, slides: Array(201).fill({ lab: "cards" }) }), /200/],
    ['{"brink": 3}', /newer/],
  ])("refuse %j", (text, reason) => expect(readSavedFile(new Blob([text]))).rejects.toThrow(reason));
});

test.each([
  ["", ""],
  [" example.org ", "https://example.org/"],
  ["http://example.org/brink/index.html?lab=cards#top", "http://example.org/brink/"],
  ["https://example.org/brink/embed.html", "https://example.org/brink/"],
  ["/brink", "/brink/"],
])("the typed address %j means the folder %j", (typed, folder) => expect(folderAddress(typed)).toBe(folder));

test("a spreadsheet finds no formula, date or rounded integer in a CSV", () => {
  const row = ["=1+1", "@a", "1/4", "12345678901234567", -2, 'a,"b"', undefined];
  expect(toCsv([row])).toBe(`'=1+1,'@a,'1/4,'12345678901234567,-2,"a,""b""",\n`);
});

test("the docs name every setting that a link may hold", () => {
  const page = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const firstCells = page.match(/^\|.*?\|/gm).join("");
  const names = Object.values(LABS).flatMap((lab) => lab.names);
  expect(names.filter((name) => !firstCells.includes(`\`${name}\``))).toEqual([]);
});
