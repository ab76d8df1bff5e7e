import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDeck, readHand, writeDeck } from "../../web/cards/model/deck-text.ts";
import { describeGame } from "../../web/cards/model/words.ts";
import { packMap, readMap } from "../../web/island/model/map-text.ts";
import { readMoves } from "../../web/island/model/moves-text.ts";
import { faultOf, forAll, lineEnds, nearMisses } from "./properties.mjs";

const pairs = (deck) => deck.map(({ value, weight }) => [value, weight]);
const separators = fc.constantFrom(",", ", ", ";", "; ", "\t", " ");

describe("decks", () => {
  const decks = fc
    .uniqueArray(fc.record({ value: fc.nat(999), weight: fc.integer({ min: 1, max: 99 }) }), {
      selector: ({ value }) => value,
      minLength: 2,
      maxLength: 12,
    })
    .map((deck) => deck.sort((one, other) => one.value - other.value));

  test("a table reads the same with any separator, line end, header or title", () => {
    const headings = fc.constantFrom([], [["value", "weight"]], [["My deck"], ["Card", "Count"]]);
    forAll(decks, separators, lineEnds, headings, (deck, separator, end, heading) => {
      const text = [...heading, ...pairs(deck)].map((cells) => cells.join(separator)).join(end) + end;
      expect(readDeck(text)).toEqual(deck);
    });
  });

  test("a written deck reads back", () =>
    forAll(decks, (deck) => void expect(readDeck(writeDeck(deck))).toEqual(deck)));

  const spellings = [
    "1:1,2:3",
    "1, 2:3",
    "1 2x3",
    "1; 2 : 3",
    "1:0,25 2:0,75",
    "1:25%, 2:75%",
    "1:1/4;2:3/4",
    "1;0,25\n2;0,75",
    '1,"0,25"\n2,"0,75"',
    "weight,value\n1,1\n3,2",
    "value\t1\t2\nweight\t1\t3",
    "\t1\t1\t\n\t2\t3\t",
    "1:1\n2:3",
    '[{"value":1,"weight":1},{"value":2,"weight":3}]',
    '[{"value":"1","weight":"1"},{"value":"2","weight":"3"}]',
    '```json\n[{"value":1,"weight":1},{"value":2,"weight":3}]\n```\n',
    "// exported 2024-01-31\r\n[[1, 1], [2, 3]]",
    '"Number\nof cards"\t"Card\r\nvalue"\n1\t1\n3\t2',
    'name,value,count\n"The ""low""\none",1,1\nhigh,2,3',
    "count  value\n-----  -----\n1      1\n3      2",
    "value,count\n-,-\n1,1\n2,3",
  ];
  test.each(spellings)("%j is one 1 to three 2s", (text) => {
    expect(pairs(readDeck(text))).toEqual([
      [1, 1],
      [2, 3],
    ]);
  });

  test.each(["1,2,3", "1-3", "1..3", "1 – 3", "1\n2\n3", "Cards\n1\n2\n3", "1\t2\t3"])(
    "%j is cards 1 to 3",
    (text) => {
      expect(pairs(readDeck(text))).toEqual([
        [1, 1],
        [2, 1],
        [3, 1],
      ]);
    },
  );

  test.each([
    ["10:4,11", "could separate two cards"],
    ["5, 1,000", "could separate two cards"],
    ["1,0,25\n2,0,75", "decimal commas"],
    ["1,2\n3", "has no weight"],
    ["Joker,4\n2,4", "“Joker” is not a number"],
    ["9-1", "runs backwards"],
    ["value,weight\n\n", "No numbers were found"],
  ])("%j is refused with its cause", (text, cause) => {
    expect(faultOf(() => readDeck(text))).toMatchObject({
      field: "deck",
      message: expect.stringContaining(cause),
    });
  });

  test.each(["inf", "1e300"])("the value %j is one card, for the solver to refuse", (text) =>
    expect(readDeck(text)).toHaveLength(1),
  );

  test("a huge range or paste stops early", () => {
    expect(readDeck("1-999999999999").length).toBeLessThanOrEqual(20_000);
    expect(faultOf(() => readDeck("1,".repeat(1e6))).code).toBe("too-large");
  });

  test.each(["10, 1", "10 1", "10 + A", "10;ace", "[10,1]"])("the hand %j is a ten and an ace", (text) =>
    expect(readHand(text)).toEqual([10, 1]),
  );
});

describe("maps", () => {
  const maps = fc
    .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }))
    .chain(([width, height]) =>
      fc.array(fc.string({ unit: fc.constantFrom(..."..~#*"), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    );

  test("a map reads the same with any separator, line end or header", () => {
    forAll(
      maps,
      fc.oneof(separators, fc.constant("")),
      lineEnds,
      fc.constantFrom("", "My first island", "A,B,C"),
      (map, separator, end, title) => {
        expect(readMap([title, ...map.map((row) => [...row].join(separator))].join(end) + end)).toEqual(map);
      },
    );
  });

  test("a map reads back from one line, from JSON and from its packed form", () => {
    forAll(maps, (map) => {
      for (const text of [map.join("/"), map.join(" "), map.join(","), JSON.stringify(map), packMap(map)])
        expect(readMap(text)).toEqual(map);
    });
  });

  test("a packed map that is cut short anywhere is never taken for another map", () => {
    forAll(maps, fc.nat(), (map, seed) => {
      const packed = packMap(map);
      return faultOf(() => readMap(packed.slice(0, 1 + (seed % (packed.length - 1)))))?.field === "map";
    });
  });

  test("a block copied from a chat loses its fence", () =>
    expect(readMap("```text\n..\n.~\n```")).toEqual(["..", ".~"]));

  test("autocorrected dots are still land", () => expect(readMap("…\n.#.")).toEqual(["...", ".#."]));

  test("a mistyped row is pointed at, not dropped as a title", () => {
    expect(faultOf(() => readMap("..x.\n....")).message).toContain("character 3 of row 1");
    expect(faultOf(() => readMap("xxxx\n....")).message).toContain("character 1 of row 1");
  });

  test("a first row with a remark beside it is not dropped as a title", () => {
    expect(faultOf(() => readMap("~,.,*,north shore\n.,#,.")).message).toContain("could be a title or a row");
    expect(readMap("### My island\n~.*\n.#.")).toEqual(["~.*", ".#."]);
  });

  test("an empty spreadsheet cell is not guessed at", () =>
    expect(faultOf(() => readMap(".,,.\n.,#,.")).message).toContain("empty cell"));
});

describe("moves", () => {
  const spellings = [
    "1,0,3;-1,0,1",
    "1,0,3 -1,0,1",
    "1,0:3; -1,0:1",
    "1 0 3; −1 0 1",
    "dx\tdy\tweight\r\n1\t0\t75%\r\n-1\t0\t25%",
    "1; 0; 0,75\n-1; 0; 1/4",
    "weight,dy,dx\n3,0,1\n1,0,-1",
    '```\n[{"dx":"1","dy":"0","weight":"3"},{"dx":"-1","dy":"0","weight":"1"}]\n```',
  ];
  test.each(spellings)("%j is three to the right for one to the left", (text) => {
    expect(readMoves(text)).toEqual([
      { dx: 1, dy: 0, weight: 3 },
      { dx: -1, dy: 0, weight: 1 },
    ]);
  });

  test.each(["", "dx,dy,weight"])("%j asks for rows", (text) =>
    expect(faultOf(() => readMoves(text)).message).toContain("one row for each entry: dx, dy, weight"),
  );

  test("one move, and a name in capitals", () => {
    expect(readMoves("1; 0; 2")).toEqual([{ dx: 1, dy: 0, weight: 2 }]);
    expect(readMoves(" KNIGHT")).toBe("knight");
  });
});

test("any text gives a list or a BrinkError", () => {
  forAll(nearMisses, (text) =>
    [readDeck, readHand, readMap, readMoves].every((read) =>
      [undefined, "BrinkError"].includes(faultOf(() => read(text))?.name),
    ),
  );
});

test.for([
  ["1-9, 10:4", "cards worth 1 to 9 and 10 (×4)"],
  ["1, 3, 5, 7", "cards worth 1, 3, 5, and 7"],
  ["11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31:0", "from a deck of 10 values"],
  ["11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 29", "from a weighted deck of 10 values"],
])("the deck %s is described as %s", ([text, words]) => {
  expect(describeGame({ deck: readDeck(text), a: 17, b: 21 })).toBe(
    `Draw ${words}, putting each back, while the sum is below 17.`,
  );
});
