// Maps in other alphabets, decks with a row for each card, dice, edges and winds, as people write them.
import { describe, expect, test } from "vitest";
import { mergedDeck, readDeck, writeDeck } from "../../web/cards/model/deck-text.ts";
import { readProblem as readGame } from "../../web/cards/model/problem.ts";
import { edgesOf, readEdge, writeEdge } from "../../web/island/model/edges.ts";
import { withKeyLine } from "../../web/island/model/map-alphabet.ts";
import { readDrawnMap } from "../../web/island/model/map-text.ts";
import { readMoves } from "../../web/island/model/moves-text.ts";
import { readProblem } from "../../web/island/model/problem.ts";
import { WIND_DIRECTIONS, windOf, withWind } from "../../web/island/model/wind.ts";
import { readLink, writeLink } from "../../web/site/link.ts";
import { judgeMean } from "../../web/ui/text/guess.ts";
import { faultOf } from "./properties.mjs";

const deckOf = (text) => writeDeck(mergedDeck(readDeck(text)));
const withGuesses = (text) => readDrawnMap(withKeyLine(text, faultOf(() => readDrawnMap(text)).key));

describe("a map in another alphabet", () => {
  const lake = { rows: ["....", ".~.~", "...~", "~..*"], start: { x: 0, y: 0 } };

  test.for([
    "SFFF\nFHFH\nFFFH\nHFFG",
    "\ufeffFrozen lake\r\nSFFF\r\nFHFH\r\n\r\nFFFH\r\nHFFG\r\n",
    "sfff/fhfh/fffh/hffg",
    "S F F F\nF H F H\nF F F H\nH F F G",
    "S,F,F,F\nF,H,F,H\nF,F,F,H\nH,F,F,G",
    '["SFFF", "FHFH", "FFFH", "HFFG"]',
    '    "SFFF",\n    "FHFH",\n    "FFFH",\n    "HFFG"',
  ])("the frozen lake is known: %j", (text) => {
    expect(readDrawnMap(text)).toMatchObject(lake);
  });

  test("spaces are the floor of a maze", () => {
    expect(readDrawnMap("%%%%\n% P%\n%  \n%%%%")).toMatchObject({
      rows: ["####", "#..#", "#...", "####"],
      start: { x: 2, y: 1 },
    });
    expect(withGuesses("%%%%\n%.P%\n%  %").rows).toEqual(["####", "#*.#", "#..#"]);
  });

  test.for([
    "110\n011",
    "1 1 0\n0 1 1",
    "2 3\n110\n011",
    "[[1,1,0],[0,1,1]]",
    "[[1 1 0]\n [0 1 1]]",
    "array([[1., 1., 0.],\n       [0., 1., 1.]])",
    "1.00e+00 1.00e+00 0.00e+00\n0.00e+00 1.00e+00 1.00e+00",
  ])("0s and 1s are asked about: %j", (text) => {
    expect(withGuesses(text).rows).toEqual(["..~", "~.."]);
  });

  test("a key line overrides every guess, and there can be only one start", () => {
    expect(readDrawnMap("key: 1=rock 0=land\n110\n011").rows).toEqual(["##.", ".##"]);
    expect(faultOf(() => readDrawnMap("SFS\nFFG")).message).toContain("only one");
  });

  test("its start survives a link", () => {
    const settings = { map: "FFH\nGFS" };
    const problem = readProblem(readLink(writeLink({ lab: "island", settings })).settings);
    expect(problem).toEqual(readProblem(settings));
    expect(problem).toMatchObject({ x: 2, y: 1 });
  });
});

describe("a deck", () => {
  const suits = ["Hearts", "Spades", "Clubs", "Diamonds"];
  const ranks = ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"];
  const rows = (write) =>
    suits
      .flatMap((suit) => ranks.map((rank, index) => write(rank, suit, Math.min(index + 1, 10))))
      .join("\n");

  test.for([
    rows((...cells) => cells.join(",")),
    rows((rank, suit, value) => [suit, rank, value].join("\t")),
    rows((rank, suit) => `${rank};${suit}`),
    rows((rank, suit, value) => `${rank},${suit},${value}.0`),
    `Rank,Suit,Value\n${rows((...cells) => cells.join(","))}`,
    `Card,Suit\n${rows((rank, suit) => `${rank},${suit}`)}`,
    rows((rank, suit, value) => `${rank} of ${suit},${value}`),
    `"","face","suit","value"\n${rows((...cells) => cells.join(","))
      .split("\n")
      .map((row, index) => `"${index + 1}",${row}`)
      .join("\n")}`,
  ])("with a row for each card %#", (text) => {
    expect(deckOf(text)).toBe("1-9:4, 10:16");
  });

  test("with a joker, which has no suit", () => {
    expect(deckOf(`${rows((...cells) => cells.join(","))}\nJoker,,0`)).toBe("0, 1-9:4, 10:16");
  });

  test("needs counts if its cards are not put back", () => {
    expect(faultOf(() => readGame({ deck: "1:25%, 2:75%", replace: "no" })).message).toContain(
      "not a number of cards",
    );
    expect(writeDeck(readGame({ deck: "1:2.0, 2:6", replace: "no" }).deck)).toBe("1:2, 2:6");
  });

  test.for([
    "Loaded die\nMeasured in 2024\n\n1,25%\n2,75%",
    "Loaded die\nValue\tPercent\n1\t25\n2\t75",
    "My die\n1 25 %\n2 75 %",
  ])("of percentages under titles: %j", (text) => {
    const [one, two] = readDeck(text);
    expect([one.value, two.value, two.weight / one.weight]).toEqual([1, 2, 3]);
  });

  test.for([
    ["d6", "1-6"],
    ["2D4", "2, 3:2, 4:3, 5:4, 6:3, 7:2, 8"],
    [" 3d2 + 1 ", "4, 5-6:3, 7"],
    ["d2+d3−2", "0, 1-2:2, 3"],
  ])("of dice: %s", ([text, deck]) => {
    expect(deckOf(text)).toBe(deck);
  });

  test.for(["30d6", "d2000", "999999999d6", "2d0"])("%s is refused", (text) => {
    expect(faultOf(() => readDeck(text)).field).toBe("deck");
  });
});

test.for([
  "left:wall, top:open",
  "Top = OPEN; Left = Wall",
  '{"left":"wall","top":"open"}',
  "water left:wall top:open",
])("edges: %s", (text) => {
  expect(writeEdge(edgesOf({ edge: readEdge(text) }))).toBe("left:wall, top:open");
});

test.for(["wall open", "left:wall, left:open", "north:wall", "cliff"])(
  "unclear edges are refused: %s",
  (text) => {
    expect(faultOf(() => readEdge(text)).field).toBe("edge");
  },
);

test.for(["four", "king", "knight"])(
  "every wind on %s moves reads back, and taking it away restores the name",
  (moves) => {
    for (const toward of WIND_DIRECTIONS) {
      const blown = readMoves(withWind(moves, { toward, strength: 4 }));
      expect(windOf(blown)).toEqual({ toward, strength: 4 });
      expect(withWind(blown, "calm")).toBe(moves);
    }
  },
);

test.for([
  ["17/4", 4.25, true],
  ["2.16", 2.1614, true],
  ["2.2", 2.1614, false],
  ["168", 168, true],
  ["167", 168, false],
  ["∞", Infinity, true],
  ["9", Infinity, false],
])("a guess of %s at a mean of %s", ([text, truth, right]) => {
  expect(judgeMean(text, truth).right).toBe(right);
});
